#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/ai/policy/policy.hpp"

namespace tric::ai {

// One row of weights while it is being fitted.
struct RowInTraining {
  std::array<float, hidden_units> weights{};
  std::array<float, hidden_units> slope{};  // of the points, summed since the last step
  float usual_square = 0;                   // of the slope
  bool touched = false;
};

// Improves the policy by self-play. At every decision of a practice round each likely choice is
// played out on the true cards, and the scores move toward the choices that did better.
class Learner {
 public:
  explicit Learner(std::uint64_t seed);

  // Plays some rounds, and then takes one step. `progress` runs from 0 to 1 over the whole fit.
  void practise(int rounds, double progress);
  const Model& model() const { return model_; }

 private:
  // For each choice, the tricks that it leads to, if it has been played out.
  using Outcomes = std::array<std::optional<PerSeat<int>>, max_choices>;

  void practise_round(double temperature);
  void study(const ImaginedRound& table, const Choices& choices, double temperature,
             Outcomes& outcomes);

  Rng rng_;
  Model model_;  // the weights, rounded
  std::vector<RowInTraining> rows_;
  PerSeat<int> balance_;
};

}  // namespace tric::ai
