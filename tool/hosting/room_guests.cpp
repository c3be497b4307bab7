#include <algorithm>
#include <set>

#include "engine/ai/turn.hpp"
#include "engine/text/unicode.hpp"
#include "tool/hosting/room.hpp"
#include "tool/session/homework.hpp"

namespace tric {
namespace {

// The engine's words on a card that is not held name the whole hand, also the part not yet seen.
void require_allowed(const Match& match, Seat seat, const Move& move) {
  const PlayerView view = view_of(match, seat);
  if (view.legal.allows(move)) return;
  const std::optional<Refusal> refusal =
      view.hand.contains(move.cards) ? match.refusal(move) : std::nullopt;
  throw Refused(Cause::move,
                refusal ? refusal->text : msg("{0} is not a legal move here", label(move)));
}

}  // namespace

Caller Room::connect(Wire wire) {
  connections_.emplace(++last_caller_,
                       Connection{.wire = std::move(wire), .since = tools_.clock()});
  return last_caller_;
}

void Room::fenced(Caller caller) {
  const auto found = connections_.find(caller);
  if (found == connections_.end() || found->second.fences == 0) return;
  Connection& connection = found->second;
  if (--connection.fences > 0 || !std::exchange(connection.fenced_off, false)) return;
  // The refused move may have been meant for this view, by a guest who moves only when one comes.
  const std::optional<Chair> chair = roll_->chair_of(connection.guest);
  const Play* play = chair ? play_at(chair->table) : nullptr;
  if (play != nullptr && connection.chair == chair && connection.moment == play->match.moment()) {
    connection.wire.send(step_message(play->match, chair->seat));
  }
}

void Room::disconnect(Caller caller) {
  const auto gone = connections_.extract(caller);
  if (gone.empty() || gone.mapped().guest == 0) return;
  Presence& presence = presences_.at(gone.mapped().guest);
  presence.caller = 0;
  presence.left_at = tools_.clock();
  touch_guest(gone.mapped().guest);
}

void Room::receive(Caller caller, std::string_view text) {
  const auto found = connections_.find(caller);
  if (found == connections_.end()) return;
  Connection& connection = found->second;
  if (connection.guest == 0 && ++connection.messages > max_messages_unjoined) {
    return send_away(caller, Cause::rate, msg("Too many messages have come too quickly."));
  }
  try {
    const GuestMessage message = read_guest_message(text);
    if (!connection.refusal || !std::holds_alternative<said::Join>(message)) {
      return serve(caller, message);
    }
    // One try waits until a wrong one is answered. Those between count as wrong, unseen.
    if (!std::exchange(connection.held, text).empty()) ++connection.wrong_tries;
  } catch (const Refused& refused) {
    connection.wire.send(error_message(refused.cause(), refused.text()));
  } catch (const Error& error) {
    connection.wire.send(error_message(Cause::other, error.text()));
  }
}

void Room::serve(Caller caller, const GuestMessage& message) {
  const Connection& connection = connections_.at(caller);
  const GuestId guest = connection.guest;
  if (std::holds_alternative<std::monostate>(message)) return;
  if (const auto* ping = std::get_if<said::Ping>(&message)) {
    return connection.wire.send(pong_message(ping->number));
  }
  if (const auto* wanted = std::get_if<said::Join>(&message)) return join(caller, *wanted);
  if (guest == 0) throw Error(msg("Join the room first."));
  if (const auto* play = std::get_if<said::Play>(&message)) return move(guest, *play);
  if (const auto* cast = std::get_if<said::Vote>(&message)) return vote(guest, *cast);
  if (const auto* wish = std::get_if<said::Wish>(&message)) return grant(guest, *wish);
  if (const auto* hint = std::get_if<said::Hint>(&message)) {
    if (!roll_->guests.at(guest).coach) {
      throw Refused(Cause::coach, msg("The host has not given you the coach."));
    }
    return consult(guest, on_turn(guest, hint->step).second->match, std::nullopt);
  }
  take_homework(guest, std::get<said::Homework>(message).link);
}

void Room::take_homework(GuestId guest, const std::string& link) {
  if (++presences_.at(guest).handed_in > max_hand_ins) {
    throw Error(msg("A guest can hand in at most {0} times.", max_hand_ins));
  }
  find_link(link);  // refuses several at once
  const auto answer = [room = std::weak_ptr(itself_), guest](const std::string& message) {
    const std::shared_ptr<Room*> open = room.lock();
    if (open && (*open)->presences_.contains(guest)) (*open)->send(guest, message);
  };
  database_.keep([link](Database& db) { return hand_in(db, link); },
                 [answer](const Text& receipt) { answer(handed_in_message(receipt)); },
                 [answer](const Text& cause) { answer(error_message(Cause::other, cause)); });
}

void Room::join(Caller caller, const said::Join& join) {
  Connection& connection = connections_.at(caller);
  if (connection.guest != 0) {
    if (!connection.over || join.key) throw Error(msg("You have joined already."));
    return grant(connection.guest, said::Wish::again);
  }
  if (roll_->code.empty() || !same_secret(plain_code(join.code), roll_->code)) {
    return slow_down(connection, Cause::code);
  }
  GuestId guest = 0;
  for (const auto& [id, entry] : roll_->guests) {
    if (join.key && same_secret(*join.key, entry.key)) guest = id;
  }
  if (join.key && guest == 0) return slow_down(connection, Cause::key);
  if (guest == 0) guest = admit(join.name);
  // A teacher has left them without a seat, and there is none now to give them one.
  if (options.starts_itself && !roll_->chair_of(guest)) seat(guest, free_chair());

  Presence& presence = presences_.at(guest);
  if (presence.caller != 0) {
    send_away(presence.caller, Cause::replaced, msg("Your seat is now open somewhere else."));
  }
  presence.caller = caller;
  presence.stood_in_for = false;
  connection.guest = guest;
  connection.paced = join.paced;
  if (connection.wire.joined) connection.wire.joined();
  touch_guest(guest);
}

// A right code never waits: behind a proxy, a whole class has one address.
void Room::slow_down(Connection& connection, Cause cause) {
  constexpr double least = 1;
  constexpr double apart = 0.25;
  constexpr double most = 8;
  const double now = tools_.clock();
  double& last = slowed_[connection.wire.from];
  last = std::clamp(last + apart, now + least, now + most);
  connection.refusal = {last, cause};
  ++connection.wrong_tries;
}

GuestId Room::admit(const std::string& typed) {
  if (roll_->locked) throw Refused(Cause::locked, msg("The host has locked the room."));
  std::string given;
  try {
    given = guest_name(typed);
  } catch (const Error& error) {
    throw Refused(Cause::name, error.text());
  }
  const std::optional<Chair> chair = free_chair();
  const auto gone = std::ranges::find_if(
      presences_, [this](const auto& entry) { return has_gone_home(entry.first); });
  const bool crowded = std::ssize(presences_) >= options.guests;
  if ((!chair && options.starts_itself) || (crowded && gone == presences_.end())) {
    throw Refused(Cause::full, msg("The room is full."));
  }
  if (crowded) forget(gone->first);

  // Those who sit together must be told apart, and so must all whom a teacher sees.
  std::set<std::string> taken;
  for (const GuestInfo& other : guests()) {
    if (options.starts_itself ? other.chair && other.chair->table == chair->table
                              : !has_gone_home(other.id)) {
      taken.insert(caseless(other.name));
    }
  }
  std::string name = given;
  for (int count = 2; taken.contains(caseless(name)); ++count) {
    name = given + ' ' + std::to_string(count);
  }
  const GuestId guest = roll_->serial + 1;
  roll_.change([&](Roll& roll) {
    roll.guests[++roll.serial] = {name, fresh_key(), options.coach};
  });
  presences_[guest];
  if (chair) seat(guest, chair);
  return guest;
}

bool Room::has_gone_home(GuestId guest) const {
  if (presences_.at(guest).caller != 0) return false;
  const std::optional<Chair> chair = roll_->chair_of(guest);
  return !chair || (play_at(chair->table) != nullptr && !is_playing(chair->table));
}

std::optional<Chair> Room::free_chair() const {
  int in_use = 0;
  for (const auto& [number, table] : roll_->tables) {
    if (is_playing(number)) ++in_use;
    if (play_at(number) != nullptr) continue;
    ++in_use;
    if (seat_count - std::ranges::count(table.guests, 0) >= options.humans) continue;
    for (const Seat seat : all_seats) {
      if (table.guests[seat] == 0) return Chair{number, seat};
    }
  }
  return in_use < options.tables ? std::optional(Chair{free_table()}) : std::nullopt;
}

void Room::forget(GuestId guest) {
  touch_guest(guest);
  roll_.change([guest](Roll& roll) {
    roll.unseat(guest);
    roll.guests.erase(guest);
  });
  presences_.erase(guest);
  if (question_) question_->votes.erase(guest);
}

std::pair<Chair, Room::Play*> Room::on_turn(GuestId guest, std::int64_t step) {
  const std::optional<Chair> chair = roll_->chair_of(guest);
  Play* play = chair ? play_at(chair->table) : nullptr;
  if (play == nullptr) throw Refused(Cause::move, msg("Your table has not started."));
  if (roll_->paused) throw Refused(Cause::move, msg("The host has paused the game."));
  const Instant moment = play->match.moment();
  const Connection& connection = connections_.at(presences_.at(guest).caller);
  if (step != moment.step || !play->match.settled() || connection.moment != moment ||
      connection.chair != chair) {
    throw Refused(Cause::move, msg("The table is not at step {0}.", step));
  }
  if (play->match.shown().turn() != chair->seat) {
    throw Refused(Cause::move, msg("It is not your turn."));
  }
  return {*chair, play};
}

void Room::move(GuestId guest, const said::Play& play) {
  const auto [chair, table] = on_turn(guest, play.step);
  HostedMatch& match = table->match;
  Presence& presence = presences_.at(guest);
  Connection& connection = connections_.at(presence.caller);
  if (play.epoch ? *play.epoch != match.moment().epoch : connection.fences > 0) {
    connection.fenced_off |= !play.epoch;
    throw Refused(Cause::move, msg("That move was for a position that has been taken back."));
  }
  require_allowed(match.shown(), chair.seat, play.move);
  const std::pair wanted(match.moment(), play.move);
  if (!roll_->guests.at(guest).coach || match.shown().legal().forced() ||
      presence.let_pass == wanted) {
    fit_players(chair.table, *table);
    return match.make(play.move);
  }
  if (std::exchange(presence.judged, wanted) != wanted) consult(guest, match, play.move);
}

void Room::consult(GuestId guest, const HostedMatch& match, std::optional<Move> move) {
  if (!move) presences_.at(guest).judged.reset();
  const Instant moment = match.moment();
  const PlayerView view = view_of(match.shown(), *match.shown().turn());
  coaches_.ask(guest, [=, this](std::monostate, const std::stop_token& stop) {
    std::optional<Advice> advice;
    try {
      advice = advise(view, move, {stop});
    } catch (const Error&) {
      advice.reset();  // a coach must never stand in the way of the play
    }
    return [=, this] { take_advice(guest, moment, move, advice); };
  });
}

void Room::take_advice(GuestId guest, Instant moment, std::optional<Move> move,
                       const std::optional<Advice>& advice) {
  const std::optional<Chair> chair = roll_->chair_of(guest);
  Play* play = chair ? play_at(chair->table) : nullptr;
  if (play == nullptr || play->match.moment() != moment || !play->match.settled() ||
      play->match.shown().turn() != chair->seat) {
    return;
  }
  Presence& presence = presences_.at(guest);
  if (move && presence.judged != std::pair(moment, *move)) return;
  if (move) presence.judged.reset();
  if (move && roll_->paused) {
    return send(guest, error_message(Cause::move, msg("The host has paused the game.")));
  }
  const Advice::Kind kind = advice ? advice->kind : Advice::Kind::none;
  if (advice) play->match.note_advice(*advice);
  if (kind != Advice::Kind::none) send(guest, coach_message(moment, *advice));
  if (kind == Advice::Kind::hint || kind == Advice::Kind::warning) {
    presence.let_pass = {moment, move.value_or(advice->told.best)};
  } else if (move) {
    fit_players(chair->table, *play);
    play->match.make(*move);
  } else {
    send(guest, error_message(Cause::coach, msg("The coach has nothing to say here.")));
  }
}

void Room::vote(GuestId guest, const said::Vote& vote) {
  if (!question_ || question_->id != vote.question || question_->answer) {
    throw Error(msg("That question is closed."));
  }
  require_legal(question_->view, vote.move);
  question_->votes[guest] = vote.move;
  if (question_->votes_shown) return show_votes();
  send(guest, question_message(question_, guest));
}

void Room::grant(GuestId guest, said::Wish wish) {
  const std::optional<Chair> chair = roll_->chair_of(guest);
  Play* play = chair ? play_at(chair->table) : nullptr;
  switch (wish) {
    case said::Wish::ready:
      if (play == nullptr || play->match.shown().phase() != Phase::deal) return;
      presences_.at(guest).ready = play->match.moment();
      return touch(chair->table);
    case said::Wish::again: {
      if (play == nullptr || !play->match.over()) return;
      const std::optional<Chair> next = free_chair();
      if (!next) throw Refused(Cause::full, msg("The room is full."));
      return seat(guest, next);
    }
    case said::Wish::leave:
      send_away(presences_.at(guest).caller, Cause::removed, msg("You have left the room."));
      return forget(guest);
    case said::Wish::record:
      if (play == nullptr || play->match.shown().results().empty()) {
        throw Error(msg("No round has been finished yet."));
      }
      return send(guest, record_message(play->match.finished_rounds()));
  }
}

}  // namespace tric
