#include "engine/review/whole_round.hpp"

#include <algorithm>
#include <limits>

#include "engine/ai/belief/sampler.hpp"
#include "engine/ai/turn.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

using WholeHands = PerSeat<CardSet>;

void take_back_exchange(const Exchange& exchange, WholeHands& hands) {
  if (exchange.got) {
    hands[exchange.from].remove(*exchange.got);
    hands[exchange.to].add(*exchange.got);
  }
  hands[exchange.to].remove(*exchange.gave);
  hands[exchange.from].add(*exchange.gave);
}

// Works back from the hands before the first card to the hands as dealt. Each unseen step is taken
// back in one of the ways that best agree with the exchanges that the seat saw before it.
class Unwinder {
 public:
  Unwinder(const PlayerView& view, const WholeHands& hands, Rng& rng)
      : view_(view),
        contract_(view.contract.value_or(Contract::no_trump)),
        rng_(rng),
        hands_(hands),
        exchanges_(view.exchanges) {}

  void return_kitty(CardSet discards) {
    CardSet& hand = hands_[view_.caller];
    CardSet open = view_.rules.contains(HouseRule::discard_first) ? hand : hand | discards;
    hand = (hand | discards) - view_.kitty;
    for (int left = kitty_size - view_.kitty.size(); left > 0; --left) {
      Fittest<Card> fittest;
      for (const Card card : open) {
        WholeHands before = hands_;
        before[view_.caller].remove(card);
        fittest.offer(card, misfits(before, exchanges_.size()), rng_);
      }
      hand.remove(*fittest.choice);
      open.remove(*fittest.choice);
    }
  }

  bool take_back_exchanges() {
    for (std::size_t index = exchanges_.size(); index-- > 0;) {
      if (!exchanges_[index].involves(view_.seat)) {
        const std::optional<Exchange> made_up = make_up_exchange(index);
        if (!made_up) return false;
        exchanges_[index] = *made_up;
      }
      take_back_exchange(exchanges_[index], hands_);
    }
    return true;
  }

  const WholeHands& hands() const { return hands_; }
  const std::vector<Exchange>& exchanges() const { return exchanges_; }

 private:
  // Any one of the choices with the fewest misfits, each as likely.
  template <typename Choice>
  struct Fittest {
    std::optional<Choice> choice;
    int fewest = std::numeric_limits<int>::max();
    int equals = 0;

    void offer(const Choice& offered, int count, Rng& rng) {
      if (count > fewest) return;
      equals = count < fewest ? 1 : equals + 1;
      fewest = count;
      if (rng.below(equals) == 0) choice = offered;
    }
  };

  // The cards of `hands` that lie where the seat's own among the first `count` exchanges forbid.
  int misfits(WholeHands hands, std::size_t count) const {
    int found = 0;
    while (count-- > 0) {
      const Exchange& exchange = view_.exchanges[count];
      if (!exchange.involves(view_.seat)) continue;
      if (exchange.got && !hands[exchange.from].contains(*exchange.got)) ++found;
      if (exchange.got != exchange.gave && !hands[exchange.to].contains(*exchange.gave)) ++found;
      take_back_exchange(exchange, hands);
      const CardSet barred = hands[exchange.to] & ruled_out_by(exchange, contract_, view_.rules);
      found += barred.size();
      hands[exchange.to] -= barred;
    }
    return found;
  }

  std::optional<Exchange> make_up_exchange(std::size_t index) {
    const Seat from = exchanges_[index].from;
    const Seat to = exchanges_[index].to;
    const bool awaited = view_.phase == Phase::give_back && index + 1 == exchanges_.size();
    Fittest<Exchange> fittest;
    const auto offer = [&](Card gave, std::optional<Card> got) {
      const Exchange exchange{from, to, gave, got};
      WholeHands before = hands_;
      take_back_exchange(exchange, before);
      const auto answer = automatic_answer(gave, before[to], contract_, view_.rules);
      if (answer && answer != got) return;
      // Of those that fit, a plain card that fetched a higher one is the likeliest. The others
      // keep a chance, since it may lead to a dead end.
      const bool usual = (answer && answer->rank() > gave.rank()) || rng_.below(16) == 0;
      fittest.offer(exchange, 2 * misfits(before, index) + (usual ? 0 : 1), rng_);
    };
    if (awaited) {
      for (const Card gave : hands_[to]) offer(gave, std::nullopt);
      return fittest.choice;
    }
    for (const Card got : hands_[from]) {
      for (const Card gave : hands_[to] | CardSet{got}) offer(gave, got);
    }
    return fittest.choice;
  }

  const PlayerView& view_;
  Contract contract_;
  Rng& rng_;
  WholeHands hands_;
  std::vector<Exchange> exchanges_;
};

