#pragma once

#include <optional>

#include "engine/game/card_play.hpp"
#include "engine/game/move.hpp"
#include "engine/rules/exchange.hpp"
#include "engine/rules/scoring.hpp"

namespace tric {

// The phase machine: where a round stands, and what each move does to it. The match, the play-outs
// and the reading of a view all run on it, so the order of the phases is written here alone.
// It keeps no history and checks nothing: every move must be legal. Whose turn it is never depends
// on a card before the play, so it can also follow a round whose cards are only partly known.
struct RoundState {
  CardPlay play;
  Phase phase = Phase::deal;  // `over` after the last card
  Seat caller = Seat::south;
  bool called = false;  // until then play.contract means nothing
  bool kitty_taken = false;
  ContractSet open;      // to the caller
  PerSeat<int> balance;  // last round's points
  Allowance allowance;   // none until the exchange opens
  Exchange pending;      // the latest, which in `give_back` awaits its answer
  CardSet kitty;         // until it is taken
  CardSet discards;

  // No cards yet.
  static RoundState before_deal(Seat caller, const RuleSet& rules);
  // The two ways to begin. `used` is what the caller has called before.
  void deal(const PerSeat<CardSet>& hands, CardSet left_over, const PerSeat<int>& last_points,
            ContractSet used);
  void begin_play(const PerSeat<CardSet>& hands, Contract contract, Seat leader);

  constexpr bool in_progress() const { return phase <= Phase::play; }
  // Only while it is in progress.
  constexpr Seat turn() const {
    if (phase == Phase::play) return play.turn();
    if (phase == Phase::exchange) return allowance.giver(caller).value_or(caller);
    return phase == Phase::give_back ? pending.to : caller;
  }
  LegalMoves legal() const;
  constexpr bool sees_kitty(Seat seat) const {
    return kitty_taken && (seat == caller || !play.rules.contains(HouseRule::hidden_kitty));
  }
  // Of its own hand, before the call.
  constexpr bool sees_only_first_six() const {
    return phase == Phase::contract && seen_at_call(play.rules) == first_seen;
  }
  constexpr int points_of(Seat seat) const {
    return points(play.taken[seat], role_of(seat, caller), play.contract, play.rules);
  }

  // A gift gets its answer at once, unless the receiver may choose. A discard may come in parts.
  void apply(const Move& move);
  constexpr void play_card(Card card) {
    play.play(card);
    if (play.finished()) phase = Phase::over;
  }

  // The steps that those moves are made of, for cards that may not have been seen.
  void hand_over(std::optional<Card> gift, Seat receiver);
  void hand_back(std::optional<Card> answer);
  void finish_discard();

  bool operator==(const RoundState&) const = default;

 private:
  void move_on();
  void take_kitty();
};

}  // namespace tric
