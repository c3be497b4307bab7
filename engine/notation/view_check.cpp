#include "engine/notation/view_check.hpp"

#include <algorithm>
#include <cstdlib>

namespace tric {
namespace {

void check_key(bool holds, std::string_view key) {
  if (!holds) throw contradiction(key);
}

bool could_be_points(const PerSeat<int>& points, int rounds) {
  int swing = 0;
  for (const int value : points) swing += std::abs(value);
  return sum(points) == 0 && swing <= 2 * max_exchanges * rounds;
}

void check_match(const PlayerView& view) {
  check_key(std::count(match_lengths.begin(), match_lengths.end(), view.rounds) == 1, "rounds");
  check_key(view.round >= 1 && view.round <= view.rounds, "round");
  check_key(could_be_points(view.balance, 1), "balance");
  // A position with no count of tricks ends with points that do not add up.
  check_key(could_be_points(view.totals, view.rounds) || view.phase == Phase::over, "totals");
  check_key(
      view.phase == Phase::deal || view.contract.has_value() == (view.phase != Phase::contract),
      "contract");
  check_key(!view.contract || view.used[view.caller].contains(*view.contract), "used");
  PerSeat<int> calls_left;
  for (int round = view.round + (view.contract ? 1 : 0); round <= view.rounds; ++round) {
    ++calls_left[left_of(view.caller, round - view.round)];
  }
  for (const Seat seat : all_seats) {
    check_key(view.used[seat].size() + calls_left[seat] <= static_cast<int>(all_contracts.size()),
              "used");
  }
}

// Gives what is left to exchange. A `stop` shows only in that the next giver goes on.
Allowance check_exchanges(const PlayerView& view) {
  Allowance allowance;
  if (view.contract && has_trumps(*view.contract) && !view.is_position()) {
    allowance.left = view.balance;
  }
  bool awaited = false;
  for (const Exchange& exchange : view.exchanges) {
    if (const auto giver = allowance.giver(view.caller); giver && giver != exchange.from) {
      allowance.stop(*giver);
    }
    check_key(allowance.giver(view.caller) == exchange.from &&
                  allowance.receivers().contains(exchange.to),
              "exchanges");
    allowance.spend(exchange.from, exchange.to);
    awaited = view.phase == Phase::give_back && &exchange == &view.exchanges.back();
    const bool seen = exchange.involves(view.seat);
    check_key(exchange.gave.has_value() == seen && exchange.got.has_value() == (seen && !awaited),
              "exchanges");
    if (!seen) continue;
    const bool chosen = !automatic_answer(*exchange.gave, {}, *view.contract, view.rules);
    check_key(chosen || (exchange.got && exchange.got->suit() == exchange.gave->suit()),
              "exchanges");
  }
  check_key(awaited == (view.phase == Phase::give_back), "exchanges");
  return allowance;
}

// Undoes this seat's exchanges, last first, on the cards that it held after them.
void check_own_exchanges(const PlayerView& view, CardSet hand) {
  for (auto exchange = view.exchanges.rbegin(); exchange != view.exchanges.rend(); ++exchange) {
    if (!exchange->involves(view.seat)) continue;
    const bool giver = exchange->from == view.seat;
    const auto undo = [&hand](Card card, bool came_in) {
      check_key(hand.contains(card) == came_in, "exchanges");
      hand ^= CardSet::of(card);
    };
    if (exchange->got) undo(*exchange->got, giver);
    undo(*exchange->gave, !giver);
    check_key(!view.kitty.contains(*exchange->gave), "exchanges");
    check_key(!exchange->got || !view.kitty.contains(*exchange->got), "exchanges");
    if (giver) continue;
    const auto answer = automatic_answer(*exchange->gave, hand, *view.contract, view.rules);
    check_key(!answer || answer == exchange->got, "exchanges");
  }
}

// The cards that each seat held when play began, as far as this seat knows them.
PerSeat<CardSet> known_hands(const PlayerView& view) {
  PerSeat<CardSet> known;
  for (const Trick& trick : view.tricks()) {
    for (int place = 0; place < trick.size; ++place) {
      check_key(!(view.hand | view.out).contains(trick[place]), "plays");
      known[left_of(trick.leader, place)].add(trick[place]);
    }
  }
  known[view.seat] |= view.hand;
  return known;
}

// Gives the size of a hand at the first trick.
int check_cards(const PlayerView& view, const PerSeat<CardSet>& known) {
  const bool in_play = view.phase >= Phase::play;
  const bool caller = view.seat == view.caller;
  check_key(in_play || view.plays.empty(), "plays");
  check_key((view.hand & view.out).empty(), "out");
  if (view.is_position()) {
    const int dealt = CardSet::pack().size() - view.out.size();
    check_key(dealt > 0 && dealt % seat_count == 0, "out");
    check_key(known[view.seat].size() == dealt / seat_count, "hand");
    return dealt / seat_count;
  }
  const bool taken_up =
      in_play || (view.phase == Phase::discard && !view.rules.contains(HouseRule::discard_first));
  const bool shown = taken_up && (caller || !view.rules.contains(HouseRule::hidden_kitty));
  check_key(view.kitty.size() == (shown ? kitty_size : 0), "kitty");
  check_key(view.out.size() == (in_play && caller ? kitty_size : 0), "out");
  check_key(view.leader == view.caller, "leader");

  const CardSet own = known[view.seat] | view.out;
  for (const Seat seat : all_seats) {
    check_key(seat == view.caller || (known[seat] & view.kitty).empty(), "kitty");
  }
  check_key(!caller || own.contains(view.kitty), "kitty");
  check_key(!view.rules.contains(HouseRule::discard_first) || (view.out & view.kitty).empty(),
            "out");
  int size = view.phase == Phase::contract ? first_seen : hand_size;
  if (view.phase == Phase::give_back) {
    const Exchange& last = view.exchanges.back();
    size += (last.to == view.seat ? 1 : 0) - (last.from == view.seat ? 1 : 0);
  }
  check_key((own - view.kitty).size() == size, "hand");
  check_own_exchanges(view, own - view.kitty);
  return hand_size;
}

// Every card played must have been legal beside the cards that its seat is known to have held.
void check_tricks(const PlayerView& view, PerSeat<CardSet> known, int tricks) {
  const auto played = static_cast<int>(view.plays.size());
  check_key(view.phase > Phase::play ? played == tricks * seat_count : played < tricks * seat_count,
            "plays");
  PerSeat<int> before = view.taken;
  for (const Trick& trick : view.tricks()) {
    Trick so_far{.leader = trick.leader};
    for (const Card card : trick) {
      CardSet& hand = known[so_far.turn()];
      check_key(playable(hand, so_far, *view.contract, view.rules).contains(card), "plays");
      hand.remove(card);
      so_far.add(card);
    }
    if (trick.complete()) --before[trick.winner(*view.contract)];
  }
  check_key(*std::min_element(before.begin(), before.end()) >= 0 &&
                (sum(before) == 0 || sum(before) + tricks == hand_size),
            "taken");
}

LegalMoves moves_in_view(const PlayerView& view, const Allowance& allowance, bool claims_turn) {
  LegalMoves legal{.phase = view.phase};
  const bool caller = view.seat == view.caller;
  if (view.phase == Phase::contract && caller) {
    for (const Contract contract : all_contracts) {
      if (!view.used[view.seat].contains(contract)) legal.contracts.add(contract);
    }
  } else if (view.phase == Phase::exchange) {
    check_key(allowance.giver(view.caller).has_value(), "phase");
    if (!claims_turn || allowance.left[view.seat] <= 0) return legal;
    legal.cards = view.hand;
    legal.receivers = allowance.receivers();
  } else if ((view.phase == Phase::give_back && view.exchanges.back().to == view.seat) ||
             (view.phase == Phase::discard && caller)) {
    legal.cards = view.hand;
  } else if (view.phase == Phase::play) {
    const Trick trick = view.tricks().back();
    if (trick.turn() == view.seat)
      legal.cards = playable(view.hand, trick, *view.contract, view.rules);
  }
  return legal;
}

}  // namespace

Error contradiction(std::string_view key) {
  return Error(msg("\"{0}\" does not fit the rules and the rest of the view", key));
}

LegalMoves checked_legal_moves(const PlayerView& view, const std::vector<Move>& listed) {
  check_match(view);
  const Allowance allowance = check_exchanges(view);
  if (view.phase == Phase::deal && !view.contract) {
    check_key((view.hand | view.kitty | view.out).empty() && view.plays.empty(), "phase");
  } else {
    const PerSeat<CardSet> known = known_hands(view);
    check_tricks(view, known, check_cards(view, known));
  }
  const LegalMoves legal = moves_in_view(view, allowance, !listed.empty());
  const std::vector<Move> right = legal.list();
  check_key(listed.size() == right.size() &&
                std::is_permutation(listed.begin(), listed.end(), right.begin()),
            "legal");
  return legal;
}

}  // namespace tric
