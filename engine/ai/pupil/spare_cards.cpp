#include <array>

#include "engine/ai/pupil/maxim.hpp"

// Which card to part with: in the discard, in answer to a trump, and when you can't follow suit.
namespace tric::pupil {
namespace {

// A suit is hopeless if its best card has fewer guards than there are higher cards out.
Text hopeless(const Situation& now, Card card) {
  const Card best = now.suit_of(card).last();
  return msg(
      "{0} has too few guards (small cards beside it: {1}; higher cards out: {2}), so its "
      "suit can go.",
      best, now.length(best) - 1, now.higher_out(best));
}

MaybeAdvice empty_the_shortest_hopeless_suit(const Situation& now) {
  const std::optional<Card> spare = pick(
      now.plain(), [&](Card card) { return now.spare_guards(card) < 0; },
      [&](Card card) { return -now.length(card); });
  if (!spare) return {};
  return Advice{now.use(*spare), hopeless(now, *spare)};
}

MaybeAdvice shorten_the_shortest_suit(const Situation& now) {
  const std::optional<Card> spare = pick(
      now.plain(), [](Card card) { return card.rank() <= ten; },
      [&](Card card) { return -now.length(card); });
  if (!spare) return {};
  return Advice{now.use(*spare),
                msg("{0:title}: outside trumps, your shortest suit with a small card to spare.",
                    spare->suit())};
}

MaybeAdvice trump_with_the_lowest_that_will_do(const Situation& now) {
  if (now.trick.empty() || now.winners().empty()) return {};
  const Card trump = now.winners().first();
  return Advice{now.use(trump),
                msg("{0} is your lowest trump that beats {1}.", trump, now.card_to_beat())};
}

MaybeAdvice throw_from_a_hopeless_suit(const Situation& now) {
  const std::optional<Card> spare =
      lowest(now.plain(), [&](Card card) { return now.spare_guards(card) < 0; });
  if (!spare) return {};
  return Advice{now.use(*spare), hopeless(now, *spare)};
}

MaybeAdvice throw_a_card_that_guards_nothing(const Situation& now) {
  const std::optional<Card> spare = pick(
      now.plain(), [&](Card card) { return !now.is_top(card) && now.spare_guards(card) > 0; },
      [&](Card card) { return now.higher_out(card); });
  if (!spare) return {};
  return Advice{now.use(*spare),
                msg("{0} does not need {1} as a guard.", now.suit_of(*spare).last(), *spare)};
}

MaybeAdvice part_with_the_lowest(const Situation& now) {
  const Card spare = lowest(now.plain().any() ? now.plain() : now.choice, any_card).value();
  return Advice{now.use(spare), msg("{0} is the least card that you can part with.", spare)};
}

}  // namespace

Maxims discarding_with_trumps() {
  static constexpr std::array maxims{
      Maxim{Idea::make_void, empty_the_shortest_hopeless_suit},
      Maxim{Idea::make_void, shorten_the_shortest_suit},
      Maxim{Idea::lose_cheaply, part_with_the_lowest},
  };
  return maxims;
}

Maxims throwing() {
  static constexpr std::array maxims{
      Maxim{Idea::win_cheaply, trump_with_the_lowest_that_will_do},
      Maxim{Idea::keep_guard, throw_from_a_hopeless_suit},
      Maxim{Idea::keep_guard, throw_a_card_that_guards_nothing},
      Maxim{Idea::lose_cheaply, part_with_the_lowest},
  };
  return maxims;
}

}  // namespace tric::pupil
