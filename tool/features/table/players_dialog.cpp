#include "tool/features/table/players_dialog.hpp"

#include "tool/features/reasoning/debug_dialog.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void PlayersDialog::open() {
  open_ = true;
  problem_ = {};
  play_.later(&LivePlay::pause_for_dialog);
  for (const Seat seat : all_seats) {
    pickers_[seat] = PlayerPicker(play_->player(seat).value_or(PlayerSpec{}));
  }
}

void PlayersDialog::draw() {
  const std::optional<EmptySeat> empty = play_->empty_seat();
  if (empty && !open_) open();
  if (!open_) return;
  const bool details = empty && !empty->view.empty();
  const Dialog dialog("players", empty ? msg("{0} can't move", empty->seat) : msg("Players"), 760,
                      (empty ? 350.0F : 280.0F) + (details ? 250.0F : 0.0F));
  if (dialog.just_opened()) focus("players/go");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(34, 12);
  if (empty) {
    Rect cause = area.cut_top(std::min(paragraph_height(area.w, empty->cause), 62.0F), 10);
    paragraph(cause, empty->cause, {Font::body, colour::warning});
  }
  if (details) {
    Rect listings = area.cut_top(area.h - 134, 14);
    const Rect view = listings.cut_bottom(106, 8);
    draw_listing("players/log", listings, msg("Standard error"), empty->log);
    draw_listing("players/view", view, msg("The view sent"), empty->view);
  }
  bool entered = false;
  for (const Seat seat : all_seats) {
    Rect row = area.cut_top(32, 8);
    seat_mark(row.cut_left(10, 8).centre(), seat);
    text(row.cut_left(130, 8), verbatim(seat), {Font::bold});
    entered |= pickers_[seat].draw("players/" + std::string(keyword(seat)), row);
  }
  const bool go = button_right("players/go", buttons, msg("Play on"), Look::primary);
  if (button_right("players/cancel", buttons, msg("Cancel")) || dialog.dismissed()) {
    open_ = false;
    play_.later(&LivePlay::leave_seat_empty);
  }
  text(buttons, problem_, {Font::body, colour::warning});
  if (go || entered) accept();
}

void PlayersDialog::accept() {
  try {
    PerSeat<PlayerSpec> players;
    for (const Seat seat : all_seats) players[seat] = pickers_[seat].player();
    for (const Seat seat : all_seats) play_.later(&LivePlay::seat_player, seat, players[seat]);
    play_.later(&LivePlay::resume);
    open_ = false;
  } catch (const Error& error) {
    problem_ = error.text();
  }
}

}  // namespace tric
