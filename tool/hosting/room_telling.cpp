#include "tool/hosting/room.hpp"

// A change only marks the guests whom it may concern. Each is then told whatever differs from what
// their connection has had, so one who returns needs nothing more.
namespace tric {

PerSeat<std::optional<Sitter>> Room::sitters(int table) const {
  PerSeat<std::optional<Sitter>> found;
  const Play* play = play_at(table);
  for (const Seat seat : all_seats) {
    const GuestId guest = roll_->tables.at(table).guests[seat];
    if (guest != 0) {
      const Presence& presence = presences_.at(guest);
      found[seat] = {guest, roll_->guests.at(guest).name, !presence.stood_in_for,
                     presence.caller != 0,
                     play != nullptr && presence.ready == play->match.moment()};
    } else if (play != nullptr) {
      const PlayerInfo& player = play->match.kept().record().players[seat];
      found[seat] = {0, player.name, player.is_human(), !player.is_human()};
    }
  }
  return found;
}

void Room::touch(int table) {
  for (const GuestId guest : roll_->tables.at(table).guests) {
    if (guest != 0) presences_.at(guest).stale = true;
  }
}

void Room::touch_guest(GuestId guest) {
  presences_.at(guest).stale = true;
  if (const std::optional<Chair> chair = roll_->chair_of(guest)) touch(chair->table);
}

void Room::touch_all() {
  for (auto& entry : presences_) entry.second.stale = true;
}

void Room::tell_all() {
  if (!roll_.is_saved() && !unsaved_) return;
  for (auto& [guest, presence] : presences_) {
    if (!presence.stale || presence.caller == 0) continue;
    presence.stale = !roll_.is_saved();
    tell(guest, connections_.at(presence.caller));
  }
}

void Room::tell(GuestId guest, Connection& connection) {
  const Wire& wire = connection.wire;
  const Roll::Guest& entry = roll_->guests.at(guest);
  const std::optional<Chair> chair = roll_->chair_of(guest);
  const Play* play = chair ? play_at(chair->table) : nullptr;
  const bool moved = !connection.chair || *connection.chair != chair;
  if (moved && roll_.is_saved()) {
    connection.chair.emplace(chair);
    if (connection.moment) connection.moment = Instant();
    wire.send(seat_message(chair ? std::optional(chair->seat) : std::nullopt, entry.key));
  }

  Standing standing{
      .name = entry.name, .coach = entry.coach, .paused = roll_->paused, .unsaved = unsaved_};
  if (chair) {
    standing.table = chair->table;
    standing.sitting = roll_->tables.at(chair->table).sitting;
    standing.players = sitters(chair->table);
    standing.watched = play != nullptr && play->watched;
  }
  if (std::string message = room_message(standing); message != connection.standing) {
    wire.send(connection.standing = std::move(message));
  }
  if (!roll_.is_saved()) return;

  if (play != nullptr && play->match.moment().step > 0 &&
      connection.moment != play->match.moment()) {
    const Instant moment = play->match.moment();
    // No move can be under way for a match that has ended.
    const bool had_ended = std::exchange(connection.over, play->match.over());
    if (connection.moment && connection.moment->epoch != moment.epoch && !had_ended && wire.fence) {
      ++connection.fences;
      wire.fence();
    }
    connection.moment = moment;
    wire.send(step_message(play->match, chair->seat));
    if (play->match.over()) wire.send(over_message(play->match));
  }
  const int changes = question_ ? question_changes_ : 0;
  if (std::exchange(connection.question, changes) != changes) {
    wire.send(question_message(question_, guest));
  }
}

void Room::send(GuestId guest, std::string message) {
  const Caller caller = presences_.at(guest).caller;
  if (caller != 0) connections_.at(caller).wire.send(std::move(message));
}

void Room::send_away(Caller caller, Cause cause, const Text& why) {
  const Wire& wire = connections_.at(caller).wire;
  wire.send(error_message(cause, why));
  wire.close();
  disconnect(caller);
}

void Room::attend_to_strangers() {
  const double now = tools_.clock();
  std::vector<Caller> done;
  std::map<Caller, std::string> held;
  for (auto& [caller, connection] : connections_) {
    if (connection.guest != 0) continue;
    if (connection.refusal && now < connection.refusal->first) {
      wake_at(connection.refusal->first);
      continue;
    }
    if (const auto refusal = std::exchange(connection.refusal, std::nullopt)) {
      const Cause cause = refusal->second;
      connection.wire.send(error_message(
          cause, cause == Cause::code ? msg("That is not the code of this room.")
                                      : msg("This room no longer has a seat for you.")));
    }
    if (connection.wrong_tries >= max_wrong_tries || now > connection.since + seconds_to_join) {
      done.push_back(caller);
    } else if (!connection.held.empty()) {
      held[caller] = std::exchange(connection.held, {});
    }
  }
  for (const auto& [caller, text] : held) receive(caller, text);
  for (const Caller caller : done) {
    connections_.at(caller).wire.close();
    disconnect(caller);
  }
  std::erase_if(slowed_, [now](const auto& entry) { return entry.second < now; });
}

}  // namespace tric
