// Where other features show themselves on the Table screen. Each shows nothing until it is used.
#include "tool/features/table/table_screen.hpp"

namespace tric {

using namespace ui;

// Each cuts its strip from the top of the table's room.
void TableScreen::draw_strips(Rect& area) { debugging_.draw_strips(area); }

std::vector<TimelineMark> TableScreen::marks() const {
  std::vector<TimelineMark> all = debugging_.marks();
  notes_.mark(all);
  return all;
}

void TableScreen::dress(TableScene& scene) const { notes_.dress(scene); }

float TableScreen::note_height(float width) const { return notes_.height(width); }

void TableScreen::draw_note(Rect area) { notes_.draw(area); }

std::string TableScreen::note_here() const { return study_->notebook.all_words(); }

void TableScreen::draw_dialogs() {
  reasoning_.draw_dialogs();
  debugging_.draw_dialogs();
  players_.draw();
  review_.draw();
}

}  // namespace tric
