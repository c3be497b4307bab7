#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ai/belief/inference.hpp"
#include "engine/ai/player.hpp"

namespace tric {

// A player as users name one: "novice", "expert:ms=50", "expert:effort=9,ignore=call",
// "pupil:without=finesse", "cmd:./bot --fast".
struct PlayerSpec {
  enum class Kind : std::uint8_t { human, random, novice, pupil, policy, club, expert, outside };

  Kind kind = Kind::expert;
  std::vector<Idea> without;  // pupil: the ideas that it does not use
  bool counts = true;         // pupil: whether it remembers the earlier tricks
  std::optional<int> ms;      // expert: a time limit a move
  std::optional<int> effort;  // expert: a fixed amount of work
  ai::Inferences ignored;     // expert: the choices of the others that it reads nothing into
  std::string weights;        // expert: a file to use in place of the built-in weights
  bool for_the_match = true;  // expert: whether, in the last rounds, it may give up points to win
  std::string command;        // outside: the program and its arguments

  bool operator==(const PlayerSpec&) const = default;
};

// Throws Error for a name that is no player.
PlayerSpec parse_player(std::string_view text);
std::string to_string(const PlayerSpec& spec);
// A built-in player. Throws Error for `human` and `outside`. The engine reads no files, so for a
// spec of an expert that names weights it must be given the bytes of that file. Throws Error if
// they are unsound.
std::unique_ptr<Player> make_player(const PlayerSpec& spec);
std::unique_ptr<Player> make_player(const PlayerSpec& spec, std::string_view weights);
// The player that, given the same view with `decision.seed`, repeats the decision exactly.
PlayerSpec repeating(const Decision& decision);
// Whether the search or the built-in weights have changed since, so that it need not repeat.
bool made_by_another_version(const Decision& decision);

}  // namespace tric
