#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/game/card_play.hpp"
#include "engine/game/deal.hpp"
#include "engine/game/move.hpp"
#include "engine/rules/exchange.hpp"
#include "engine/rules/scoring.hpp"

namespace tric {

// One round, from the deal to the last trick, with every card known. A plain value: copies
// allocate nothing.
class Round {
 public:
  // No cards yet: the table before the first deal.
  Round(Seat dealer, RuleSet rules);
  // `balance` is last round's points, and `used` what the caller has called before.
  Round(const Deal& deal, Seat dealer, RuleSet rules, const PerSeat<int>& balance,
        ContractSet used);
  Round(const Position& position, RuleSet rules);

  Phase phase() const { return phase_; }  // `deal` once it is played out
  std::optional<Seat> turn() const;
  LegalMoves legal() const;
  std::optional<Refusal> refusal(const Move& move) const;
  // `move` must be legal.
  void apply(const Move& move);

  RuleSet rules() const { return play_.rules; }
  bool is_position() const { return is_position_; }
  Seat caller() const { return caller_; }
  Seat dealer() const { return right_of(caller_); }
  Role role(Seat seat) const { return role_of(seat, caller_); }
  std::optional<Contract> contract() const;
  // Before the call, the quota of every contract but No tricks.
  int quota(Seat seat) const { return tric::quota(role(seat), play_.contract); }
  const PerSeat<int>& taken() const { return play_.taken; }
  PerSeat<int> points() const;

  const Deal& deal() const { return deal_; }  // a position's hands, if it is one
  CardSet hand(Seat seat) const { return play_.hands[seat]; }
  CardSet kitty() const { return is_position_ ? CardSet() : kitty_; }
  // Whether the kitty has been turned up for `seat`.
  bool sees_kitty(Seat seat) const;
  bool kitty_taken() const { return kitty_taken_; }
  CardSet discards() const { return discards_; }

  const PerSeat<int>& balance() const { return balance_; }
  const Allowance& allowance() const { return allowance_; }
  std::span<const Exchange> exchanges() const { return {exchanges_.data(), exchange_count_}; }

  const CardPlay& card_play() const { return play_; }  // meaningful from the play phase on
  const Trick& trick() const { return play_.trick; }
  Seat first_leader() const { return first_leader_; }
  std::span<const Trick> finished_tricks() const { return {tricks_.data(), trick_count_}; }

  bool operator==(const Round&) const = default;

 private:
  std::optional<Refusal> refuse_phase(const Move& move) const;
  void give(Card gift, Seat receiver);
  void give_back(Card card);
  void continue_exchange();
  void take_kitty();
  void play(Card card);

  Phase phase_ = Phase::deal;
  Seat caller_ = Seat::south;
  Seat first_leader_ = Seat::south;
  bool is_position_ = false;
  bool called_ = false;
  bool kitty_taken_ = false;
  ContractSet used_;
  Deal deal_;
  CardSet kitty_;
  CardSet discards_;
  CardPlay play_;
  PerSeat<int> balance_;
  Allowance allowance_;
  std::array<Exchange, max_exchanges> exchanges_{};
  std::size_t exchange_count_ = 0;
  std::array<Trick, hand_size> tricks_{};
  std::size_t trick_count_ = 0;
};

}  // namespace tric
