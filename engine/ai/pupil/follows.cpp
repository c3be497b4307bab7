#include <array>

#include "engine/ai/pupil/maxim.hpp"

namespace tric::pupil {
namespace {

MaybeAdvice win_with_the_lowest_that_will_do(const Situation& now) {
  if (now.winners().empty() || !now.has_last_word()) return {};
  const Card card = now.winners().first();
  return Advice{now.use(card),
                now.trick.size == seat_count - 1
                    ? msg("You play last, and {0} is enough to beat {1}.", card, now.card_to_beat())
                    : msg("{0} has no {1:of}, so a card higher than {2} would do no more.",
                          left_of(now.view.seat), card.suit(), card)};
}

MaybeAdvice try_the_second_best(const Situation& now) {
  const CardSet winners = now.winners();
  if (winners.size() < 2 || now.has_last_word()) return {};
  const Card card = winners.nth(winners.size() - 2);
  if (now.is_top(card)) return {};
  return Advice{now.use(card), msg("Your second-best card, {0}, beats {1}. Try it, and keep {2}.",
                                   card, now.card_to_beat(), winners.last())};
}

MaybeAdvice take_it_with_a_top_card(const Situation& now) {
  const CardSet tops = now.winners() & now.tops();
  if (tops.empty() || now.has_last_word()) return {};
  return Advice{now.use(tops.first()), msg("{0} beats {1}, and no higher card of the suit is out.",
                                           tops.first(), now.card_to_beat())};
}

MaybeAdvice hold_back_a_card_that_can_be_beaten(const Situation& now) {
  const CardSet winners = now.winners();
  if (winners.empty() || winners == now.choice || now.has_last_word() ||
      now.is_top(winners.last())) {
    return {};
  }
  return Advice{now.use(now.choice.first()),
                msg("{0} plays after you, and may beat {1} with {2}. Play low, and keep it.",
                    left_of(now.view.seat), winners.last(), now.out.in(now.trick.led()).last())};
}

MaybeAdvice lose_with_the_lowest(const Situation& now) {
  if (now.winners().any()) return {};
  return Advice{now.use(now.choice.first()),
                msg("You can't beat {0}, so play your lowest.", now.card_to_beat())};
}

}  // namespace

Maxims following_suit() {
  static constexpr std::array maxims{
      Maxim{Idea::win_cheaply, win_with_the_lowest_that_will_do},
      Maxim{Idea::finesse, try_the_second_best},
      Maxim{Idea::take_it_now, take_it_with_a_top_card},
      Maxim{Idea::duck, hold_back_a_card_that_can_be_beaten},
      Maxim{Idea::lose_cheaply, lose_with_the_lowest},
  };
  return maxims;
}

}  // namespace tric::pupil
