// Where other features show themselves on the Table screen. Each shows nothing until it is used.
#include "tool/features/table/table_screen.hpp"

namespace tric {

using namespace ui;

// Each cuts its strip from the top of the table's room.
void TableScreen::draw_strips(Rect& area) { debugging_.draw_strips(area); }

std::vector<TimelineMark> TableScreen::marks() const { return debugging_.marks(); }

void TableScreen::dress([[maybe_unused]] TableScene& scene) const {}

float TableScreen::note_height(float /*width*/) const { return 0; }

void TableScreen::draw_note(Rect /*area*/) {}

std::string TableScreen::note_here() const { return {}; }

void TableScreen::draw_dialogs() {
  reasoning_.draw_dialogs();
  debugging_.draw_dialogs();
  players_.draw();
  review_.draw();
}

}  // namespace tric
