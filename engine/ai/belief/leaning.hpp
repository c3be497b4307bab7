#pragma once

#include <array>

#include "engine/ai/belief/dealer.hpp"

namespace tric::ai {

// A dealer that learns from the weights of its deals which cards belong on the left, and then puts
// them there more often. Fewer of its deals are wasted, and `fairness` undoes the bias.
class LeaningDealer {
 public:
  // With `aside_is_left`, the cards that are set aside count as on the left.
  LeaningDealer(CardSet cards, const PerPlace<int>& room, const Dealer::Odds& odds,
                bool aside_is_left);

  PerPlace<CardSet> deal(Rng& rng) const { return dealer_.deal(rng); }
  CardSet on_the_left(const PerPlace<CardSet>& places) const;
  // The chance of such a deal by the first odds, over its chance now.
  double fairness(CardSet left) const;

  // The weight, above zero, includes the fairness.
  void note(CardSet left, double weight);
  // Leans by what was noted since the last time.
  void lean();

 private:
  // Some deals, and the sum of their weights' logarithms.
  struct Tally {
    double deals = 0;
    double bits = 0;
  };

  CardSet cards_;
  PerPlace<int> room_;
  Dealer::Odds odds_;
  bool aside_is_left_;
  Dealer dealer_;
  double first_ways_;
  std::array<double, 64> leanings_{};  // by card: its odds for the left are multiplied so
  Tally all_;
  std::array<Tally, 64> when_left_{};
};

}  // namespace tric::ai
