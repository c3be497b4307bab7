#include "tests/tool/app/twin_deals.hpp"

#include <algorithm>

#include "engine/game/card_play.hpp"

namespace tric::test {
namespace {

using Swaps = std::vector<std::pair<Card, Card>>;

CardSet swapped(CardSet cards, const Swaps& swaps) {
  for (const auto& [one, other] : swaps) {
    if (cards.contains(one) != cards.contains(other)) cards ^= CardSet{one, other};
  }
  return cards;
}

// Without the two highest of each suit, so that an exchange seldom brings a difference to light.
CardSet below_the_top(CardSet hand) {
  for (const Suit suit : all_suits) {
    for (int card = 0; card < 2 && hand.in(suit).any(); ++card) hand.remove(hand.in(suit).last());
  }
  return hand;
}

class ScriptedOpponent : public Player {
 public:
  explicit ScriptedOpponent(Swaps swaps) : swaps_(std::move(swaps)) {}

  Decision decide(const PlayerView& view, const Thinking& /*thinking*/) override {
    // Its reasoning gives its whole hand away, as a real player's may.
    const Move move = choose(view);
    const std::string hand = to_string(view.hand);
    Decision decision{.move = move,
                      .why = make_text("{0}", "", {view.hand}),
                      .log = hand,
                      .columns = {{hand.substr(0, 40), {{move, hand.substr(hand.size() / 2)}}}},
                      .line = {move}};
    for (const Card card : CardSet::pack() - view.hand) {
      decision.beliefs.push_back({card, {{0.3, 0.3, 0.3}}});
    }
    for (const Card card : view.hand) decision.line.push_back(Move::play(card));
    return decision;
  }

 private:
  Move choose(const PlayerView& view) const {
    if (view.phase == Phase::contract) return Move::call(view.legal.contracts.first());
    CardSet both = view.legal.cards;
    for (const auto& [one, other] : swaps_) both -= CardSet{one, other};
    if (view.phase == Phase::play) {
      CardPlay twin{.trick = view.tricks().back(), .contract = *view.contract, .rules = view.rules};
      twin.hands[view.seat] = swapped(view.hand, swaps_);
      both &= twin.legal();
    }
    if (view.phase == Phase::discard) return Move::discard(discards(view.hand, both));
    // From the longest suit, as one that runs out shows where the matches differ.
    CardSet longest;
    for (const Suit suit : all_suits) {
      if (both.in(suit).size() > longest.size()) longest = both.in(suit);
    }
    const Card card = (longest.any() ? longest : view.legal.cards).last();
    if (view.phase == Phase::exchange) return Move::give(card, view.legal.receivers.first());
    return view.phase == Phase::play ? Move::play(card) : Move::give_back(card);
  }

  // One of them differs between the matches.
  CardSet discards(CardSet hand, CardSet both) const {
    CardSet cards;
    for (const auto& [one, other] : swaps_) {
      if (cards.empty() && hand.contains(one) != hand.contains(other))
        cards = hand & CardSet{one, other};
    }
    while (cards.size() < kitty_size) cards.add((both - cards).first());
    return cards;
  }

  Swaps swaps_;
};

}  // namespace

TwinDeals::TwinDeals(std::uint64_t seed, RuleSet rules, bool shared) {
  Rng rng(seed);
  const Seat viewer = all_seats.at(static_cast<std::size_t>(rng.below(seat_count)));
  const Seat opponent = right_of(viewer);
  humans = shared ? SeatSet{viewer, left_of(viewer)} : SeatSet{viewer};
  Setup setup{.rounds = 3, .rules = rules, .first_round = 2};
  // With two humans only the kitty can differ, so the opponent calls, and nobody else sees it.
  const Seat caller = shared ? opponent : left_of(viewer, rng.below(seat_count));
  setup.first_dealer = dealer_for(caller, rules);
  if (shared) setup.rules.house.add(HouseRule::hidden_kitty);
  setup.balance[opponent] = 1;
  setup.balance[left_of(viewer, rng.below(2))] = -1;

  const Deal deal = shuffled_deal(rng);
  CardSet one = below_the_top(deal.hands[opponent]);
  CardSet other = shared ? deal.kitty() : below_the_top(deal.hands[left_of(viewer)]);
  while (swaps.size() < 3) {
    const Card second = rng.draw(other, 1).first();
    swaps.emplace_back(rng.draw(one, 1).first(), second);
  }
  Deal twin;
  for (const Seat seat : all_seats) {
    twin.hands[seat] = swapped(deal.hands[seat], swaps);
    twin.first_six[seat] = swapped(deal.first_six[seat], swaps);
  }
  for (Record& record : records) {
    for (const Seat seat : all_seats)
      record.players[seat].kind = humans.contains(seat) ? "human" : "novice";
    record.seed = rng.next() >> 32U;
    record.date = Date{1'700'000'000};
    record.history = History(setup);
    record.history.append(&record == records.data() ? deal : twin);
  }
}

PlayerMaker TwinDeals::opponents() const {
  return [pairs = swaps](const PlayerSpec&) { return std::make_unique<ScriptedOpponent>(pairs); };
}

}  // namespace tric::test
