#include "tool/features/hosting/classroom.hpp"

#include "engine/notation/words.hpp"
#include "tool/hosting/room_uplink.hpp"
#include "tool/ui/frame.hpp"

namespace tric {

Classroom::Classroom(Workspace& workspace)
    : hosting(workspace.database, workspace.notices),
      asking(workspace, hosting),
      workspace_(workspace),
      stored_room_(workspace.database) {
  stored_room_.ask(load_roll);
}

void Classroom::update() {
  workspace_.hosting = hosting.listening();
  if (!hosting.listening() && workspace_.tab == Tab::host && workspace_.network) {
    stored_room_.refresh();
    // The computer may be put on a network while the list is shown.
    if (addresses_.empty() || ui::now() > addresses_at_ + 1) {
      addresses_ = workspace_.network->addresses();
      addresses_at_ = ui::now();
    }
  }
  workspace_.notices.attempt([this] { asking.update(); });
  notice_audience();
  if (const std::optional<double> wait = hosting.update()) ui::redraw_in(*wait);
  const Room* room = hosting.room();
  if (room == nullptr || workspace_.tab != Tab::host) return;
  if (qr_code_.empty()) qr_code_ = hosting.network->qr_code(hosting.url());
  tables_ = room->tables();
  guests_ = room->guests();
  compare();
}

// The class sees what is presented, and the host's own user may have a seat.
void Classroom::notice_audience() {
  Room* room = hosting.room();
  if (room == nullptr || workspace_.tab != Tab::table) return;
  if (!workspace_.presenting && !workspace_.visiting) return;
  for (const TableInfo& table : room->tables()) {
    if (table.match && table.match == workspace_.session.place.match_id()) {
      room->note_shown(table.number);
    }
  }
}

void Classroom::open(const std::string& address, const std::string& port, Hosting::Which which) {
  hosting.network = workspace_.network;
  qr_code_.clear();
  hosting.start({address, static_cast<int>(parse_number(port, 0, 65'535)), hosting.network->site},
                options_, which);
}

void Classroom::set_terms(const Setup& setup, const PlayerSpec& bot, int humans) {
  if (const std::vector<Text> found = problems(setup); !found.empty()) throw Error(found.front());
  start_player(bot);
  options_.setup = setup;
  options_.bot = bot;
  options_.humans = humans;
  if (Room* room = hosting.room()) room->options = options_;
}

void Classroom::coach_all(bool on) {
  options_.coach = on;
  Room* room = hosting.room();
  if (room == nullptr) return;
  room->options = options_;
  for (const GuestInfo& guest : room->guests()) room->set_coach(guest.id, on);
}

int Classroom::rounds_finished() const {
  std::size_t most = 0;
  for (const TableInfo& table : tables_) most = std::max(most, table.results.size());
  return static_cast<int>(most);
}

void Classroom::compare() {
  const int round = std::clamp(round_wanted_, 1, std::max(1, rounds_finished()));
  std::vector<int> state{round};
  for (const TableInfo& table : tables_) {
    state.insert(state.end(),
                 {table.sitting, static_cast<int>(table.results.size()), table.watched ? 1 : 0});
  }
  if (std::exchange(compared_, state) != state) results_ = SideBySide(*hosting.room(), round);
}

void Classroom::look_at(int table, Look look, std::optional<int> step) {
  const auto found = std::ranges::find(tables_, table, &TableInfo::number);
  if (found == tables_.end() || !found->match) return;
  workspace_.session.open(*found->match, step, main_line, [this, look] {
    workspace_.settings.turn(Setting::learners_table, false);
    workspace_.go_to(Tab::table);
    workspace_.session.gate.see_as(look == Look::open ? Viewer::all() : Viewer::nobody());
    if (look == Look::projector) workspace_.present(true);
  });
}

void Classroom::take_seat() {
  if (hosting.room() == nullptr) return;
  workspace_.ask(
      JoinRoom{std::make_shared<RoomUplink>(hosting, workspace_.settings), hosting.room()->code()});
  workspace_.go_to(Tab::guest);
}

}  // namespace tric
