#include "tool/hosting/room.hpp"

#include <algorithm>
#include <chrono>
#include <set>

#include "engine/ai/turn.hpp"
#include "engine/solver/parallel.hpp"
#include "storage/hosted.hpp"
#include "tool/session/new_match.hpp"

namespace tric {
namespace {

constexpr double between_follows = 0.5;

int thinking_threads() { return std::min(thread_count(0), 4); }

}  // namespace

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

StoredRoom load_room(Database& db) {
  StoredRoom stored{load_roll(db).value_or(Roll{.code = fresh_code()})};
  for (auto& [number, table] : stored.roll.tables) {
    // A host may have been killed between storing a table and its match.
    const std::optional<Hold> hold = find_match(db, table.match);
    if (hold && !hold->deleted) {
      stored.matches.emplace(number, load_whole(db, hold->id));
    } else {
      table = {table.guests};
    }
  }
  return stored;
}

Room::Room(DatabaseWorker& database, Notices& notices, StoredRoom stored, RoomOptions chosen,
           RoomTools tools)
    : options(std::move(chosen)),
      database_(database),
      notices_(notices),
      tools_(std::move(tools)),
      roll_(database, std::move(stored.roll)),
      computers_(thinking_threads()),
      coaches_(thinking_threads()) {
  for (const auto& entry : roll_->guests) presences_[entry.first].left_at = tools_.clock();
  for (auto& [number, match] : stored.matches) {
    Play& play = plays_.emplace(number, Play{{database, std::move(match)}}).first->second;
    const Roll::Table& plan = roll_->tables.at(number);
    play.match.catch_up(plan.epoch, tools_.clock());
    for (const Seat seat : all_seats) {
      if (plan.guests[seat] != 0) presences_.at(plan.guests[seat]).saw = {plan.deals, seat};
    }
  }
  // With no teacher, nobody could end a pause.
  if (options.starts_itself && paused()) pause(false);
  roll_.save();
}

double Room::update() {
  const double now = tools_.clock();
  next_wake_ = now + between_follows;
  if (std::exchange(unsaved_, database_.unsaved().has_value()) != unsaved_) touch_all();
  follow_others();
  tidy_tables();
  notice_watchers();
  // Each step is told before the next is made.
  for (auto& [number, play] : plays_) {
    if (play.match.notice_other_line()) {
      roll_.change([n = number](Roll& roll) { roll.tables.at(n).epoch = ++roll.serial; });
    }
    if (roll_.is_saved() && play.match.catch_up(roll_->tables.at(number).epoch, now)) touch(number);
  }
  tell_all();
  computers_.update();
  coaches_.update();
  for (auto& [number, play] : plays_) run(number, play);
  computers_.update();
  attend_to_strangers();
  tell_all();
  return std::max(0.0, next_wake_ - now);
}

Room::Play* Room::play_at(int table) {
  const auto found = plays_.find(table);
  return found == plays_.end() ? nullptr : &found->second;
}

const Room::Play* Room::play_at(int table) const {
  const auto found = plays_.find(table);
  return found == plays_.end() ? nullptr : &found->second;
}

bool Room::is_playing(int table) const {
  const Play* play = play_at(table);
  return play != nullptr && !play->match.over();
}

std::vector<int> Room::twins_in_play(int table) const {
  std::vector<int> twins;
  const Play* shown = play_at(table);
  if (shown == nullptr) return twins;
  for (const auto& [number, play] : plays_) {
    if (number != table && roll_->tables.at(number).deals == roll_->tables.at(table).deals &&
        std::ssize(play.match.shown().results()) < shown->match.shown().round_number()) {
      twins.push_back(number);
    }
  }
  return twins;
}

// One question for all tables, since every move of each has changed the database.
void Room::follow_others() {
  for (const Hold& hold : std::exchange(*outdated_, {})) {
    roll_.follow();  // the file may be another
    for (auto& [number, play] : plays_) {
      if (play.match.kept()->hold == hold && play.match.kept().is_saved()) play.match.refresh();
    }
  }
  const double now = tools_.clock();
  if (plays_.empty() || database_.waiting() || now - followed_at_ < between_follows) return;
  followed_at_ = now;
  std::vector<Hold> holds;
  holds.reserve(plays_.size());
  for (const auto& entry : plays_) holds.push_back(entry.second.match.kept()->hold);
  database_.read([holds](Database& db) { return outdated(db, holds); },
                 [box = outdated_](std::vector<Hold> found) { *box = std::move(found); },
                 [](const Text&) {});
}

void Room::tidy_tables() {
  std::vector<int> deleted;
  std::vector<int> deserted;
  std::vector<int> full;
  for (const auto& [number, table] : roll_->tables) {
    const Play* play = play_at(number);
    const auto seated = seat_count - std::ranges::count(table.guests, 0);
    // A teacher keeps the results of a finished table until the next start.
    const bool done = play == nullptr || (play->match.over() && options.starts_itself);
    if (play != nullptr && play->match.kept()->hold.deleted) {
      deleted.push_back(number);
    } else if (seated == 0 && done) {
      deserted.push_back(number);
    } else if (play == nullptr && options.starts_itself && seated >= options.humans) {
      full.push_back(number);
    }
  }
  for (const int number : deleted) stop_table(number);
  for (const int number : deserted) {
    plays_.erase(number);
    roll_.change([number](Roll& roll) { roll.tables.erase(number); });
  }
  for (const int number : full) begin(number, 0);
}

// With `deals` 0, the table gets cards of its own.
void Room::begin(int table, int deals) {
  plays_.erase(table);
  WholeMatch whole{.record = {.history = History(options.setup)}};
  roll_.change([&](Roll& roll) {
    Roll::Table& plan = roll.tables.at(table);
    plan.match = whole.hold.key;
    plan.sitting = plan.epoch = ++roll.serial;
    plan.deals = deals == 0 ? plan.sitting : deals;
  });
  const Roll::Table& plan = roll_->tables.at(table);
  for (const Seat seat : all_seats) {
    const GuestId guest = plan.guests[seat];
    whole.record.players[seat] = guest == 0 ? PlayerInfo{to_string(options.bot)}
                                            : PlayerInfo{"human", roll_->guests.at(guest).name};
    if (guest != 0) presences_.at(guest).saw = {plan.deals, seat};
  }
  whole.record.history.append(deal_for(plan.deals, options.setup.first_round));
  plays_.emplace(table, Play{{database_, std::move(whole)}});
  touch(table);
}

Deal Room::deal_for(int deals, int round) {
  for (const auto& [number, play] : plays_) {
    if (roll_->tables.at(number).deals != deals) continue;
    if (const std::optional<Deal> deal = play.match.deal_of(round)) return *deal;
  }
  return tools_.deal();
}

// Any window on the database shows a match that is marked or finished, and with it the cards of
// every table that has the same deals.
void Room::notice_watchers() {
  std::set<int> open;
  for (const auto& [number, play] : plays_) {
    if (play.match.over() || play.match.kept().record().aids.contains(Aid::open_hands)) {
      open.insert(roll_->tables.at(number).deals);
    }
  }
  for (auto& [number, play] : plays_) {
    const bool watched = !play.match.over() && open.contains(roll_->tables.at(number).deals);
    if (std::exchange(play.watched, watched) != watched) touch(number);
  }
}

void Room::run(int table, Play& play) {
  if (play.match.over() || !play.match.settled() || !roll_.is_saved()) return;
  fit_players(table, play);
  if (roll_->paused) return;
  const std::optional<Seat> turn = play.match.shown().turn();
  if (!turn) return deal_when_ready(table, play);
  if (!play.match.kept().record().players[*turn].is_human()) let_computer_move(table, play);
}

// The record follows the roll, so that it matters not which of the two was stored last.
void Room::fit_players(int table, Play& play) {
  const PerSeat<GuestId>& guests = roll_->tables.at(table).guests;
  const bool unguarded = human_seats(play.match.kept().record().players).empty();
  const bool others_wait = std::ranges::any_of(
      guests, [this](GuestId guest) { return guest != 0 && presences_.at(guest).caller != 0; });
  for (const Seat seat : all_seats) {
    Presence* presence = guests[seat] == 0 ? nullptr : &presences_.at(guests[seat]);
    if (presence != nullptr && presence->caller == 0 && others_wait && options.patience &&
        tools_.clock() >= presence->left_at + *options.patience) {
      presence->stood_in_for = true;
    }
    const PlayerInfo& seated = play.match.kept().record().players[seat];
    PlayerInfo wanted = seated;
    if (presence != nullptr && !presence->stood_in_for) {
      wanted = {"human", roll_->guests.at(guests[seat]).name};
    } else if (seated.is_human() || !player_for(seated)) {
      wanted = {to_string(options.bot)};
    }
    if (wanted == seated) continue;
    // Nothing guards a match of three computers.
    if (wanted.is_human() && unguarded) play.match.mark(Aid::open_hands);
    play.match.hand_over(seat, wanted);
    touch(table);
  }
}

void Room::deal_when_ready(int table, Play& play) {
  constexpr double for_a_program = 4;
  constexpr double for_a_reader = 30;
  const Roll::Table& plan = roll_->tables.at(table);
  double wait = 0;
  for (const GuestId guest : plan.guests) {
    if (guest == 0) continue;
    const Presence& presence = presences_.at(guest);
    if (presence.ready == play.match.moment() || presence.stood_in_for) continue;
    const bool paced = presence.caller != 0 && connections_.at(presence.caller).paced;
    wait = std::max(wait, paced ? for_a_reader : for_a_program);
  }
  const double due = play.match.shown_at() + wait;
  if (tools_.clock() < due) return wake_at(due);
  play.match.make(deal_for(plan.deals, play.match.shown().next_round_number()));
}

void Room::let_computer_move(int table, Play& play) {
  const Instant moment = play.match.moment();
  if (play.asked == moment) {
    if (!play.decision) return;
    if (tools_.clock() < play.due) return wake_at(play.due);
    return play.match.make(play.decision->move, &*play.decision);
  }
  play.asked = moment;
  play.decision.reset();
  play.due = tools_.clock();
  const Seat seat = *play.match.shown().turn();
  // Only the host's user names a program or a file, and never the database.
  const PlayerSpec spec =
      player_for(play.match.kept().record().players[seat]).value_or(options.bot);
  const PlayerView view = view_of(play.match.shown(), seat);
  computers_.ask(table, [=, this, make = tools_.maker](Players& players, const auto& stop) {
    std::optional<Text> fault;
    Decision decision;
    try {
      std::unique_ptr<Player>& player = players[to_string(spec)];
      if (!player) player = make(spec);
      decision = player->decide(view, {.stop = stop});
      require_legal(view, decision.move);
    } catch (const Error& error) {
      fault = error.text();
      decision = make_player({PlayerSpec::Kind::novice})->decide(view, {});
    }
    return [this, table, moment, decision, fault] {
      if (fault) notices_.fault(msg("Table {0}: the novice has made a move. {1}", table, *fault));
      take_decision(table, moment, decision);
    };
  });
}

// A forced move takes as long as the last free one, or its speed would tell of the hand.
void Room::take_decision(int table, Instant moment, Decision decision) {
  Play* play = play_at(table);
  if (play == nullptr || play->asked != moment || play->match.moment() != moment) return;
  if (play->match.shown().legal().forced()) {
    play->due += play->last_thought;
  } else {
    play->last_thought = tools_.clock() - play->due;
  }
  play->decision = std::move(decision);
}

}  // namespace tric