// A view lists no stops: they show in who gives next.
void replay_opening(const PlayerView& view, const std::vector<Exchange>& exchanges,
                    CardSet discards, History& history) {
  const Match& match = history.end();
  const auto call_if_due = [&] {
    if (match.phase() == Phase::contract && view.contract) {
      history.append(Move::call(*view.contract));
    }
  };
  const auto stop_until = [&](std::optional<Seat> giver) {
    while (match.phase() == Phase::exchange && match.turn() != giver) history.append(Move::stop());
  };
  call_if_due();
  for (const Exchange& exchange : exchanges) {
    stop_until(exchange.from);
    history.append(Move::give(*exchange.gave, exchange.to));
    if (match.phase() == Phase::give_back && exchange.got) {
      history.append(Move::give_back(*exchange.got));
    }
  }
  if (view.phase != Phase::exchange) {
    stop_until(std::nullopt);
  } else if (view.legal.any()) {
    stop_until(view.seat);
  } else if (match.turn() == view.seat) {
    history.append(Move::stop());
  }
  call_if_due();
  if (view.phase >= Phase::play) history.append(Move::discard(discards));
}

bool deal_and_open(const PlayerView& view, const SampledDeal& now, const WholeHands& hands,
                   CardSet first_six, Rng& rng, History& history) {
  Unwinder unwinder(view, hands, rng);
  if (now.kitty.empty()) unwinder.return_kitty(now.discards);
  if (!unwinder.take_back_exchanges()) return false;
  if (view.phase == Phase::contract && seen_at_call(view.rules) == first_seen)
    first_six = view.hand;
  Deal deal{.hands = unwinder.hands()};
  for (const Seat seat : all_seats) {
    CardSet hand = deal.hands[seat];
    if (hand.size() != hand_size) return false;
    const bool told = seat == view.seat && first_six.any();
    deal.first_six[seat] = told ? first_six : rng.draw(hand, first_seen);
  }
  history.append(deal);
  replay_opening(view, unwinder.exchanges(), now.discards, history);
  return true;
}

}  // namespace

Setup setup_of_round(const PlayerView& view) {
  Setup setup{view.rounds,  view.rules,  view.round, view.dealer(),
              view.balance, view.totals, view.used};
  if (!view.contract) return setup;
  setup.used[view.caller].remove(*view.contract);
  if (view.phase <= Phase::play) return setup;
  for (const Seat seat : all_seats) {
    setup.totals[seat] -=
        points(view.taken[seat], role_of(seat, view.caller), *view.contract, view.rules);
  }
  return setup;
}

std::optional<History> whole_round(const PlayerView& view, const SampledDeal& deal, Rng& rng,
                                   CardSet first_six) {
  WholeHands hands = deal.hands;
  PerSeat<int> taken_before = view.taken;
  for (const Trick& trick : view.tricks()) {
    for (int place = 0; place < trick.size; ++place) {
      hands[left_of(trick.leader, place)].add(trick[place]);
    }
    if (trick.complete()) --taken_before[trick.winner(*view.contract)];
  }
  const History empty(setup_of_round(view));
  constexpr int tries = 32;
  for (int tried = 0; tried < tries; ++tried) {
    History history = empty;
    try {
      if (view.is_position()) {
        history.append(Position{*view.contract, view.caller, view.leader, taken_before, hands});
      } else if (!deal_and_open(view, deal, hands, first_six, rng, history)) {
        continue;
      }
      for (const Card card : view.plays) history.append(Move::play(card));
    } catch (const Error&) {
      continue;  // the rules refuse what was made up
    }
    const Match& end = history.end();
    const bool lies_so = std::ranges::all_of(all_seats, [&](Seat seat) {
      return end.round().known_hand(seat).cards == deal.hands[seat];
    });
    if (lies_so && view_of(end, view.seat, view.seed) == view) return history;
  }
  return std::nullopt;
}

std::vector<History> sampled_rounds(const PlayerView& view, int count, ai::Inferences inferences) {
  constexpr int most_tries = 100'000;
  ai::Sampler sampler(ai::fitted_model(), view, inferences);
  Rng rng(mix_seed(view.seed, 2));
  std::vector<History> rounds;
  for (int tries = 0; std::ssize(rounds) < count; ++tries) {
    if (tries == most_tries) throw Error(impossible_view());
    const SampledDeal deal = sampler.next();
    if (rng.unit() * ai::heaviest_deal >= deal.weight) continue;
    if (std::optional<History> round = whole_round(view, deal, rng)) {
      rounds.push_back(std::move(*round));
      tries = 0;
    }
  }
  return rounds;
}

}  // namespace tric
