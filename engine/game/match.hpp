#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "engine/game/round.hpp"

namespace tric {

// What holds before the first step. A match may begin at a later round, with a stated past.
struct Setup {
  int rounds = 18;
  RuleSet rules;
  int first_round = 1;
  Seat first_dealer = opening_dealer(rules);  // of `first_round`
  PerSeat<int> balance;
  PerSeat<int> totals;
  PerSeat<ContractSet> used;
  // Unless 0, this is a learner's slice of the match: it is played as if all the rounds were to
  // come, but ends after this one.
  int last_round = 0;

  int final_round() const { return last_round != 0 ? last_round : rounds; }
  bool operator==(const Setup&) const = default;
};

// Everything that is wrong with it; empty if it can be played.
std::vector<Text> problems(const Setup& setup);

// A position can only be the first step, and ends the match with its last card.
using Step = std::variant<Deal, Position, Move>;

// A finished round, for the score sheet.
struct RoundResult {
  int number = 0;
  Seat caller = Seat::south;
  Contract contract = Contract::spades;
  PerSeat<int> taken;
  PerSeat<int> points;
  PerSeat<int> totals;  // after this round

  bool operator==(const RoundResult&) const = default;
};

// The state of a match after some steps.
class Match {
 public:
  // Throws Error if the set-up has a problem.
  explicit Match(const Setup& setup = {});

  // Throws Error, and changes nothing, if the step may not be made.
  void apply(const Step& step, Deduce deduce = Deduce::yes);
  std::optional<Refusal> refusal(const Move& move, Deduce deduce = Deduce::yes) const;
  // Takes back all the `moves` of the latest round, and puts `deal` in place of its own.
  void deal_again(const Deal& deal, int moves);

  const Setup& setup() const { return setup_; }
  int steps() const { return steps_; }
  Phase phase() const;
  std::optional<Seat> turn() const { return round_.turn(); }
  LegalMoves legal() const;

  // Between rounds, these three are the round just played.
  const PartRound& round() const { return round_; }
  Round whole_round() const;  // throws Error unless every card is known
  int round_number() const { return round_number_; }
  // The round that a deal would start now, and who would deal it and call in it.
  int next_round_number() const { return steps_ == 0 ? round_number_ : round_number_ + 1; }
  Seat next_dealer() const { return steps_ == 0 ? round_.dealer() : left_of(round_.dealer()); }
  Seat next_caller() const { return caller_for(next_dealer(), setup_.rules); }

  const PerSeat<ContractSet>& used() const { return used_; }
  const PerSeat<int>& totals() const { return totals_; }
  const std::vector<RoundResult>& results() const { return results_; }
  SeatSet winners() const;  // none until it is over
  // Whoever has ended the match under `twelve-wins`, and so is its only winner.
  std::optional<Seat> outright_winner() const;

  bool operator==(const Match&) const = default;

 private:
  void start(const Deal& deal);
  void start(const Position& position);
  void make(const Move& move, Deduce deduce);

  Setup setup_;
  int steps_ = 0;
  int round_number_;
  PartRound round_;
  PerSeat<ContractSet> used_;
  PerSeat<int> totals_;
  std::vector<RoundResult> results_;
};

}  // namespace tric
