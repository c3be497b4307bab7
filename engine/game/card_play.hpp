#pragma once

#include "engine/cards/rng.hpp"
#include "engine/rules/trick.hpp"

namespace tric {

// The play phase with all cards open: what a search needs, and small enough to copy freely.
struct CardPlay {
  PerSeat<CardSet> hands;
  PerSeat<int> taken;
  Trick trick;  // the unfinished one
  Contract contract = Contract::spades;
  RuleSet rules;

  constexpr Seat turn() const { return trick.turn(); }
  constexpr bool finished() const { return hands[turn()].empty(); }
  constexpr CardSet legal() const { return playable(hands[turn()], trick, contract, rules); }
  // `card` must be legal.
  constexpr void play(Card card) {
    hands[turn()].remove(card);
    trick.add(card);
    if (!trick.complete()) return;
    const Seat winner = trick.winner(contract);
    ++taken[winner];
    trick = Trick{.leader = winner};
  }
  bool operator==(const CardPlay&) const = default;
};

// Plays random legal cards to the end, and gives the tricks that each seat then has.
PerSeat<int> random_play_out(const CardPlay& start, Rng& rng);

}  // namespace tric
