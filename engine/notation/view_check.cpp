#include "engine/notation/view_check.hpp"

#include <algorithm>

#include "engine/game/retrace.hpp"

namespace tric {
namespace {

void check_key(bool holds, std::string_view key) {
  if (!holds) throw contradiction(key);
}

bool could_be_points(const PerSeat<int>& points, int rounds, const RuleSet& rules) {
  return within_reach(points, rounds, rules) && sum(points) == 0;
}

void check_match(const PlayerView& view) {
  const RuleSet& rules = view.rules;
  check_key(problems(rules.quotas).empty(), "quotas");
  check_key(problems(rules).empty(), "rules");
  check_key(problems(rules, view.rounds).empty(), "rounds");
  check_key(view.round >= 1 && view.round <= view.rounds, "round");
  check_key(could_be_points(view.balance, 1, rules), "balance");
  // A position with no count of tricks ends with points that do not add up.
  check_key(could_be_points(view.totals, view.rounds, rules) || view.phase == Phase::over,
            "totals");
  check_key(!view.contract || open_contracts({}, rules).contains(*view.contract), "contract");
}

void check_used(const PlayerView& view) {
  check_key(!view.contract || view.used[view.caller].contains(*view.contract), "used");
  const int called = view.contract ? 1 : 0;
  const Seat next_caller = left_of(view.caller, called);
  const int calls = view.rounds - view.round + 1 - called;
  const unsigned callable = open_contracts({}, view.rules).bits();
  for (const Seat seat : all_seats) {
    check_key((view.used[seat].bits() & ~callable) == 0 &&
                  view.used[seat].size() <= most_used(seat, next_caller, calls, view.rules),
              "used");
  }
}

// Each exchange shows its cards to its own two seats, and has an answer that the rules allow.
void check_exchanged_cards(const PlayerView& view, const CardPlay& play) {
  const auto chosen = [&](Card gift) {
    return !automatic_answer(gift, {}, play.contract, play.rules);
  };
  const CardSet trump_cards = exchange_trumps(play.contract, play.rules);
  check_key(view.phase != Phase::give_back || (trump_cards.any() && chosen(trump_cards.first())),
            "phase");
  for (const Exchange& exchange : view.exchanges) {
    const bool awaited = view.phase == Phase::give_back && &exchange == &view.exchanges.back();
    const bool seen = exchange.involves(view.seat);
    check_key(exchange.gave.has_value() == seen && exchange.got.has_value() == (seen && !awaited),
              "exchanges");
    check_key(!seen || chosen(*exchange.gave) ||
                  (exchange.got && exchange.got->suit() == exchange.gave->suit()),
              "exchanges");
  }
}

// Undoes this seat's exchanges, last first, on the cards that it held after them.
void check_own_exchanges(const PlayerView& view, const CardPlay& play, CardSet hand) {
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
    const auto answer = automatic_answer(*exchange->gave, hand, play.contract, play.rules);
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
int check_cards(const PlayerView& view, const RoundState& state, const PerSeat<CardSet>& known) {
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
  check_key(view.kitty.size() == (state.sees_kitty(view.seat) ? kitty_size : 0), "kitty");
  check_key(view.out.size() == (in_play && caller ? kitty_size : 0), "out");

  const CardSet own = known[view.seat] | view.out;
  for (const Seat seat : all_seats) {
    check_key(seat == view.caller || (known[seat] & view.kitty).empty(), "kitty");
  }
  check_key(!caller || own.contains(view.kitty), "kitty");
  check_key(!view.rules.contains(HouseRule::discard_first) || (view.out & view.kitty).empty(),
            "out");
  int size = state.sees_only_first_six() ? first_seen : hand_size;
  if (view.phase == Phase::give_back) {
    const Exchange& last = view.exchanges.back();
    size += (last.to == view.seat ? 1 : 0) - (last.from == view.seat ? 1 : 0);
  }
  check_key((own - view.kitty).size() == size, "hand");
  check_own_exchanges(view, state.play, own - view.kitty);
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

LegalMoves moves_in_view(const PlayerView& view, RoundState state, bool claims_turn) {
  if (view.phase == Phase::play) state.play.trick = view.tricks().back();
  // A giver with no moves listed may have stopped.
  const bool on_turn = view.phase <= Phase::play && state.turn() == view.seat &&
                       (claims_turn || view.phase != Phase::exchange);
  return on_turn ? state.legal() : LegalMoves{.phase = view.phase};
}

}  // namespace

Error contradiction(std::string_view key) {
  return Error(msg("\"{0}\" does not fit the rules and the rest of the view", key));
}

LegalMoves checked_legal_moves(const PlayerView& view, const std::vector<Move>& listed) {
  check_match(view);
  const Retraced round = retrace(view, !listed.empty());
  check_key(round.misfit.empty(), round.misfit);
  check_used(view);
  check_exchanged_cards(view, round.state.play);
  if (round.state.phase == Phase::deal) {
    check_key((view.hand | view.kitty | view.out).empty() && view.plays.empty(), "phase");
  } else {
    const PerSeat<CardSet> known = known_hands(view);
    check_tricks(view, known, check_cards(view, round.state, known));
  }
  const LegalMoves legal = moves_in_view(view, round.state, !listed.empty());
  const std::vector<Move> right = legal.list();
  check_key(listed.size() == right.size() &&
                std::is_permutation(listed.begin(), listed.end(), right.begin()),
            "legal");
  return legal;
}

}  // namespace tric
