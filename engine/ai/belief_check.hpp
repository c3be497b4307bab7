#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/ai/belief/whereabouts.hpp"
#include "engine/game/decision.hpp"

// Holds an outside bot's beliefs to its view, and to the truth.
namespace tric {

struct ImpossibleBelief {
  Card card;
  Text why;  // whole sentences
};

// Those that the view alone rules out, in the order of sorted().
std::vector<ImpossibleBelief> impossible_beliefs(const PlayerView& view,
                                                 std::span<const Guess> beliefs);

// Brier scores, summed over the unseen cards that a bot named: for each, the squared errors of its
// chances for the three hands and for none. Lower is better.
struct BeliefScore {
  std::int64_t cards = 0;
  double bot = 0;
  double rules = 0;  // of deals that fit the view, with no inference
  double expert = 0;

  BeliefScore& operator+=(const BeliefScore& other);
  double mean(double BeliefScore::*whose) const {
    return cards > 0 ? this->*whose / static_cast<double>(cards) : 0;
  }
};

class BeliefJudge {
 public:
  // It samples for a few milliseconds. Throws Error if no deal fits the view.
  explicit BeliefJudge(const PlayerView& view);

  BeliefScore score(std::span<const Guess> beliefs, const PerSeat<CardSet>& true_hands) const;

 private:
  CardSet unseen_;
  ai::Whereabouts rules_;
  ai::Whereabouts expert_;
};

}  // namespace tric
