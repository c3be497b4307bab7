#include "engine/ai/belief/leaning.hpp"

#include <cmath>
#include <utility>

namespace tric::ai {
namespace {

// Few deals say little: it is as if so many more had shown that no card matters.
constexpr double sceptical_deals = 16;

// Straight between the powers of two. That will do here, and is alike on every machine.
double rough_log2(double value) {
  int exponent = 0;
  const double fraction = std::frexp(value, &exponent);
  return exponent + 2 * fraction - 2;
}

double rough_exp2(double bits) {
  const double whole = std::floor(bits);
  return std::ldexp(1 + bits - whole, static_cast<int>(whole));
}

}  // namespace

LeaningDealer::LeaningDealer(CardSet cards, const PerPlace<int>& room, const Dealer::Odds& odds,
                             bool aside_is_left)
    : cards_(cards),
      room_(room),
      odds_(odds),
      aside_is_left_(aside_is_left),
      dealer_(cards, room, odds),
      first_ways_(dealer_.ways()) {
  leanings_.fill(1);
}

CardSet LeaningDealer::on_the_left(const PerPlace<CardSet>& places) const {
  return aside_is_left_ ? places[0] | places[aside] : places[0];
}

double LeaningDealer::fairness(CardSet left) const {
  double tilt = first_ways_;
  for (const Card card : left) tilt *= leanings_[static_cast<std::size_t>(card.index())];
  return dealer_.ways() / tilt;
}

void LeaningDealer::note(CardSet left, double weight) {
  const double bits = rough_log2(weight);
  const auto add = [bits](Tally& tally) { tally = {tally.deals + 1, tally.bits + bits}; };
  add(all_);
  for (const Card card : left) add(when_left_[static_cast<std::size_t>(card.index())]);
}

// A regression of the weight's logarithm on each card's place.
void LeaningDealer::lean() {
  const Tally all = std::exchange(all_, {});
  for (const Card card : cards_) {
    const auto index = static_cast<std::size_t>(card.index());
    const Tally left = std::exchange(when_left_[index], {});
    const double share = left.deals / all.deals;
    const double factor =
        rough_exp2((left.bits - share * all.bits) / (left.deals * (1 - share) + sceptical_deals));
    leanings_[index] *= factor;
    odds_[index][0] *= factor;
    if (aside_is_left_) odds_[index][aside] *= factor;
  }
  dealer_ = Dealer(cards_, room_, odds_);
}

}  // namespace tric::ai
