#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/cards/contract.hpp"
#include "engine/cards/rng.hpp"
#include "engine/cards/seat.hpp"
#include "engine/game/boxed.hpp"
#include "engine/rules/exchange.hpp"
#include "engine/text/text.hpp"

namespace tric {

// What is known of a round from a real table, beyond the hands as dealt and the moves.
struct Unseen {
  CardSet kitty;     // those of its cards that are known
  CardSet discards;  // the same, where the discard names no cards
  // By exchange: an automatic answer that was seen, from a hand that is not known.
  std::array<std::optional<Card>, max_exchanges> answers{};
  // By exchange: the gifts that nobody saw, but that awaited a return.
  std::bitset<max_exchanges> returned;
  // What the two who don't call held once the exchange was over. The play tells this even where
  // it can't tell what they were dealt.
  PerSeat<CardSet> kept;

  bool operator==(const Unseen&) const = default;
};

// Rule 1: the start of a round.
struct Deal {
  PerSeat<CardSet> hands;
  PerSeat<CardSet> first_six;  // the part of each hand that is seen before the contract
  // Only with this may a card be unknown. A hand then holds those that are known, its first six
  // may be none, and a gift, a return or the discard may name no card.
  Boxed<Unseen> unseen;

  CardSet kitty() const;
  bool has_whole_hands() const;
  bool operator==(const Deal&) const = default;
};

// From a real table, before any card is entered.
Deal unseen_deal();
Deal shuffled_deal(Rng& rng);
// The same seed and round give the same cards on every machine, whatever was played before.
Deal seeded_deal(std::uint64_t seed, int round);

// A start at the beginning of any trick.
struct Position {
  Contract contract = Contract::spades;
  Seat caller = Seat::south;
  Seat leader = Seat::south;
  PerSeat<int> taken;  // all zero, or 16 together with the size of a hand
  PerSeat<CardSet> hands;

  bool operator==(const Position&) const = default;
};

// Everything that is wrong with it; empty if it can be played.
std::vector<Text> problems(const Deal& deal);
std::vector<Text> problems(const Position& position, const RuleSet& rules);

}  // namespace tric
