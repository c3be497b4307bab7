#include <array>

#include "engine/ai/pupil/maxim.hpp"

namespace tric::pupil {
namespace {

// Whoever may still receive more cards; of equals, the player on the left.
Seat receiver(const PlayerView& view) {
  const Seat left = left_of(view.seat);
  const Seat right = right_of(view.seat);
  if (view.legal.receivers.size() == 1) return view.legal.receivers.first();
  Allowance allowance{view.balance};
  for (const Exchange& exchange : view.exchanges) allowance.spend(exchange.from, exchange.to);
  return allowance.left[left] <= allowance.left[right] ? left : right;
}

// The cards that the receiver may hold. An answer was their highest of its suit.
CardSet within_reach(const Situation& now) {
  const Seat to = receiver(now.view);
  CardSet cards = now.out;
  for (const Exchange& exchange : now.view.exchanges) {
    if (exchange.from == now.view.seat && exchange.to == to && exchange.got) {
      cards -= CardSet::above(*exchange.got);
    }
  }
  return cards;
}

MaybeAdvice fish_for_a_missing_top(const Situation& now) {
  const CardSet reach = within_reach(now);
  const auto top_of = [&](Card card) { return now.out.in(card.suit()).last(); };
  const std::optional<Card> gift = pick(
      now.plain(),
      [&](Card card) { return !now.suit_has_top(card) && reach.contains(top_of(card)); },
      [&](Card card) { return -now.length(card); });
  if (!gift) return {};
  return Advice{Move::give(*gift, receiver(now.view)),
                msg("You lack {0}, and {1} may hold it. Fish with {2}: of such suits, it is in "
                    "your shortest.",
                    top_of(*gift), receiver(now.view), *gift)};
}

std::optional<Card> small_card_to_better(const Situation& now) {
  const CardSet reach = within_reach(now);
  return pick(
      now.plain(),
      [&](Card card) { return card.rank() <= ten && (reach & CardSet::above(card)).any(); },
      [&](Card card) { return now.higher_out(card); });
}

MaybeAdvice fish_for_a_better_card(const Situation& now) {
  const std::optional<Card> gift = small_card_to_better(now);
  if (!gift) return {};
  return Advice{Move::give(*gift, receiver(now.view)),
                msg("No missing top card is within reach, but {0} may hold something better than "
                    "{1}.",
                    receiver(now.view), *gift)};
}

MaybeAdvice stop_when_nothing_can_be_bettered(const Situation& now) {
  if (small_card_to_better(now)) return {};
  return Advice{Move::stop(),
                msg("No small card of yours can fetch a better one from {0}.", receiver(now.view))};
}

}  // namespace

Maxims giving() {
  static constexpr std::array maxims{
      Maxim{Idea::fish_for_top, fish_for_a_missing_top},
      Maxim{Idea::fish_for_top, fish_for_a_better_card},
      Maxim{Idea::stop_in_time, stop_when_nothing_can_be_bettered},
  };
  return maxims;
}

}  // namespace tric::pupil
