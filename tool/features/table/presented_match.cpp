// The match in front of a class: the table, over the narration and the note in large type.
#include <algorithm>

#include "tool/features/coach/coach_panel.hpp"
#include "tool/features/table/table_screen.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr Point caption_margin{18, 8};
constexpr float least_caption_height = 72;
constexpr float story_height = 24;  // of the narration, over a note

// Its cards would have to be entered, which is no part of a presentation.
bool awaits_real_deal(const Session& session) {
  const Record* record = session.gate.open_record();
  return session.place.at_present() && record != nullptr &&
         record->history.end().round().is_from_real_table();
}

}  // namespace

void TableScreen::draw_presented(Rect area) {
  const Words note = note_here();
  const Words story = gate_->narration();
  const bool noted = !note.utf8.empty();
  const Words& words = noted ? note : story;
  const auto height_in = [&](Font font) {
    return paragraph_height(area.w - 2 * caption_margin.x - 12, words, font) +
           (noted ? story_height : 0) + 2 * caption_margin.y;
  };
  const float most = area.h - TablePlan::least_height - 6;
  const Font font = height_in(Font::display) <= most ? Font::display : Font::reading;
  const float needed = height_in(font);
  const Rect caption = area.cut_bottom(std::min(std::max(needed, least_caption_height), most), 6);

  // A review's remark would give away the answer to "What would you play?".
  if (coach_->remark() && coach_->remark()->kind != Remark::Kind::mistake) {
    const Rect side = area.cut_right(std::min(area.w / 2, 330.0F), panel_gap);
    draw_coach_panel(side, coach_, gate_, Figures::left_out);
  }
  draw_table(area);

  fill(caption, colour::panel, 10);
  const Rect view = caption.inset(caption_margin.x, caption_margin.y);
  const float height = needed - 2 * caption_margin.y;
  const Room room("caption/" + std::to_string(session_->place.step()), view, {0, height});
  Rect rest = room.content().centred(room.content().w, height);
  if (noted)
    suited_text(rest.cut_top(story_height), story, {Font::reading, colour::muted, Align::centre});
  paragraph(rest, words, {font, colour::text, Align::centre});
  read_presenting_keys();
}

// A click on a hand turns it over, so only a player whose turn it really is can move.
void TableScreen::present(TableScene& scene) const {
  scene.turnable = true;
  scene.movable = scene.movable && (play_->own_move() || gate_->question_posed());
  if (!coach_->remark() || coach_->remark()->kind == Remark::Kind::mistake) scene.suggested.reset();
  if (scene.table.phase == Phase::over || awaits_real_deal(*session_)) scene.sheet_button = {};
}

void TableScreen::read_presenting_keys() {
  const ReadOnly<Place> place = session_.part(&Session::place);
  if (gate_->question_posed() && pressed(Key::right)) {
    gate_.later(&Gate::end_question);
    coach_.later(&Coach::hint);
  } else if (pressed(Key::right)) {
    const bool round_over = gate_->table().phase == Phase::deal && place->at_present();
    round_over && play_->live() && !awaits_real_deal(*session_)
        ? play_.later(&LivePlay::next_round)
        : place.later(&Place::seek, place->step() + 1);
  }
  timeline_.read_keys({});
  if (pressed('n')) study_.later(&TableStudy::go_to_mistake, true);
}

}  // namespace tric
