#include <algorithm>
#include <random>

#include "tool/hosting/room.hpp"

namespace tric {

std::vector<GuestInfo> Room::guests() const {
  std::vector<GuestInfo> all;
  all.reserve(roll_->guests.size());
  for (const auto& [id, guest] : roll_->guests) {
    all.push_back(
        {id, guest.name, presences_.at(id).caller != 0, guest.coach, roll_->chair_of(id)});
  }
  return all;
}

std::vector<TableInfo> Room::tables() const {
  std::vector<TableInfo> all;
  for (const auto& [number, plan] : roll_->tables) {
    TableInfo& table =
        all.emplace_back(TableInfo{number, sitters(number), plan.sitting, plan.deals});
    const Play* play = play_at(number);
    if (play == nullptr) continue;
    const Match& shown = play->match.shown();
    table.moment = play->match.moment();
    table.phase = shown.phase();
    table.turn = shown.turn();
    table.round = shown.round_number();
    table.rounds = shown.setup().rounds;
    table.contract = shown.round().contract();
    table.taken = shown.round().taken();
    for (const Seat seat : all_seats) table.quotas[seat] = shown.round().quota(seat);
    table.totals = shown.totals();
    table.results = shown.results();
    table.match = play->match.kept().id();
    table.watched = play->watched;
    table.can_take_back = play->match.take_back_step().has_value();
    table.tells_on_others = !twins_in_play(number).empty();
    if (table.tells_on_others) continue;
    const std::span<const Trick> finished = shown.round().finished_tricks();
    table.trick = shown.round().trick();
    if (table.trick.empty() && !finished.empty()) table.trick = finished.back();
  }
  return all;
}

void Room::lock(bool locked) {
  roll_.change([locked](Roll& roll) { roll.locked = locked; });
}

void Room::pause(bool paused) {
  roll_.change([paused](Roll& roll) { roll.paused = paused; });
  touch_all();
}

void Room::seat(GuestId guest, std::optional<Chair> chair) {
  const std::optional<Chair> old = roll_->chair_of(guest);
  if (!roll_->guests.contains(guest) || old == chair) return;
  touch_guest(guest);
  GuestId other = 0;
  roll_.change([&](Roll& roll) {
    if (chair) other = roll.tables[chair->table].guests[chair->seat];
    roll.unseat(guest);
  });
  if (chair) take_chair(guest, *chair);
  if (other != 0) presences_.at(other).stale = true;
  if (other != 0 && old) take_chair(other, *old);
}

void Room::take_chair(GuestId guest, Chair chair) {
  roll_.change([&](Roll& roll) { roll.tables.at(chair.table).guests[chair.seat] = guest; });
  touch(chair.table);
  if (!is_playing(chair.table)) return;
  // Whoever has seen another hand of these deals can see more than their seat may.
  const int deals = roll_->tables.at(chair.table).deals;
  const auto saw = std::exchange(presences_.at(guest).saw, std::pair(deals, chair.seat));
  if (saw && saw->first == deals && saw->second != chair.seat) {
    plays_.at(chair.table).match.mark(Aid::open_hands);
  }
}

int Room::free_table() const {
  int number = 1;
  while (roll_->tables.contains(number)) ++number;
  return number;
}

void Room::seat_by_chance() {
  std::vector<GuestId> free;
  for (const GuestInfo& guest : guests()) {
    if (!guest.chair || !is_playing(guest.chair->table)) free.push_back(guest.id);
  }
  std::shuffle(free.begin(), free.end(), std::random_device());
  for (const TableInfo& table : tables()) {
    if (!table.playing()) stop_table(table.number);
  }
  const auto humans = static_cast<std::size_t>(options.humans);
  const std::size_t count = (free.size() + humans - 1) / humans;
  roll_.change([&](Roll& roll) {
    std::erase_if(roll.tables, [this](const auto& entry) { return !plays_.contains(entry.first); });
    for (std::size_t first = 0; first < count; ++first) {
      Roll::Table& table = roll.tables[free_table()];
      for (std::size_t at = first; at < free.size(); at += count) {
        table.guests.values.at(at / count) = free[at];
      }
    }
  });
  touch_all();
}

void Room::start(bool same_deals) {
  std::vector<int> idle;
  for (const auto& entry : roll_->tables) {
    if (!is_playing(entry.first)) idle.push_back(entry.first);
  }
  int deals = 0;
  for (const int number : idle) {
    stop_table(number);
    if (std::ranges::count(roll_->tables.at(number).guests, 0) == seat_count) continue;
    begin(number, deals);
    if (same_deals) deals = roll_->tables.at(number).deals;
  }
}

void Room::note_shown(int table) {
  for (const int twin : twins_in_play(table)) plays_.at(twin).match.mark(Aid::open_hands);
}

void Room::stop_table(int table) {
  if (plays_.erase(table) == 0) return;
  // Its match still has the cards of those with the same deals, and the room no longer follows it.
  for (auto& [number, play] : plays_) {
    if (roll_->tables.at(number).deals == roll_->tables.at(table).deals) {
      play.match.mark(Aid::open_hands);
    }
  }
  roll_.change([table](Roll& roll) { roll.tables.at(table) = {roll.tables.at(table).guests}; });
  touch(table);
}

void Room::set_coach(GuestId guest, bool on) {
  if (!roll_->guests.contains(guest)) return;
  roll_.change([&](Roll& roll) { roll.guests.at(guest).coach = on; });
  touch_guest(guest);
}

void Room::stand_in(GuestId guest) {
  if (!presences_.contains(guest) || presences_.at(guest).caller != 0) return;
  presences_.at(guest).stood_in_for = true;
  touch_guest(guest);
}

void Room::remove(GuestId guest) {
  if (!presences_.contains(guest)) return;
  if (const Caller caller = presences_.at(guest).caller; caller != 0) {
    send_away(caller, Cause::removed, msg("The host has removed you from the room."));
  }
  forget(guest);
}

void Room::take_back(int table) {
  Play* play = play_at(table);
  const std::optional<int> step = play != nullptr ? play->match.take_back_step() : std::nullopt;
  if (!step) return;
  roll_.change([table](Roll& roll) { roll.tables.at(table).epoch = ++roll.serial; });
  play->match.take_back(*step);
}

void Room::end() {
  while (!connections_.empty()) {
    send_away(connections_.begin()->first, Cause::removed, msg("The host has closed the room."));
  }
  plays_.clear();
  presences_.clear();
  roll_.change([](Roll& roll) { roll = {roll.hold}; });
}

std::optional<History> Room::finished_rounds(int table) const {
  const Play* play = play_at(table);
  if (play == nullptr) return std::nullopt;
  std::size_t rounds = play->match.shown().results().size();
  for (const auto& [number, other] : plays_) {
    if (roll_->tables.at(number).deals == roll_->tables.at(table).deals && !other.watched &&
        !other.match.over()) {
      rounds = std::min(rounds, other.match.shown().results().size());
    }
  }
  const History& history = play->match.kept().history();
  History finished(history.setup());
  while (finished.end().results().size() < rounds) finished.append(history.step(finished.length()));
  return finished;
}

void Room::ask_class(const PlayerView& view) {
  roll_.change([](Roll& roll) { ++roll.serial; });
  question_ = {roll_->serial, view};
  ++question_changes_;
  touch_all();
}

void Room::show_votes() {
  if (!question_) return;
  question_->votes_shown = true;
  ++question_changes_;
  touch_all();
}

void Room::show_answer(ClassQuestion::Solution answer) {
  if (question_) question_->answer = std::move(answer);
  show_votes();
}

void Room::end_question() {
  question_.reset();
  touch_all();
}

}  // namespace tric
