#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ai/belief_check.hpp"
#include "tool/bots/loss_groups.hpp"

// What is kept of an audit: enough to price any group in it, also one that only another audit has.
namespace tric {

// In points a round: what its decisions lose or, in an audit of differences, what they lose beyond
// the other player's moves.
struct Price {
  int decisions = 0;
  double cost = 0;
  double variance = 0;  // of the cost
};
// Half the width of the 95% range of the difference between two prices.
double ci95_between(const Price& one, const Price& other);

struct BeliefTally {
  int decisions = 0;   // whose replies had beliefs
  int impossible = 0;  // of those, with one that the view rules out
  BeliefScore score;
};

struct AuditFigures {
  // The decisions that have just these traits.
  struct Cell {
    std::vector<Trait> traits;
    int decisions = 0;
    double cost = 0;  // these two are sums
    double squares = 0;
  };

  std::string versus;  // these two are empty if none was named
  std::string field;
  Text game;
  std::uint64_t seed = 0;
  int matches = 0;
  int rounds = 0;  // in all
  std::vector<Cell> cells;
  BeliefTally beliefs;

  void count(std::span<const GradedChoice> choices, Audited audited);
  // With no traits, that of all the decisions.
  Price price_of(const std::vector<Trait>& traits) const;
  // Whether both priced the same thing against the same opponents.
  bool comparable(const AuditFigures& other) const;
};

// As an object with the keys of the command's groups.
std::string traits_to_json(const std::vector<Trait>& traits);
std::string figures_to_json(const AuditFigures& figures);
// Each gives nothing for any other text.
std::optional<std::vector<Trait>> traits_from_json(std::string_view text);
std::optional<AuditFigures> figures_from_json(std::string_view text);

}  // namespace tric
