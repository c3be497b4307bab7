#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/cards/contract.hpp"
#include "engine/cards/rng.hpp"
#include "engine/cards/seat.hpp"
#include "engine/rules/rule_set.hpp"
#include "engine/text/text.hpp"

namespace tric {

// Rule 1: the start of a round.
struct Deal {
  PerSeat<CardSet> hands;
  PerSeat<CardSet> first_six;  // the part of each hand that is seen before the contract

  CardSet kitty() const;
  bool operator==(const Deal&) const = default;
};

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
std::vector<Text> problems(const Position& position);
std::vector<Text> problems(const Position& position, const RuleSet& rules);

}  // namespace tric
