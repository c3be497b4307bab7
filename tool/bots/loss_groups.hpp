#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "engine/game/idea.hpp"
#include "engine/game/player_view.hpp"

// Sorts a player's graded decisions into groups, and finds those in which it is unusually weak.
namespace tric {

// One thing that is true of a decision.
struct Trait {
  // The last two make groups of their own, which have no price.
  enum class Kind : std::uint8_t {
    trumps,
    contract,
    phase,
    place,
    cant_follow,
    why,
    idea,
    impossible_beliefs,
    poor_beliefs
  };

  Kind kind = Kind::phase;
  int value = 0;      // a Contract, a Phase, an Idea, or the place in the trick from 0
  std::string words;  // why

  bool operator==(const Trait&) const = default;
  bool operator<(const Trait& other) const {
    return std::tie(kind, value, words) < std::tie(other.kind, other.value, other.words);
  }
};

inline constexpr std::array phases_with_moves{Phase::contract, Phase::exchange, Phase::give_back,
                                              Phase::discard, Phase::play};
Text phase_words(Phase phase);  // "the call", "the return"
Text place_words(int place);    // "the lead"
Text name_of(const std::vector<Trait>& traits);

// "…" takes the place of each card, suit, seat and number, so that one rule gives one wording.
std::string gist_of(std::string_view why);
// All but the idea, which only a grade can tell.
std::vector<Trait> traits_of(const PlayerView& view, const Move& move, std::string_view why);

// What the decisions are: all of a player's, or those that another version makes otherwise. Each of
// the latter comes from a changed rule, so one error is enough for a group, and a group that lumps
// a few of the player's reasons together gives way to theirs.
enum class Audited : std::uint8_t { all, differences };

struct GradedChoice {
  std::vector<Trait> traits;
  double loss = 0;
  double usual = 0;  // the loss that it is held against
  bool is_error = false;
  std::optional<Idea> idea;  // the one that an error missed

  // What mending it would gain: all of its loss, or what the other version's move saves.
  double cost(Audited audited) const { return audited == Audited::all ? loss : loss - usual; }
};

struct LossGroup {
  std::vector<Trait> traits;
  std::vector<std::size_t> members;  // indices of the choices, the worst first
  double loss = 0;                   // these two are means
  double usual = 0;
  std::optional<Idea> idea;  // the one behind more than half of its loss, if any is
  // It loses clearly more than usual, and most of that is in no group before it that does.
  bool stands_out = false;
  double cost = 0;  // of all its members

  Text name() const { return name_of(traits); }
};

// A group for each trait, and for each two or three that lose more together than apart. They are in
// order of their loss beyond the usual, weighed by how many decisions bear it out. Those of
// differences are in order of all that they cost, those that stand out first.
std::vector<LossGroup> group_losses(std::span<const GradedChoice> choices, Audited audited);
// The first few that stand out. Of differences, no group of one error is among them if a costlier
// error is in none.
std::vector<std::size_t> leading_groups(const std::vector<LossGroup>& groups,
                                        std::span<const GradedChoice> choices, Audited audited);

}  // namespace tric
