#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/game/deal.hpp"
#include "engine/game/round_state.hpp"

namespace tric {

// A hand, the kitty or the discards: the cards that are known, and how many more there are.
struct KnownCards {
  CardSet cards;
  int unknown = 0;

  int size() const { return cards.size() + unknown; }
};

// Whether a move in a round with unknown cards is held against all that can be deduced, which is
// slow. A step that was accepted before needs none. Nor does a card, if a later deduction finds the
// round possible: more cards never make it so.
enum class Deduce : bool { no, yes };

class Round;

// One round, from the deal to the last trick, as far as it is known: at a real table, some cards
// may not be. It is the phase machine, with its history and its reasons for refusing a move.
class PartRound {
 public:
  // No cards yet: the table before the first deal.
  PartRound(Seat dealer, RuleSet rules);
  // `balance` is last round's points, and `used` what the caller has called before.
  PartRound(const Deal& deal, Seat dealer, RuleSet rules, const PerSeat<int>& balance,
            ContractSet used);
  PartRound(const Position& position, RuleSet rules);

  // `deal` once it is played out.
  Phase phase() const { return state_.in_progress() ? state_.phase : Phase::deal; }
  std::optional<Seat> turn() const;
  LegalMoves legal() const;
  std::optional<Refusal> refusal(const Move& move, Deduce deduce = Deduce::yes) const;
  // `move` must be legal.
  void apply(const Move& move);
  // This round before its first move, had it been dealt so.
  PartRound dealt_as(const Deal& deal) const;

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

  // Only if no card has been dealt or has moved unseen.
  std::optional<Round> whole() const;
  // For a search with all cards open: only if all three hands are known now.
  std::optional<CardPlay> open_play() const;
  // Whether the hands are known, and no later move can change what is known of the deal. Only
  // then can other moves be tried.
  bool is_settled() const;
  bool is_from_real_table() const { return static_cast<bool>(deal_.unseen); }

  const Deal& deal() const { return deal_; }  // a position's hands, if it is one
  KnownCards known_hand(Seat seat) const { return {held(seat), unknown(seat)}; }
  // The part of its hand that a seat has picked up: before the call, by rule 4, the first six.
  KnownCards known_seen_hand(Seat seat) const;
  KnownCards known_kitty() const { return {kitty_, deal_.unseen ? kitty_size - kitty_.size() : 0}; }
  KnownCards known_discards() const;
  const CardPlay& known_play() const { return state_.play; }  // meaningful from the play phase on
  // Whether the kitty has been turned up for `seat`.
  bool sees_kitty(Seat seat) const { return state_.sees_kitty(seat); }
  bool kitty_taken() const { return state_.kitty_taken; }

  const PerSeat<int>& balance() const { return state_.balance; }
  const Allowance& allowance() const { return state_.allowance; }
  std::span<const Exchange> exchanges() const { return {exchanges_.data(), exchange_count_}; }

  const Trick& trick() const { return state_.play.trick; }
  Seat first_leader() const { return first_leader_; }  // before the play, whoever will lead
  std::span<const Trick> finished_tricks() const { return {tricks_.data(), trick_count_}; }

  bool operator==(const PartRound&) const = default;

 private:
  CardSet held(Seat seat) const { return state_.play.hands[seat]; }
  // These are in round_unseen.cpp.
  int unknown(Seat seat) const;
  int cards_played(Seat seat) const;
  std::optional<Refusal> refuse_unseen(const Move& move, Deduce deduce) const;
  void apply_unseen(const Move& move);
  void give_unseen(const Move& move);
  void hand_back_unseen(std::optional<Card> answer, CardSet among);
  void reveal_kept();
  std::optional<Refusal> refuse_receiver(const Move& move) const;
  std::optional<Refusal> refuse_phase(const Move& move) const;
  Refusal refuse_exchange() const;

  RoundState state_;
  Seat first_leader_;
  bool is_position_ = false;
  bool blurred_ = false;  // a card has been dealt or has moved unseen
  Deal deal_;
  CardSet kitty_;
  std::array<Exchange, max_exchanges> exchanges_{};
  std::size_t exchange_count_ = 0;
  std::array<Trick, hand_size> tricks_{};
  std::size_t trick_count_ = 0;
};

// A round in which every card is known. A copy allocates nothing, unless it is from a real table.
class Round : public PartRound {
 public:
  CardSet hand(Seat seat) const { return known_hand(seat).cards; }
  CardSet kitty() const { return known_kitty().cards; }  // as dealt
  CardSet discards() const { return known_discards().cards; }
  CardPlay card_play() const { return known_play(); }

 private:
  friend PartRound;
  explicit Round(const PartRound& round) : PartRound(round) {}
};

// Why nothing that needs all the cards can be done.
Text unknown_hands();
// The numbered rule that governs a phase.
int rule_of(Phase phase);

}  // namespace tric
