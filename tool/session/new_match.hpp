#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/ai/player_spec.hpp"
#include "engine/game/record.hpp"
#include "engine/study/slice.hpp"
#include "storage/played_rounds.hpp"
#include "tool/session/settings.hpp"

namespace tric {

// What the Games window sets.
struct NewMatch {
  int rounds = 3;
  RuleSet rules;
  PerSeat<std::string> names;
  PerSeat<PlayerSpec> players{{PlayerSpec{PlayerSpec::Kind::human}, {}, {}}};
  std::optional<std::uint64_t> seed;
  bool open_hands = true;
  bool learners_table = false;
  bool real_table = false;  // three humans play with real cards, and South enters what it sees
  Seat real_dealer = Seat::east;
  std::optional<Slice> slice;  // in place of `rounds`

  // With its first deal made.
  Record record() const;
  bool operator==(const NewMatch&) const = default;
};

// The learner's next slice, at the learner's table, against opponents who fit their level. Of
// `choices` it keeps the rules and the names.
NewMatch learners_match(NewMatch choices, const Form& form, int rounds = 3);

// All the window's chance comes from here.
std::uint64_t fresh_seed();
// Makes the seeds from now on a fixed sequence, so that a sitting can be repeated.
void repeat_seeds(std::uint64_t first);

// The last choices, but for the seed and any outside bot: no command comes from a database.
// The learner's table always starts with closed hands.
NewMatch remembered_match(const Settings& settings);
void remember_match(Settings& settings, const NewMatch& match);

SeatSet human_seats(const PerSeat<PlayerInfo>& players);
// Who can play for a record's seat: a human if it does not say. None for an outside bot, or for a
// kind that is unknown.
std::optional<PlayerSpec> player_for(const PlayerInfo& info);

}  // namespace tric
