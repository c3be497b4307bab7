// The Table screen's buttons beside the timeline, and their keys.
#include "tool/features/table/table_screen.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void TableScreen::draw_actions(Rect& row) {
  const bool reviewed = reviewer_->begun() || gate_->question_posed();
  const Words play = msg("Play from here");
  const Words more = msg("More");
  const Words first = reviewed ? msg("Next mistake") : msg("Review");
  const std::optional<double> progress = reviewer_->progress();
  const float first_width = progress ? 110 + button_width(msg("Cancel")) : button_width(first);
  // Cut as one, so that Tab goes from left to right.
  Rect own =
      row.cut_right(std::min(first_width + button_width(play) + button_width(more) + 26, row.w), 6);
  const Rect menu_room = own.cut_right(button_width(more) + 14, 6);
  Rect first_room = own.cut_left(first_width, 6);

  if (progress) {
    const Rect bar = first_room.cut_left(104, 6);
    text(bar.row(0, 2), msg("Review: {0}", Percent{*progress}), {Font::small, colour::muted});
    progress_bar(bar.row(1, 2).inset(0, 4), *progress);
    if (button("review/cancel", first_room, msg("Cancel"))) reviewer_.later(&Reviewer::cancel);
  } else if (reviewed) {
    if (button("next-mistake", first_room, first)) study_.later(&TableStudy::go_to_mistake, true);
  } else if (button("review", first_room, first, Look::plain,
                    msg("Grades every decision of the match"))) {
    reviewer_.later(&Reviewer::start);
  }
  if (button("play-from-here", own, play, gate_->table().turn ? Look::plain : Look::disabled,
             msg("The computer plays the rest of the round in a branch"))) {
    play_.later(&LivePlay::play_out, std::nullopt);
  }
  more_menu().draw("more", menu_room, more);
}

void TableScreen::read_playing_keys() {
  if (pressed('i')) coach_.later(&Coach::hint);
  if (pressed_with_control('z')) play_.later(&LivePlay::undo);
}

void TableScreen::read_studying_keys() {
  notes_.read_keys();
  if (pressed('r')) reviewer_.later(&Reviewer::start);
  if (pressed('n')) study_.later(&TableStudy::go_to_mistake, true);
  if (pressed('b')) study_.later(&TableStudy::go_to_mistake, false);
  if (pressed('y')) coach_.later(&Coach::try_again);
  if (pressed('p')) play_.later(&LivePlay::play_out, std::nullopt);
  if (pressed('l')) analyst_.later(&Analyst::think_longer);
  if (gate_->question_posed() && pressed(Key::escape)) gate_.later(&Gate::end_question);
  if (pressed_with_control('c')) study_.later(&TableStudy::copy_record);
  if (pressed_with_control('c', true)) study_.later(&TableStudy::copy_position);
}

}  // namespace tric
