#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/ai/player_spec.hpp"
#include "engine/game/record.hpp"
#include "tool/session/library.hpp"

namespace tric {

// What the Games window sets.
struct NewMatch {
  int rounds = 3;
  RuleSet rules;
  PerSeat<std::string> names;
  PerSeat<PlayerSpec> players{{PlayerSpec{PlayerSpec::Kind::human}, {}, {}}};
  std::optional<std::uint64_t> seed;
  bool open_hands = true;

  // With its first deal made.
  Record record() const;
  bool operator==(const NewMatch&) const = default;
};

std::uint64_t fresh_seed();

// The last choices, but for the seed and any outside bot: no command comes from a database.
NewMatch remembered_match(Library& library);
void remember_match(Library& library, const NewMatch& match);

// Who can play for a record's seat: a human if it does not say. None for an outside bot, or for a
// kind that is unknown.
std::optional<PlayerSpec> player_for(const PlayerInfo& info);

}  // namespace tric
