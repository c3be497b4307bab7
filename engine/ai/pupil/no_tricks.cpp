#include <array>
#include <utility>

#include "engine/ai/pupil/maxim.hpp"

namespace tric::pupil {
namespace {

MaybeAdvice clear_the_shortest_suit(const Situation& now) {
  const std::optional<Card> lead = pick(
      now.choice, [&](Card card) { return now.both_may_follow(card); },
      [&](Card card) { return -now.length(card); });
  if (!lead) return {};
  return Advice{
      now.use(*lead),
      joined({now.suit_count(*lead), msg("It is your shortest suit in which both may follow.")})};
}

MaybeAdvice lead_what_is_hardest_to_duck(const Situation& now) {
  const std::optional<Card> lead =
      pick(now.choice - now.tops(), any_card, [&](Card card) { return -now.lower_out(card); });
  if (!lead) return {};
  return Advice{now.use(*lead),
                msg("Cards out below {0}: {1}. No card of yours that can lose has fewer.", *lead,
                    now.lower_out(*lead))};
}

MaybeAdvice lead_a_winner_if_all_are(const Situation& now) {
  if (now.tops() != now.hand) return {};
  return Advice{now.use(now.choice.last()),
                msg("All your cards are top cards, so the tricks that are left are yours.")};
}

MaybeAdvice play_the_highest_that_loses(const Situation& now) {
  const CardSet losers = now.choice - now.winners();
  if (!now.follows_suit() || losers.empty()) return {};
  return Advice{now.use(losers.last()),
                msg("{0} is your highest card under {1}.", losers.last(), now.card_to_beat())};
}

MaybeAdvice win_with_the_highest(const Situation& now) {
  if (now.winners() != now.choice || !now.has_last_word()) return {};
  return Advice{now.use(now.choice.last()),
                msg("You must beat {0}, and nobody can beat you, so be rid of {1}.",
                    now.card_to_beat(), now.choice.last())};
}

MaybeAdvice go_over_with_the_second_lowest(const Situation& now) {
  if (now.winners() != now.choice || now.has_last_word()) return {};
  const Card card = now.choice.nth(1);
  return Advice{now.use(card),
                msg("You must beat {0}. Play {1}, and keep {2} to lose a trick with later.",
                    now.card_to_beat(), card, now.choice.first())};
}

// A card's danger is the lower cards out, less two for each lower card of your own: the others play
// two cards to each trick that you duck.
MaybeAdvice part_with_the_top_of_the_dangerous_suit(const Situation& now) {
  if (!now.trick.empty() && now.follows_suit()) return {};
  const auto own_lower = [&](Card card) { return (now.hand & CardSet::below(card)).size(); };
  const Card exposed = pick(now.choice, any_card, [&](Card card) {
                         return std::pair(now.lower_out(card) - 2 * own_lower(card),
                                          now.suit_of(card).last().rank());
                       }).value();
  return Advice{now.use(now.suit_of(exposed).last()),
                msg("{0} is in most danger (lower cards out: {1}; of your own: {2}), so its suit "
                    "goes, from the top.",
                    exposed, now.lower_out(exposed), own_lower(exposed))};
}

}  // namespace

Maxims leading_in_no_tricks() {
  static constexpr std::array maxims{
      Maxim{Idea::clear_suit, clear_the_shortest_suit},
      Maxim{Idea::smoke_out, lead_what_is_hardest_to_duck},
      Maxim{Idea::win_high, lead_a_winner_if_all_are},
  };
  return maxims;
}

Maxims following_in_no_tricks() {
  static constexpr std::array maxims{
      Maxim{Idea::duck_under, play_the_highest_that_loses},
      Maxim{Idea::win_high, win_with_the_highest},
      Maxim{Idea::keep_exit, go_over_with_the_second_lowest},
      Maxim{Idea::shed_danger, part_with_the_top_of_the_dangerous_suit},
  };
  return maxims;
}

Maxims discarding_in_no_tricks() {
  static constexpr std::array maxims{
      Maxim{Idea::bury_danger, part_with_the_top_of_the_dangerous_suit},
  };
  return maxims;
}

}  // namespace tric::pupil
