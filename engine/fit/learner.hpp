#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/ai/policy/play_out.hpp"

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
  // One decision of a practice round.
  struct Study {
    Chances shares{};  // what each choice counts for; 0 if it is not played out
    // The tricks that each leads to, if it has been played out.
    std::array<std::optional<PerSeat<int>>, max_choices> outcomes;
  };
  struct Practice {
    ImaginedRound table;
    // The play-out that followed the last choice is also that of the top choice here.
    std::optional<PerSeat<int>> foreseen;
  };

  void practise_batch(std::size_t rounds, double temperature);
  void take_turns(std::span<Practice* const> rounds, double temperature);
  Study plan_study(const Practice& round, const Choices& choices);

  Rng rng_;
  Model model_;  // the weights, rounded
  std::vector<RowInTraining> rows_;
  std::array<PerSeat<int>, batch_size> balances_;
};

}  // namespace tric::ai
