#include "engine/ideas/facts.hpp"

#include <algorithm>

#include "engine/ideas/call_count.hpp"
#include "engine/rules/equal_cards.hpp"

namespace tric {
namespace {

constexpr int most_over_an_honour = 2;
constexpr int real_danger = 2;

Occasion occasion_of(const PlayerView& view, const Trick& trick) {
  if (view.phase == Phase::contract) return Occasion::call;
  if (view.phase == Phase::exchange) return Occasion::gift;
  const bool losing = view.contract == Contract::no_tricks;
  if (view.phase != Phase::play) return losing ? Occasion::bury : Occasion::discard;
  if (trick.empty()) return losing ? Occasion::lead_to_lose : Occasion::lead;
  if (view.hand.in(trick.led()).any() || (view.hand & trumps(view.contract.value())).any()) {
    return losing ? Occasion::follow_to_lose : Occasion::follow;
  }
  return losing ? Occasion::shed : Occasion::throw_away;
}

template <typename Test>
CardSet those_of(CardSet cards, Test test) {
  CardSet found;
  for (const Card card : cards) {
    if (test(card)) found.add(card);
  }
  return found;
}

}  // namespace

std::string_view keyword(Occasion occasion) {
  constexpr std::array<std::string_view, all_occasions.size()> words{"call",
                                                                     "gift",
                                                                     "discard",
                                                                     "lead",
                                                                     "follow",
                                                                     "throw",
                                                                     "notricks-discard",
                                                                     "notricks-lead",
                                                                     "notricks-follow",
                                                                     "notricks-throw"};
  return words[static_cast<std::size_t>(occasion)];
}

Text title(Occasion occasion) {
  const std::array titles{msg("occasion|The call"),
                          msg("occasion|A gift"),
                          msg("occasion|The discard"),
                          msg("occasion|The lead"),
                          msg("occasion|Following suit, or trumping"),
                          msg("occasion|Throwing a card away"),
                          msg("No tricks: the discard"),
                          msg("No tricks: the lead"),
                          msg("No tricks: following suit"),
                          msg("No tricks: throwing a card away")};
  return titles[static_cast<std::size_t>(occasion)];
}

std::string_view keyword(Fact fact) {
  // clang-format off
  constexpr std::array words{
      "cards_left", "has_trumps", "trumps_held", "trumps_out", "trump_surplus", "top_trumps",
      "side_tops", "plays_last", "ruffing", "can_win", "can_lose", "balance", "later_calls",
      "suit_counts_most", "call_kind", "behind", "trump", "length", "out", "surplus", "share",
      "tops", "draws", "non_tops", "over_best", "over_second", "under_lowest", "spare_guards",
      "longer_suits", "suit_danger", "lackers", "ruffers", "winners", "height", "higher", "lower",
      "own_higher", "own_lower", "touching", "sequence", "solid", "top_trump", "danger", "wins",
      "sure", "lower_winners", "prizes", "out_of_reach", "trumps_thrown", "tops_thrown",
      "honours_thrown", "suits_thrown", "thrown_from_longest", "thrown_over_lower",
      "thrown_under_higher", "longest_kept", "shortest_kept", "guarded_kept", "dangerous_kept"};
  // clang-format on
  static_assert(words.size() == fact_count);
  return words[static_cast<std::size_t>(fact)];
}

Situation::Situation(const PlayerView& seen)
    : CardCount(seen), view(seen), occasion(occasion_of(seen, trick)) {
  if (occasion == Occasion::call) {
    note_call();
  } else {
    note_hand();
  }
  if (view.phase == Phase::discard || view.phase == Phase::give_back) prepare_discards();
}

Facts Situation::facts_of(const Move& move) const {
  Facts facts = common_;
  if (move.kind == Move::Kind::call) {
    facts.set(Fact::call_kind, static_cast<int>(kind_of_call(move.contract)));
    facts.set(Fact::behind, best_count_ - CallCount(view, move.contract).total());
  } else if (move.kind == Move::Kind::discard || move.kind == Move::Kind::give_back) {
    note_discard(facts, move.cards);
  } else if (move.kind != Move::Kind::stop) {
    note_suit(facts, move.card().suit());
    note_card(facts, move.card());
  }
  if (move.kind == Move::Kind::give) {
    const CardSet hoped = prizes(move.card(), move.receiver);
    facts.set(Fact::prizes, hoped.size());
    if (hoped.any()) facts.set(Fact::out_of_reach, higher_out(hoped.last()));
  }
  return facts;
}

std::vector<Facts> Situation::facts_of(std::span<const Move> moves) const {
  std::vector<Facts> found;
  found.reserve(moves.size());
  for (const Move& move : moves) found.push_back(facts_of(move));
  return found;
}

CardSet Situation::equals(Card card) const {
  return run_of(card, hand, dividers_in(out, trick, view.contract.value_or(Contract::no_trump)));
}

bool Situation::wins(Card card) const {
  return beats(card, trick.best(view.contract.value()), view.contract.value());
}

// A player who has not shown a void is taken to follow suit.
bool Situation::is_sure(Card card) const {
  if (!wins(card) || trick.size == seat_count - 1) return wins(card);
  const Seat next = left_of(view.seat);
  const bool follows = may_follow(next, trick.led());
  if (card.suit() != trick.led())
    return follows || ((out - lacks[next]) & CardSet::above(card)).empty();
  return follows ? higher_out(card) == 0 : !may_trump(next, card.suit());
}

// The others play two cards to each trick that a lower card ducks.
int Situation::danger(Card card, CardSet held) const {
  return lower_out(card) - 2 * (held & CardSet::below(card)).size();
}

Card Situation::most_exposed(Suit suit) const {
  Card worst = hand.in(suit).first();
  for (const Card card : hand.in(suit)) {
    if (danger(card, hand) > danger(worst, hand)) worst = card;
  }
  return worst;
}

CardSet Situation::prizes(Card gift, Seat receiver) const {
  CardSet reach = out;
  for (const Exchange& exchange : view.exchanges) {
    if (exchange.from != view.seat || !exchange.gave || !exchange.got) continue;
    if (exchange.to == receiver) {
      reach -= ruled_out_by(exchange, view.contract.value_or(Contract::no_trump), view.rules);
      reach |= out & CardSet::of(*exchange.gave);
    } else {
      reach.remove(*exchange.gave);
    }
  }
  return reach & CardSet::above(gift);
}

CardSet Situation::honours(CardSet cards) const { return cards & honours_; }

CardSet Situation::guarded(CardSet kept) const {
  return those_of(honours(kept), [&](Card card) {
    return (kept & CardSet::below(card)).size() >= higher_out(card);
  });
}

CardSet Situation::dangerous(CardSet kept) const {
  return those_of(kept, [&](Card card) { return danger(card, kept) >= real_danger; });
}

void Situation::note_call() {
  const std::vector<Move> calls = view.legal.list();
  const auto count = [&](const Move& call) { return CallCount(view, call.contract).total(); };
  // Suits come first, so one of them wins a tie.
  const Move best = std::ranges::max(calls, {}, count);
  best_count_ = count(best);
  common_.set(Fact::suit_counts_most, has_trumps(best.contract));
  if (exchange_follows(Contract::spades, view.rules))
    common_.set(Fact::balance, view.balance[view.seat]);
  if (!view.rules.contains(HouseRule::repeat_contracts))
    common_.set(Fact::later_calls, later_calls(view));
}

void Situation::note_hand() {
  const int held = (hand & trump_cards).size();
  common_.set(Fact::cards_left, hand.size());
  common_.set(Fact::has_trumps, trump_cards.any());
  common_.set(Fact::trumps_held, held);
  common_.set(Fact::trumps_out, trumps_out());
  if (trump_cards.any()) common_.set(Fact::trump_surplus, held - trumps_out());
  common_.set(Fact::top_trumps, (top_cards_ & trump_cards).size());
  common_.set(Fact::side_tops, (top_cards_ - trump_cards).size());
  if (trick.empty()) return;
  const CardSet winning = those_of(view.legal.cards, [&](Card card) { return wins(card); });
  common_.set(Fact::plays_last, trick.size == seat_count - 1);
  common_.set(Fact::ruffing, hand.in(trick.led()).empty());
  common_.set(Fact::can_win, winning.any());
  common_.set(Fact::can_lose, winning != view.legal.cards);
}

void Situation::note_suit(Facts& facts, Suit suit) const {
  const CardSet held = hand.in(suit);
  const int length = held.size();
  const int others = out.in(suit).size();
  const int top = top_cards_.in(suit).size();
  const bool is_trump = trump_cards.in(suit).any();
  facts.set(Fact::trump, is_trump);
  facts.set(Fact::length, length);
  facts.set(Fact::out, others);
  facts.set(Fact::surplus, length - others);
  facts.set(Fact::share, 2 * length - others);
  facts.set(Fact::tops, top);
  facts.set(Fact::draws, 2 * top - others);
  facts.set(Fact::non_tops, length - top);
  facts.set(Fact::over_best, higher_out(held.last()));
  if (length > 1) facts.set(Fact::over_second, higher_out(held.nth(length - 2)));
  facts.set(Fact::under_lowest, lower_out(held.first()));
  facts.set(Fact::spare_guards, length - 1 - higher_out(held.last()));
  facts.set(Fact::longer_suits, static_cast<int>(std::ranges::count_if(all_suits, [&](Suit other) {
              return (hand - trump_cards).in(other).size() > length;
            })));
  if (view.contract == Contract::no_tricks)
    facts.set(Fact::suit_danger, danger(most_exposed(suit), hand));
  if (view.phase != Phase::play) return;
  if (!trick.empty())
    return facts.set(Fact::winners, those_of(held, [&](Card card) { return wins(card); }).size());
  const Seat left = left_of(view.seat);
  const Seat right = right_of(view.seat);
  facts.set(Fact::lackers, int{!may_follow(left, suit)} + int{!may_follow(right, suit)});
  facts.set(Fact::ruffers, is_trump ? 0 : int{may_trump(left, suit)} + int{may_trump(right, suit)});
}

void Situation::note_card(Facts& facts, Card card) const {
  const CardSet run = equals(card);
  const CardSet above = hand & CardSet::above(run.last());
  const CardSet below = hand & CardSet::below(run.first());
  facts.set(Fact::height, lower_out(card));
  facts.set(Fact::higher, higher_out(card));
  facts.set(Fact::lower, lower_out(card));
  facts.set(Fact::own_higher, above.size());
  facts.set(Fact::own_lower, below.size());
  facts.set(Fact::touching, run.size());
  facts.set(Fact::sequence, above.empty() ? run.size() : 0);
  facts.set(Fact::solid, run.size() - higher_out(card));
  facts.set(Fact::top_trump, (top_cards_ & trump_cards).contains(card) && trumps_out() > 0);
  if (view.contract == Contract::no_tricks) facts.set(Fact::danger, danger(run.first(), hand));
  if (trick.empty()) return;
  facts.set(Fact::wins, wins(card));
  facts.set(Fact::sure, is_sure(card));
  if (!wins(card)) return;
  facts.set(Fact::lower_winners, those_of(below, [&](Card lower) { return wins(lower); }).size());
}

void Situation::prepare_discards() {
  const CardSet side = hand - trump_cards;
  int longest = 0;
  for (const Suit suit : all_suits) longest = std::max(longest, side.in(suit).size());
  longest_side_suits_ =
      those_of(side, [&](Card card) { return side.in(card.suit()).size() == longest; });
  honours_ = those_of(side, [&](Card card) { return higher_out(card) <= most_over_an_honour; });
  for (const Card card : side) runs_[static_cast<std::size_t>(card.index())] = equals(card);
}

void Situation::note_discard(Facts& facts, CardSet thrown) const {
  const CardSet kept = hand - thrown;
  const CardSet side = thrown - trump_cards;
  int longest = 0;
  int shortest = rank_count;
  int suits = 0;
  for (const Suit suit : all_suits) {
    if (trump_cards.in(suit).any()) continue;
    const int length = kept.in(suit).size();
    longest = std::max(longest, length);
    shortest = std::min(shortest, length);
    suits += int{thrown.in(suit).any()};
  }
  int over_lower = 0;
  int under_higher = 0;
  for (const Card card : side) {
    const CardSet run = runs_[static_cast<std::size_t>(card.index())];
    over_lower += int{(kept & CardSet::below(run.first())).any()};
    under_higher += int{(kept & CardSet::above(run.last())).any()};
  }
  facts.set(Fact::trumps_thrown, (thrown & trump_cards).size());
  facts.set(Fact::tops_thrown, (side & top_cards_).size());
  facts.set(Fact::honours_thrown, honours(thrown).size());
  facts.set(Fact::suits_thrown, suits);
  facts.set(Fact::thrown_from_longest, (side & longest_side_suits_).size());
  facts.set(Fact::thrown_over_lower, over_lower);
  facts.set(Fact::thrown_under_higher, under_higher);
  facts.set(Fact::longest_kept, longest);
  facts.set(Fact::shortest_kept, shortest);
  if (occasion == Occasion::bury) return facts.set(Fact::dangerous_kept, dangerous(kept).size());
  facts.set(Fact::guarded_kept, guarded(kept).size());
}

}  // namespace tric
