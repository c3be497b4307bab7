#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/game/deal.hpp"
#include "engine/game/round_state.hpp"

namespace tric {

// One round, from the deal to the last trick, with every card known: the phase machine, with its
// history and its reasons for refusing a move. A plain value: copies allocate nothing.
class Round {
 public:
  // No cards yet: the table before the first deal.
  Round(Seat dealer, RuleSet rules);
  // `balance` is last round's points, and `used` what the caller has called before.
  Round(const Deal& deal, Seat dealer, RuleSet rules, const PerSeat<int>& balance,
        ContractSet used);
  Round(const Position& position, RuleSet rules);

  // `deal` once it is played out.
  Phase phase() const { return state_.in_progress() ? state_.phase : Phase::deal; }
  std::optional<Seat> turn() const;
  LegalMoves legal() const;
  std::optional<Refusal> refusal(const Move& move) const;
  // `move` must be legal.
  void apply(const Move& move);

  RuleSet rules() const { return state_.play.rules; }
  bool is_position() const { return is_position_; }
  Seat caller() const { return state_.caller; }
  Seat dealer() const { return dealer_for(caller(), rules()); }
  Role role(Seat seat) const { return role_of(seat, caller()); }
  std::optional<Contract> contract() const;
  // Before the call, the quota of every contract but No tricks.
  int quota(Seat seat) const { return tric::quota(role(seat), state_.play.contract, rules()); }
  const PerSeat<int>& taken() const { return state_.play.taken; }
  PerSeat<int> points() const;

  const Deal& deal() const { return deal_; }  // a position's hands, if it is one
  CardSet hand(Seat seat) const { return state_.play.hands[seat]; }
  // The part of its hand that a seat has picked up: before the call, by rule 4, the first six.
  CardSet seen_hand(Seat seat) const;
  CardSet kitty() const { return kitty_; }  // as dealt
  // Whether the kitty has been turned up for `seat`.
  bool sees_kitty(Seat seat) const { return state_.sees_kitty(seat); }
  bool kitty_taken() const { return state_.kitty_taken; }
  CardSet discards() const { return state_.discards; }

  const PerSeat<int>& balance() const { return state_.balance; }
  const Allowance& allowance() const { return state_.allowance; }
  std::span<const Exchange> exchanges() const { return {exchanges_.data(), exchange_count_}; }

  const CardPlay& card_play() const { return state_.play; }  // meaningful from the play phase on
  const Trick& trick() const { return state_.play.trick; }
  Seat first_leader() const { return first_leader_; }  // before the play, whoever will lead
  std::span<const Trick> finished_tricks() const { return {tricks_.data(), trick_count_}; }

  bool operator==(const Round&) const = default;

 private:
  std::optional<Refusal> refuse_phase(const Move& move) const;
  Refusal refuse_exchange() const;

  RoundState state_;
  Seat first_leader_;
  bool is_position_ = false;
  Deal deal_;
  CardSet kitty_;
  std::array<Exchange, max_exchanges> exchanges_{};
  std::size_t exchange_count_ = 0;
  std::array<Trick, hand_size> tricks_{};
  std::size_t trick_count_ = 0;
};

}  // namespace tric
