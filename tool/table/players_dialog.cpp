#include "tool/table/players_dialog.hpp"

namespace tric {

using namespace ui;

namespace {

void draw_listing(Flow& flow, const std::string& id, const Text& title, const std::string& body) {
  flow.row([&](Row& row) {
    row.text(title, {Font::small_bold, colour::muted});
    if (!body.empty() && row.link(id + "/copy", msg("Copy"))) set_clipboard(body);
  });
  flow.canvas({64, 92}, [&](Rect area) {
    fill(area, colour::window, 6);
    flow_in(id, area.inset(8, 5), [&](Flow& inside) { inside.text(body, {Font::fixed}); });
  });
}

}  // namespace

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
  if (dialog({"players", empty ? msg("{0} can't move", empty->seat) : msg("Players"), 760,
              "players/go"},
             [&](Flow& flow) { draw_body(flow, empty); })) {
    cancel();
  }
}

void PlayersDialog::draw_body(Flow& flow, const std::optional<EmptySeat>& empty) {
  if (empty) flow.text(empty->cause, {Font::body, colour::warning});
  if (empty && !empty->view.empty()) {
    draw_listing(flow, "players/log", msg("Standard error"), empty->log);
    draw_listing(flow, "players/view", msg("The view sent"), empty->view);
  }
  for (const Seat seat : all_seats) {
    flow.space();
    flow.row([&](Row& row) {
      row.seat(seat, Font::bold, 150);
      name_next(verbatim(seat));
      if (pickers_[seat].draw("players/" + std::string(keyword(seat)), row)) accept();
    });
  }
  flow.space();
  flow.foot();
  flow.row([&](Row& row) {
    row.text(problem_, {Font::body, colour::warning});
    row.spring();
    if (row.button("players/cancel", msg("Cancel"))) cancel();
    if (row.button("players/go", msg("Play on"), Look::primary)) accept();
  });
}

void PlayersDialog::cancel() {
  open_ = false;
  play_.later(&LivePlay::leave_seat_empty);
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
