// What the Table screen offers in menus, by job.
#include "tool/features/table/table_screen.hpp"

namespace tric {

using namespace ui;

Menu TableScreen::more_menu() {
  Menu more;
  more.add(
      "review", reviewer_->complete() ? msg("Review summary") : msg("Review the match"),
      [this] { reviewer_.later(&Reviewer::start); }, "R");
  if (gate_->table().sees_mover()) {
    more.add(
        "try-again", msg("Try again"), [this] { coach_.later(&Coach::try_again); }, "Y");
  }
  offer_playing(more.group("play", msg("Play")));
  offer_teaching(more.group("teach", msg("Teach")));
  offer_debugging(more.group("debug", msg("Debug")));
  return more;
}

void TableScreen::offer_playing(Menu& menu) {
  const ReadOnly<Settings> settings = workspace_.part(&Workspace::settings);
  const bool quick = (*settings)[Setting::pace] == "quick";
  menu.add("coach", coach_->enabled() ? msg("Turn the coach off") : msg("Turn the coach on"),
           [this] { coach_.later(&Coach::enable, !coach_->enabled()); });
  menu.add("pace", quick ? msg("Play at the usual pace") : msg("Play faster"),
           [=] { settings.later(&Settings::set, Setting::pace, quick ? "usual" : "quick"); });
  if (session_->place.finished()) return;
  menu.add("learners-table", msg("Learner's table"),
           [this] { study_.later(&TableStudy::use_learners_table, true); });
  menu.add("players", msg("Change the players…"), [this] { players_.open(); });
}

void TableScreen::offer_teaching(Menu& menu) {
  notes_.offer(menu);
  menu.add(
      "present", msg("Present"), [this] { workspace_.later(&Workspace::present, true); }, "F5");
}

void TableScreen::offer_debugging(Menu& menu) { debugging_.offer(menu); }

void TableScreen::offer(Menu& file) {
  file.add(
      "copy-record", msg("Copy the record up to here"),
      [this] { study_.later(&TableStudy::copy_record); }, "Ctrl+C");
  if (gate_->table().phase == Phase::play) {
    file.add(
        "copy-position", msg("Copy as a position"),
        [this] { study_.later(&TableStudy::copy_position); }, "Ctrl+Shift+C");
  }
}

}  // namespace tric
