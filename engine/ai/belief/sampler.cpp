#include "engine/ai/belief/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/ai/belief/discards.hpp"
#include "engine/ai/belief/reading.hpp"
#include "engine/ai/turn.hpp"
#include "engine/solver/parallel.hpp"
#include "engine/text/error.hpp"

namespace tric::ai {
namespace {

// Beside other cards, that a seat has gained one that it lacked.
constexpr double doubtful_odds = 0.15;
// A gift is usually the giver's lowest card of a suit whose ace they lack.
constexpr double giver_odds = 0.35;

double from_hundredths(int value) { return value > 0 ? value / 100.0 : 1; }

void weigh_exchanges(const Figures& figures, const PlayerView& view, const Knowledge& known,
                     Dealer::Odds& odds) {
  const CardSet plain = known.unseen - exchange_trumps(known.now.play.contract, view.rules);
  const auto scale = [&](Card card, Seat seat, double factor) {
    odds[static_cast<std::size_t>(card.index())][known.place_of(seat)] *= factor;
  };
  int hidden = 0;
  Exchange between_others;
  CardSet unlikely;
  for (const Exchange& exchange : view.exchanges) {
    if (!exchange.involves(view.seat)) {
      ++hidden;
      between_others = exchange;
    } else if (exchange.to == view.seat && exchange.gave) {
      const CardSet telling =
          CardSet::below(*exchange.gave) | CardSet{Card(exchange.gave->suit(), ace)};
      for (const Card card : (telling & plain) - unlikely) scale(card, exchange.from, giver_odds);
      unlikely |= telling;
    }
  }
  if (hidden == 0) return;
  for (const Card card : plain) {
    const double root =
        std::sqrt(from_hundredths(figures.exchange_odds[Figures::exchange_index(hidden, card)]));
    scale(card, between_others.from, root);
    scale(card, between_others.to, 1 / root);
  }
}

// How the call multiplies the odds that the caller holds a card. The table is for calls on six
// cards. One on sixteen says more: the odds are then about their square.
double call_odds(const Figures& figures, const ImaginedRound& round, Card card) {
  const double odds = from_hundredths(
      figures.call_odds[Figures::call_index(round.play.contract, round.open.size(), card)]);
  return seen_at_call(round.play.rules) == first_seen ? odds : odds * odds;
}

// The cards that the wishes put in one hand.
CardSet wished_for(Seat seat, std::span<const Wish> wishes) {
  CardSet cards;
  for (const Wish& wish : wishes) {
    if (wish.seat() == seat && !wish.allows(wish.cards().size() - 1) && !wish.allows(0)) {
      cards |= wish.cards();
    }
  }
  return cards;
}

PerSeat<CardSet> kept_out_by(std::span<const Wish> wishes) {
  PerSeat<CardSet> cards;
  for (const Seat seat : all_seats) {
    cards[seat] = wished_for(left_of(seat), wishes) | wished_for(right_of(seat), wishes);
  }
  for (const Wish& wish : wishes) {
    if (wish.allows(0) && !wish.allows(1)) cards[wish.seat()] |= wish.cards();
  }
  return cards;
}

PerPlace<CardSet> barred_with(std::span<const Wish> wishes, const Knowledge& known) {
  const PerSeat<CardSet> out = kept_out_by(wishes);
  PerPlace<CardSet> barred = known.barred;
  barred[0] |= out[known.opponent(0)];
  barred[1] |= out[known.opponent(1)] & (known.own_unseen > 0 ? out[known.seat] : CardSet::pack());
  for (const Seat seat : all_seats) barred[aside] |= wished_for(seat, wishes);
  return barred;
}

bool reads(Inference inference, Inferences inferences, const PlayerView& view) {
  return inferences.contains(inference) && applies(inference, view);
}

PerSeat<CardOdds> habits_in(std::span<const Card> plays, const Knowledge& known) {
  PerSeat<CardOdds> habits;
  for (const Seat seat : {known.opponent(0), known.opponent(1)}) {
    habits[seat] = odds_from_habits(seat, known, plays);
  }
  return habits;
}

LeaningDealer weighted_dealer(const Figures& figures, const PlayerView& view,
                              const Knowledge& known, const PerPlace<CardSet>& barred,
                              Inferences inferences, const PerSeat<CardOdds>& habits) {
  Dealer::Odds odds;
  odds.fill({1, 1, 1});
  if (inferences.contains(Inference::exchange)) weigh_exchanges(figures, view, known, odds);
  const bool reads_call = reads(Inference::call, inferences, view);
  const bool reads_discard = reads(Inference::discard, inferences, view);
  for (const Card card : known.unseen) {
    const auto index = static_cast<std::size_t>(card.index());
    PerPlace<double>& of_card = odds[index];
    for (std::size_t place = 0; place < aside; ++place) {
      const Seat seat = known.opponent(place);
      double habit = habits[seat][index];
      if (known.doubts[seat].cards.contains(card)) of_card[place] *= doubtful_odds;
      if (seat == view.caller) {
        if (reads_call && !view.kitty.contains(card)) {
          of_card[place] *= call_odds(figures, known.now, card);
        }
        if (reads_discard) of_card[place] *= kept_or_discarded(std::exchange(habit, 1));
        if (!known.kitty_aside) of_card[aside] = of_card[place];
      }
      of_card[place] *= habit;
    }
    for (std::size_t place = 0; place < of_card.size(); ++place) {
      if (barred[place].contains(card)) of_card[place] = 0;
    }
  }
  // Before the call the seat's own unseen cards are dealt with the right-hand opponent's.
  PerPlace<int> room = known.room;
  room[1] += known.own_unseen;
  return {known.unseen, room, odds, !known.kitty_aside && known.opponent(0) == view.caller};
}

}  // namespace

bool applies(Inference inference, const PlayerView& view) {
  const bool others_call = view.contract && view.caller != view.seat && !view.is_position();
  switch (inference) {
    case Inference::call:
      // It had a choice if another contract is still open.
      return others_call && !open_contracts(view.used[view.caller], view.rules).empty();
    case Inference::exchange:
      return std::any_of(view.exchanges.begin(), view.exchanges.end(),
                         [&](const Exchange& exchange) { return exchange.from != view.seat; });
    case Inference::discard: return others_call && view.phase >= Phase::play;
    case Inference::plays: break;
  }
  return view.plays.size() > (view.leader == view.seat ? 1U : 0U);
}

Sampler::Sampler(const Model& model, const PlayerView& view, Inferences inferences,
                 std::span<const Wish> wishes)
    : model_(model),
      view_(view),
      known_(view),
      wishes_(wishes.begin(), wishes.end()),
      unwished_(kept_out_by(wishes)),
      barred_(barred_with(wishes, known_)),
      reads_discard_(reads(Inference::discard, inferences, view)),
      reads_plays_(reads(Inference::plays, inferences, view)),
      habits_(habits_in(std::span(view.plays).first(reads_plays_ ? view.plays.size() : 0), known_)),
      dealer_(weighted_dealer(model.figures, view, known_, barred_, inferences, habits_)),
      rng_(mix_seed(view.seed, wishes.empty() ? 1 : 0)) {}

bool Sampler::within_doubts(const SampledDeal& deal) const {
  for (std::size_t place = 0; place < aside; ++place) {
    const Seat seat = known_.opponent(place);
    const Doubt& doubt = known_.doubts[seat];
    CardSet held = deal.hands[seat] | known_.opening.play.hands[seat];
    if (seat == view_.caller) held |= deal.discards;
    if (doubt.cards.any() && (held & doubt.cards).size() > doubt.most) return false;
  }
  return true;
}

// Before a call on six cards, takes the seat's other ten from those that were dealt with the
// right-hand opponent's. The weight makes up for the draws that the wishes rule out.
CardSet Sampler::own_unseen(CardSet& shared, double& weight) {
  if (wishes_.empty() || known_.own_unseen == 0) return rng_.draw(shared, known_.own_unseen);
  CardSet own = shared & unwished_[known_.opponent(1)];
  CardSet open = shared - own - unwished_[view_.seat];
  const int wanted = known_.own_unseen - own.size();
  weight *= wanted < 0 || wanted > open.size() ? 0 : ways_to_pick(wanted, open.size());
  if (weight > 0) own |= rng_.draw(open, wanted);
  shared -= own;
  return own;
}

Sampler::Proposal Sampler::fitting_deal() {
  constexpr int most_tries = 100'000;
  for (int tries = 0; tries < most_tries; ++tries) {
    PerPlace<CardSet> places = dealer_.deal(rng_);
    SampledDeal deal{.discards = known_.now.discards};
    deal.hands[view_.seat] = view_.hand | own_unseen(places[1], deal.weight);
    deal.hands[known_.opponent(0)] = places[0];
    deal.hands[known_.opponent(1)] = places[1];
    (known_.kitty_aside ? deal.kitty : deal.discards) |= places[aside];
    if (deal.weight > 0 && within_doubts(deal)) return {deal, dealer_.on_the_left(places)};
  }
  throw Error(impossible_view());
}

ImaginedRound Sampler::table_with(const SampledDeal& deal) const {
  ImaginedRound table = known_.now;
  table.play.hands = deal.hands;
  table.kitty = deal.kitty;
  table.discards = deal.discards;
  return table;
}

// A batch of them, since the policy weighs many at once.
Sampler::Batch Sampler::weighed_deals() {
  // That a hand has some card of a suit is left to chance, and can be told only after the discard.
  constexpr std::size_t most_tries = 20'000;
  Batch found;
  for (std::size_t tries = 0, count = 0; count < batch_size; tries += batch_size) {
    if (tries >= most_tries * (count + 1)) throw Error(impossible_view());
    give_way();
    Batch drawn;
    for (std::size_t index = 0; index < batch_size; ++index) {
      const auto [deal, left] = fitting_deal();
      drawn.deals[index] = deal;
      drawn.deals[index].weight *= dealer_.fairness(left);
      drawn.lefts[index] = left;
    }
    if (reads_discard_) {
      redraw_discards(model_, view_, known_, barred_, habits_[view_.caller], rng_, drawn.deals);
    }
    for (std::size_t index = 0; index < batch_size && count < batch_size; ++index) {
      if (!all_met(wishes_, drawn.deals[index].hands)) continue;
      found.deals[count] = drawn.deals[index];
      found.lefts[count++] = drawn.lefts[index];
    }
  }
  if (reads_plays_) weigh_by_plays(model_, known_.opening, view_.plays, view_.seat, found.deals);
  return found;
}

SampledDeal Sampler::propose() {
  if (unused_ == 0) {
    ready_ = weighed_deals().deals;
    unused_ = batch_size;
  }
  work_ += work_of_a_deal();
  return ready_[--unused_];
}

std::int64_t Sampler::work_of_a_deal() const {
  return 2 + (reads_discard_ ? 16 : 0) + (reads_plays_ ? std::ssize(view_.plays) : 0);
}

// This decides which deals count as too heavy, and so the beliefs. So the trials are the same
// whatever the seed, or each seed would be measuring something else.
void Sampler::learn_from_trials() {
  const int trials = std::clamp(proposals_ / 4, 32, 1024);  // always whole batches
  const Rng seeded = std::exchange(rng_, Rng(static_cast<std::uint64_t>(proposals_)));
  double total = 0;
  for (int trial = 0; trial < trials; trial += int{batch_size}) {
    const Batch batch = weighed_deals();
    for (std::size_t index = 0; index < batch_size; ++index) {
      dealer_.note(batch.lefts[index], batch.deals[index].weight);
      total += batch.deals[index].weight;
    }
  }
  work_ += trials * work_of_a_deal();
  rng_ = seeded;
  dealer_.lean();
  // So about every second proposal is kept.
  full_weight_ = 2 * total / trials;
  next_lesson_ = std::max(256, 5 * proposals_);
}

SampledDeal Sampler::next() {
  if (!reads_discard_ && !reads_plays_ && wishes_.empty()) return propose();
  for (;;) {
    if (proposals_ == next_lesson_) learn_from_trials();
    ++proposals_;
    SampledDeal deal = propose();
    const double share = deal.weight / full_weight_;
    deal.weight = std::clamp(share, 1.0, heaviest_deal);
    if (rng_.unit() < share) return deal;
  }
}

}  // namespace tric::ai
