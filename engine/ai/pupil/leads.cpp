#include <array>
#include <utility>

#include "engine/ai/pupil/maxim.hpp"

namespace tric::pupil {
namespace {

MaybeAdvice draw_trumps_from_strength(const Situation& now) {
  const CardSet held = now.hand & now.trump_cards;
  const CardSet tops = now.tops() & held;
  const int out = now.trumps_out();
  if (tops.empty() || out == 0) return {};
  const auto because = [&](const Text& reason) {
    return Advice{now.use(tops.first()), joined({msg("Trumps out: {0}.", out), reason})};
  };
  if (tops == held) return because(msg("You hold only top trumps, so lead one."));
  if (2 * tops.size() >= out) {
    return because(msg("At two a trick, your top trumps ({0}) can draw them all.", tops));
  }
  if (held.size() >= out && now.both_may_follow(tops.first())) {
    return because(msg("You hold {0}, and {1} can draw two for one.", held.size(), tops.first()));
  }
  return {};
}

MaybeAdvice lead_into_a_void(const Situation& now) {
  const Seat left = left_of(now.view.seat);
  const Seat right = right_of(now.view.seat);
  const std::optional<Card> lead = lowest(now.plain() - now.tops(), [&](Card card) {
    return now.may_trump(left, card.suit()) || now.may_trump(right, card.suit());
  });
  if (!lead) return {};
  return Advice{now.use(*lead),
                msg("{0} has no {1:of} and may hold a trump. Let it be spent on {2}.",
                    now.may_trump(left, lead->suit()) ? left : right, lead->suit(), *lead)};
}

MaybeAdvice run_a_suit_that_you_hold_half_of(const Situation& now) {
  const std::optional<Card> lead = pick(
      now.plain() & now.tops(), [&](Card card) { return now.length(card) >= now.suit_out(card); },
      [&](Card card) { return -now.suit_out(card); });
  if (!lead) return {};
  return Advice{now.use(*lead),
                joined({now.suit_count(*lead),
                        msg("At least half are yours, so run the suit from the top.")})};
}

// More than your share is more than half as many as are out. Two cards are touching if no card
// that is out lies between them.
MaybeAdvice drive_out_with_touching_cards(const Situation& now) {
  const auto next_down = [&](Card card) { return now.hand & CardSet::below(card); };
  const auto fits = [&](Card card) {
    return !now.suit_has_top(card) && 2 * now.length(card) > now.suit_out(card) &&
           next_down(card).any() && now.higher_out(next_down(card).last()) == now.higher_out(card);
  };
  const std::optional<Card> lead = pick(
      now.plain(), fits, [&](Card card) { return std::pair(-now.suit_out(card), card.rank()); });
  if (!lead) return {};
  return Advice{now.use(*lead),
                joined({now.suit_count(*lead),
                        msg("Lead {0} to force out a higher card; {1} then takes its place.", *lead,
                            next_down(*lead).last())})};
}

// Of the suits that have no top card, the one whose best has the most higher cards out.
std::optional<Card> lowest_of_the_weakest_suit(const Situation& now) {
  return pick(
      now.choice, [&](Card card) { return !now.suit_has_top(card); },
      [&](Card card) { return now.higher_out(now.suit_of(card).last()); });
}

MaybeAdvice let_top_cards_wait(const Situation& now) {
  const std::optional<Card> lead = lowest_of_the_weakest_suit(now);
  if (!lead || now.tops().empty()) return {};
  return Advice{now.use(*lead),
                msg("Your top cards ({0}) can wait. Give up the lead with {1}, from your weakest "
                    "suit.",
                    now.tops(), *lead)};
}

MaybeAdvice give_up_the_lead(const Situation& now) {
  if (now.tops().any()) return {};
  const Card lead = lowest_of_the_weakest_suit(now).value();
  return Advice{
      now.use(lead),
      msg("You have no top card. Give up the lead with {0}, from your weakest suit.", lead)};
}

MaybeAdvice lead_the_top_of_the_longest_suit(const Situation& now) {
  const std::optional<Card> lead =
      pick(now.tops(), any_card, [&](Card card) { return now.length(card); });
  if (!lead) return {};
  return Advice{now.use(*lead),
                msg("Of your suits that have a top card, that of {0} is the longest.", *lead)};
}

}  // namespace

Maxims leading() {
  static constexpr std::array maxims{
      Maxim{Idea::draw_trumps, draw_trumps_from_strength},
      Maxim{Idea::force_ruff, lead_into_a_void},
      Maxim{Idea::establish, run_a_suit_that_you_hold_half_of},
      Maxim{Idea::drive_out, drive_out_with_touching_cards},
      Maxim{Idea::keep_control, let_top_cards_wait},
      Maxim{Idea::throw_in, give_up_the_lead},
      Maxim{Idea::establish, lead_the_top_of_the_longest_suit},
  };
  return maxims;
}

}  // namespace tric::pupil
