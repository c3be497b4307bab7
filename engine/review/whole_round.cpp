#include "engine/review/whole_round.hpp"

#include <vector>

namespace tric {
namespace {

PerSeat<CardSet> hands_at_first_lead(const PlayerView& view, PerSeat<CardSet> hands) {
  for (const Trick& trick : view.tricks()) {
    for (int place = 0; place < trick.size; ++place) {
      hands[left_of(trick.leader, place)].add(trick[place]);
    }
  }
  return hands;
}

Position opening_position(const PlayerView& view, const PerSeat<CardSet>& hands) {
  Position position{*view.contract, view.caller, view.leader, view.taken, hands};
  for (const Trick& trick : view.tricks()) {
    if (trick.complete()) --position.taken[trick.winner(position.contract)];
  }
  return position;
}

// False if the cards are not where the exchange left them.
bool undo_exchange(const Exchange& exchange, PerSeat<CardSet>& hands) {
  if (!exchange.gave || !exchange.got || !hands[exchange.from].contains(*exchange.got)) {
    return false;
  }
  hands[exchange.from].remove(*exchange.got);
  hands[exchange.to].add(*exchange.got);
  if (!hands[exchange.to].contains(*exchange.gave)) return false;
  hands[exchange.to].remove(*exchange.gave);
  hands[exchange.from].add(*exchange.gave);
  return true;
}

// Cards for an exchange between the other two that leaves these hands: if possible, a plain card
// that fetched a higher one.
Exchange made_up(Exchange exchange, const PerSeat<CardSet>& hands, const PlayerView& view,
                 Rng& rng) {
  std::vector<Exchange> usual;
  std::vector<Exchange> odd;
  for (const Card got : hands[exchange.from]) {
    const CardSet with_gift = hands[exchange.to] | CardSet::of(got);
    for (const Card gave : with_gift) {
      const std::optional<Card> answer =
          automatic_answer(gave, with_gift - CardSet::of(gave), *view.contract, view.rules);
      if (answer.value_or(got) != got) continue;
      (answer && got.rank() > gave.rank() ? usual : odd)
          .push_back({exchange.from, exchange.to, gave, got});
    }
  }
  const std::vector<Exchange>& ways = usual.empty() ? odd : usual;
  if (ways.empty()) return exchange;
  return ways[static_cast<std::size_t>(rng.below(static_cast<int>(ways.size())))];
}

// All that came before the first lead.
struct Opening {
  Deal deal;
  std::vector<Exchange> exchanges;
  CardSet discards;
};

std::optional<Opening> opening_for(const PlayerView& view, const SampledDeal& deal, Rng& rng,
                                   CardSet first_six) {
  Opening opening{{.hands = hands_at_first_lead(view, deal.hands)}, view.exchanges, deal.discards};
  PerSeat<CardSet>& hands = opening.deal.hands;
  CardSet may_be_kitty = hands[view.caller];
  if (!view.rules.contains(HouseRule::discard_first)) may_be_kitty |= deal.discards;
  hands[view.caller] |= deal.discards;
  hands[view.caller] -= view.kitty.any() ? view.kitty : rng.draw(may_be_kitty, kitty_size);
  for (auto exchange = opening.exchanges.rbegin(); exchange != opening.exchanges.rend();
       ++exchange) {
    if (!exchange->involves(view.seat)) *exchange = made_up(*exchange, hands, view, rng);
    if (!undo_exchange(*exchange, hands)) return std::nullopt;
  }
  for (const Seat seat : all_seats) {
    CardSet hand = hands[seat];
    const bool told = seat == view.seat && first_six.any();
    opening.deal.first_six[seat] = told ? first_six : rng.draw(hand, first_seen);
  }
  return problems(opening.deal).empty() ? std::optional(opening) : std::nullopt;
}

// A view does not list the stops: a giver stopped if the next gift is not theirs.
bool replay_opening(const Opening& opening, Contract contract, History& history) {
  history.append(opening.deal);
  auto next = opening.exchanges.begin();
  while (history.end().phase() != Phase::play) {
    const Match& match = history.end();
    Move move = Move::stop();
    if (match.phase() == Phase::contract) {
      move = Move::call(contract);
    } else if (match.phase() == Phase::discard) {
      move = Move::discard(opening.discards);
    } else if (match.phase() == Phase::give_back) {
      move = Move::give_back(*std::prev(next)->got);
    } else if (next != opening.exchanges.end() && next->from == match.turn()) {
      move = Move::give(*next->gave, next->to);
      ++next;
    }
    if (match.refusal(move)) return false;
    history.append(move);
  }
  return true;
}

}  // namespace

Setup setup_of_round(const PlayerView& view) {
  Setup setup{.rounds = view.rounds,
              .rules = view.rules,
              .first_round = view.round,
              .first_dealer = view.dealer(),
              .balance = view.balance,
              .totals = view.totals,
              .used = view.used};
  if (view.contract) setup.used[view.caller].remove(*view.contract);
  return setup;
}

std::optional<History> whole_round(const PlayerView& view, const SampledDeal& deal, Rng& rng,
                                   CardSet first_six) {
  History history(view.is_position() ? Setup{.rounds = view.rounds, .rules = view.rules}
                                     : setup_of_round(view));
  if (view.is_position()) {
    history.append(opening_position(view, hands_at_first_lead(view, deal.hands)));
  } else {
    const std::optional<Opening> opening = opening_for(view, deal, rng, first_six);
    if (!opening || !replay_opening(*opening, *view.contract, history)) return std::nullopt;
  }
  for (const Card card : view.plays) {
    if (history.end().refusal(Move::play(card))) return std::nullopt;
    history.append(Move::play(card));
  }
  if (view_of(history.end(), view.seat, view.seed) != view) return std::nullopt;
  return history;
}

}  // namespace tric
