// The Table screen's buttons beside the timeline, and their keys.
#include "engine/notation/record_writer.hpp"
#include "tool/features/table/table_screen.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void TableScreen::draw_actions(Rect& row) {
  Reviewer& reviewer = bench_.reviewer;
  const bool reviewed = session_.match().review().has_value();
  const Words play = msg("Play from here");
  const Words more = msg("More");
  const Words first = reviewed ? msg("Next mistake") : msg("Review");
  const std::optional<double> progress = reviewer.progress();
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
    if (button("review/cancel", first_room, msg("Cancel"))) reviewer.cancel();
  } else if (reviewed) {
    if (button("next-mistake", first_room, first)) go_to_mistake(true);
  } else if (button("review", first_room, first, Look::plain,
                    msg("Grades every decision of the match"))) {
    review();
  }
  if (button("play-from-here", own, play, session_.state().turn() ? Look::plain : Look::disabled,
             msg("The computer plays the rest of the round in a branch"))) {
    session_.play_out();
  }
  draw_more_menu(menu_room);
}

void TableScreen::draw_more_menu(Rect rect) {
  Coach& coach = bench_.coach;
  Library& library = workspace_.library;
  std::vector<Words> labels;
  std::vector<std::function<void()>> actions;
  const auto offer = [&](bool possible, const Text& label, std::function<void()> action) {
    if (!possible) return;
    labels.emplace_back(label);
    actions.push_back(std::move(action));
  };
  offer(true, bench_.reviewer.complete() ? msg("Review summary") : msg("Review the match"),
        [&] { review(); });
  offer(bench_.analyst.may_look(), msg("Try again"), [&] { coach.try_again(); });
  offer(true, coach.enabled ? msg("Turn the coach off") : msg("Turn the coach on"), [&] {
    coach.enabled = !coach.enabled;
    library.set_setting("coach", coach.enabled ? "on" : "off");
    if (coach.enabled) workspace_.notices.news(msg("The coach will speak up after a costly move."));
  });
  offer(true, quick_ ? msg("Play at the usual pace") : msg("Play faster"), [&] {
    set_quick(!quick_);
    library.set_setting("pace", quick_ ? "quick" : "usual");
  });
  offer(session_.history().end().phase() != Phase::over, msg("Change the players…"),
        [&] { players_.open(); });
  offer(true, msg("Copy the record up to here"), [&] { copy_record(false); });
  offer(session_.state().phase() == Phase::play, msg("Copy as a position"),
        [&] { copy_record(true); });
  offer(true, msg("Paste a record"), [&] { workspace_.request = Request::paste; });
  offer(true, msg("Open a record…"), [&] { workspace_.request = Request::open_file; });
  offer(true, msg("Export this match…"), [&] { workspace_.request = Request::export_match; });
  if (const auto picked = menu("more", rect, msg("More"), labels)) {
    workspace_.notices.attempt(actions[static_cast<std::size_t>(*picked)]);
  }
}

void TableScreen::read_keys() {
  if (pressed('i')) bench_.coach.hint();
  if (pressed('r')) review();
  if (pressed('n')) go_to_mistake(true);
  if (pressed('b')) go_to_mistake(false);
  if (pressed('y')) bench_.coach.try_again();
  if (pressed('p')) session_.play_out();
  if (pressed('l') && !bench_.advice_hidden()) bench_.analyst.think_longer();
  if (bench_.coach.trying() && pressed(Key::escape)) bench_.coach.stop_trying();
  if (pressed_with_control('c')) copy_record(false);
  if (pressed_with_control('c', true)) copy_record(true);
  if (pressed_with_control('z')) {
    if (const std::optional<int> place = session_.take_back_place()) session_.take_back(*place);
  }
}

void TableScreen::copy_record(bool as_position) {
  set_clipboard(as_position ? write_position(session_.state())
                            : write_record(session_.record(), session_.place(), session_.line()));
  workspace_.notices.news(msg("Copied to the clipboard."));
}

void TableScreen::go_to_mistake(bool forward) {
  if (!session_.match().review()) return review();
  if (session_.line() != main_line) session_.show_line(main_line);
  if (const std::optional<int> place = bench_.reviewer.next_mistake(forward)) {
    return session_.seek(*place);
  }
  workspace_.notices.news(msg("The review found no mistake."));
}

void TableScreen::review() {
  if (bench_.reviewer.complete()) return review_.open();
  if (!bench_.reviewer.progress()) bench_.reviewer.start();
}

void TableScreen::set_quick(bool quick) {
  quick_ = quick;
  session_.set_pace(quick ? 0.15 : 0.7);
}

}  // namespace tric
