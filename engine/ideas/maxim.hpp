#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/game/idea.hpp"
#include "engine/ideas/claim.hpp"
#include "engine/ideas/precept.hpp"
#include "engine/rules/games.hpp"

namespace tric {

// One sentence that a person can remember and apply, with no search. The pupil plays by the maxims,
// and explanations cite them.
struct Maxim {
  std::string_view keyword;  // in records, JSON and the database
  Idea idea;
  Claim claim;
  Precept precept;
  Text text;
  Text question;  // that leads to it, and names no move: the coach's nudge
};

// In the order in which they are tried.
std::span<const Maxim> all_maxims();
const Maxim* maxim_named(std::string_view keyword);
// Those of the occasion, in the same order.
std::span<const Maxim* const> maxims_for(Occasion occasion);
// The ideas that have a maxim, in the order of all_ideas(). Stored work may name the others.
std::span<const Idea> taught_ideas();

// A maxim is cited only under rules where it was measured to be right so often.
inline constexpr double least_reliability = 0.75;

// The share of clear cases in which it prefers the better move, as the benchmark found it. None if
// it is not known to hold under these rules.
std::optional<double> reliability(const Maxim& maxim, const RuleSet& rules = {});
// The points a round that it adds to the maxims before it, in the standard game.
double worth(const Maxim& maxim);
// "Right 9 times in 10."
Text how_often(double reliability);

// What a figure was measured under: a game, or any other rules that have a certain house rule or
// other quotas.
inline constexpr std::size_t trial_ground_count = all_games.size() + all_house_rules.size() + 1;
std::vector<std::size_t> trial_grounds(const RuleSet& rules);

// The points that a call scores on an ordinary hand in the standard game, with no exchange.
double ordinary_points(Contract contract);

struct Preference {
  const Maxim* maxim;
  Move move;
  Move over;
};

// Every maxim that holds under the view's rules, with every pair of `moves` of which it prefers
// one. The moves must be legal.
std::vector<Preference> preferences(const PlayerView& view, std::span<const Move> moves);

}  // namespace tric
