#include "engine/study/rule_book.hpp"

#include <utility>

#include "engine/study/guidance.hpp"

namespace tric {
namespace {

using Sentences = std::vector<Text>;

Sentences table_rule(const RuleSet& rules) {
  return {msg("Three play, each alone, with a pack of 52 in which aces are high."),
          msg("Each is dealt 16 cards, and keeps them hidden."),
          msg("The four left over lie face down as the kitty."),
          msg("A round goes in this order: {0}.", order_of_round(rules))};
}

Sentences trick_rule() {
  return {msg("One player leads a card, and the other two each add one, going to the left."),
          msg("Whoever wins the trick leads to the next, until all 16 are played.")};
}

Sentences quota_rule(const RuleSet& rules) {
  const auto [first, second, last] = rules.quotas;
  const Text moves = msg("After each round the deal passes one seat to the left.");
  if (rules.contains(HouseRule::dealer_calls)) {
    return {msg("The dealer is the caller."),
            msg("Tricks needed: {0} for the caller, {1} for the player on the caller's left, and "
                "{2} for the player on the caller's right.",
                first, second, last),
            moves};
  }
  return {
      msg("The caller sits on the dealer's left."),
      msg("Tricks needed: {0} for the caller, {1} for the third player, and {2} for the dealer.",
          first, second, last),
      moves};
}

Sentences contract_rule(const RuleSet& rules) {
  return {rules.contains(HouseRule::suits_only)
              ? msg("The caller names one of the four suits as trumps.")
              : msg("The caller names one of six contracts: a suit as trumps, No trump or No "
                    "tricks."),
          seen_at_call(rules) == hand_size
              ? msg("Everyone sees all their 16 cards before the call.")
              : msg("Until then each player sees only their first six cards."),
          rules.contains(HouseRule::repeat_contracts)
              ? msg("A player may call the same contract again.")
              : msg("A player calls each contract at most once a match.")};
}

Text exchange_time(const RuleSet& rules) {
  if (rules.contains(HouseRule::exchange_first)) {
    return msg("From round 2, cards are exchanged before the call, while no suit is trumps.");
  }
  return rules.contains(HouseRule::suits_only)
             ? msg("From round 2, cards are exchanged after the call.")
             : msg("From round 2, cards are exchanged after the call, if it names a trump suit.");
}

Sentences exchange_rule(const RuleSet& rules) {
  if (rules.contains(HouseRule::no_exchange)) return {description(HouseRule::no_exchange)};
  Sentences said{
      exchange_time(rules),
      msg("Whoever won points in the last round is up by that many, and whoever lost points is "
          "down."),
      msg("A player may give as many cards as they are up, one at a time, and may stop early."),
      msg("Nobody receives more cards than they are down."),
      rules.contains(HouseRule::gift_counts)
          ? msg("The receiver hands back their highest card of the gift's suit, which is the gift "
                "itself unless they hold a higher one.")
          : msg("The receiver hands back the highest card that they held in the gift's suit or, "
                "if they held none, the gift.")};
  if (!rules.contains(HouseRule::exchange_first)) {
    said.push_back(rules.contains(HouseRule::trump_returns_highest)
                       ? msg("That goes for a trump too.")
                       : msg("But for a trump, the receiver hands back any card that they like."));
  }
  said.push_back(msg("Of two who are up, the one with the higher quota in this round goes first."));
  if (rules.quotas[0] == rules.quotas[1] || rules.quotas[1] == rules.quotas[2]) {
    said.push_back(
        msg("Between equal quotas the order is the caller, and then round to the left."));
  }
  said.push_back(msg("Only the giver and the receiver see the cards."));
  return said;
}

Sentences kitty_rule(const RuleSet& rules) {
  return {rules.contains(HouseRule::discard_first)
              ? msg("The caller takes the kitty after discarding, and keeps all four cards.")
              : msg("The caller takes the kitty before discarding, and so holds 20 cards."),
          rules.contains(HouseRule::hidden_kitty) ? msg("Nobody else sees it.")
                                                  : msg("It is shown to everyone first.")};
}

Sentences discard_rule(const RuleSet& rules) {
  return {msg("The caller puts four cards away, face down, for the rest of the round."),
          rules.contains(HouseRule::discard_first)
              ? msg("Any of the 16 may go, trumps too.")
              : msg("Trumps and cards from the kitty may go too.")};
}

Sentences play_rule(const RuleSet& rules) {
  return {
      rules.contains(HouseRule::dealer_calls)
          ? msg("The player on the dealer's left leads to the first trick.")
          : msg("The caller leads to the first trick."),
      msg("You must play the suit led if you have it."),
      rules.contains(HouseRule::free_trumping)
          ? msg("If you have none, you may trump or throw a card away.")
          : msg("If you have none, you must play a trump; with no trump either, any card."),
      rules.contains(HouseRule::overtrump)
          ? msg("A trump that you play must beat those on the table, if you hold one that does.")
          : msg("A trump need not beat one that is on the table."),
      msg("The highest trump wins the trick or, with no trump in it, the highest card of the "
          "suit led.")};
}

Sentences no_trump_rule(const RuleSet& rules) {
  if (rules.contains(HouseRule::suits_only)) return {msg("Neither is played in this game.")};
  const bool exchange_as_usual =
      rules.contains(HouseRule::exchange_first) || rules.contains(HouseRule::no_exchange);
  const auto [first, second, last] = rules.quotas;
  return {
      exchange_as_usual ? msg("Neither has trumps.") : msg("Neither has trumps, nor an exchange."),
      msg("In No tricks you try to lose tricks."),
      msg("Its limits are {0} for the caller, {1} for the player on the caller's left, and {2} "
          "for the player on the caller's right.",
          last, second, first)};
}

Sentences points_rule(const RuleSet& rules) {
  const bool no_tricks = !rules.contains(HouseRule::suits_only);
  Sentences said{msg("Each trick over your quota wins a point, and each one short loses a point.")};
  if (no_tricks) {
    said.push_back(
        msg("In No tricks each trick under your limit wins a point, and each one over loses one."));
  }
  said.push_back(
      msg("The rounds of a match are a multiple of 3, up to {0}.", allowed_lengths(rules).back()));
  said.push_back(msg("After the last, the highest total wins, and a tie is a win for each."));
  if (rules.contains(HouseRule::twelve_wins)) {
    said.push_back(
        msg("But whoever takes 12 tricks or more wins the match alone as that round ends."));
    if (no_tricks) said.push_back(msg("Tricks taken in No tricks do not count for that."));
  }
  return said;
}

// Whether another of the rules leaves this one nothing to act on.
bool idle(HouseRule rule, const RuleSet& rules) {
  const bool no_gifts = rules.contains(HouseRule::no_exchange);
  if (rule == HouseRule::gift_counts) return no_gifts;
  return rule == HouseRule::trump_returns_highest &&
         (no_gifts || rules.contains(HouseRule::exchange_first));
}

}  // namespace

std::vector<RuleSection> rule_book(const RuleSet& rules) {
  std::vector<RuleSection> book;
  for (const Sentences& sentences :
       {table_rule(rules), trick_rule(), quota_rule(rules), contract_rule(rules),
        exchange_rule(rules), kitty_rule(rules), discard_rule(rules), play_rule(rules),
        no_trump_rule(rules), points_rule(rules)}) {
    const int number = static_cast<int>(book.size()) + 1;
    book.push_back({number, rule_title(number), sentences});
  }
  return book;
}

Text order_of_round(const RuleSet& rules) {
  std::vector parts{msg("contract"), msg("exchange"), msg("kitty"), msg("discard"), msg("play")};
  if (rules.contains(HouseRule::no_exchange)) parts[1] = {};
  if (rules.contains(HouseRule::exchange_first)) std::swap(parts[0], parts[1]);
  if (rules.contains(HouseRule::discard_first)) std::swap(parts[2], parts[3]);
  return joined(parts, " → ");
}

Text standard_instead(HouseRule rule) {
  switch (rule) {
    case HouseRule::free_trumping:
      return msg("In the standard game a player who can't follow suit must trump.");
    case HouseRule::overtrump: return msg("In the standard game a lower trump will do.");
    case HouseRule::gift_counts:
      return msg("In the standard game a high gift can fetch a lower card.");
    case HouseRule::trump_returns_highest:
      return msg("In the standard game the receiver of a trump hands back any card.");
    case HouseRule::hidden_kitty: return msg("In the standard game everyone sees it.");
    case HouseRule::discard_first:
      return msg("In the standard game the caller takes it first, and chooses among 20 cards.");
    case HouseRule::dealer_calls:
      return msg("In the standard game the player on the dealer's left both calls and leads.");
    case HouseRule::call_on_sixteen:
      return msg("In the standard game the call is made on the first six.");
    case HouseRule::exchange_first:
      return msg("In the standard game the exchange follows the call of a trump suit.");
    case HouseRule::no_exchange:
      return msg("In the standard game those who are up may trade cards with those who are down.");
    case HouseRule::suits_only: return msg("The standard game has No trump and No tricks as well.");
    case HouseRule::repeat_contracts:
      return msg("In the standard game a player calls each contract only once.");
    case HouseRule::twelve_wins:
      return msg("In the standard game only the totals after the last round count.");
  }
  return {};
}

std::vector<Text> differences(const RuleSet& rules) {
  std::vector<Text> found;
  if (rules.quotas != standard_quotas) {
    const auto [first, second, last] = rules.quotas;
    found.push_back(msg("The quotas are {0}, {1} and {2}, from the caller round to the left.",
                        first, second, last));
  }
  for (const HouseRule rule : all_house_rules) {
    if (!rules.contains(rule) || idle(rule, rules)) continue;
    found.push_back(rule == HouseRule::twelve_wins && rules.contains(HouseRule::suits_only)
                        ? msg("12 tricks win the match.")
                        : description(rule));
  }
  return found;
}

}  // namespace tric
