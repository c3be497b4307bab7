#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/record.hpp"
#include "engine/study/wishes.hpp"

namespace tric {

// Where a card lies before the first move.
struct Pile {
  enum class Kind : std::uint8_t { spare, kitty, first_six, hand };

  Kind kind = Kind::spare;
  Seat seat = Seat::south;  // of `first_six` and of `hand`, which is the rest of it

  bool operator==(const Pile&) const = default;
};

// A move of a draft that may not be made.
struct Breach {
  int index = 0;  // how many moves come before it
  Move move;
  Refusal refusal;
};

// A draft's moves, made as far as they are legal.
struct Replay {
  Match match;
  std::optional<Breach> breach;

  int moves() const { return match.steps() - 1; }
};

// The lab's set-up of one moment of a match: a round with its past, or a position, and the moves
// since. It may not be playable yet, but a card is never in two piles. An edit that throws Error
// changes nothing.
class LabDraft {
 public:
  // A round without cards.
  LabDraft() = default;
  // The round or the position that `history` is in after `count` steps of a line.
  static LabDraft of(const History& history, int count, LineId line = main_line);

  // The rules, the length and the dealer; and the round and its past, which a position lacks.
  const Setup& setup() const { return setup_; }
  const RuleSet& rules() const { return setup_.rules; }
  // It shortens a match that is too long for them, if the round is still within it.
  void set_rules(const RuleSet& rules);
  void set_rounds(int rounds);
  // Round 1 has no past.
  void set_round(int round);
  void set_dealer(Seat seat) { setup_.first_dealer = seat; }
  // These three move on from round 1. A total includes last round's points, and in round 2 is
  // those.
  void set_balance(Seat seat, int points);
  void set_total(Seat seat, int points);
  void toggle_used(Seat seat, Contract contract);

  bool is_position() const { return is_position_; }
  // Only its hands mean anything in a round.
  const Position& position() const { return position_; }
  void set_contract(Contract contract) { position_.contract = contract; }
  void set_caller(Seat seat) { position_.caller = seat; }
  void set_leader(Seat seat) { position_.leader = seat; }
  void set_taken(Seat seat, int tricks);

  // Each starts afresh with random cards, and keeps the rules.
  void deal_round(Rng& rng);
  void deal_position(int size, Rng& rng);
  // The trick in play becomes a position. Throws Error outside the play phase.
  void cut_to_position();

  CardSet hand(Seat seat) const { return position_.hands[seat]; }
  CardSet cards_in(Pile pile) const;
  Pile pile_of(Card card) const;
  // The cards that deal_the_rest() put where they are, and would deal again.
  CardSet by_chance() const { return by_chance_; }
  // A card goes to the other part of a hand if the part asked for is full.
  void place(Card card, Pile pile);
  void swap_cards(Card one, Card other);
  // The first six are those before a bar or, without one, the first six written.
  void type_hand(Seat seat, std::string_view cards);
  std::string typed_hand(Seat seat) const;
  void type_kitty(std::string_view cards);
  // Takes away the cards, the moves and the tricks taken.
  void clear();

  const std::vector<Wish>& wishes() const { return wishes_; }
  void add_wish(const Wish& wish);
  void remove_wish(const Wish& wish);
  void deal_the_rest(Rng& rng);

  // An edit may make some illegal. They stay, so that undoing it brings them back.
  const std::vector<Move>& moves() const { return moves_; }
  // After the legal moves, in place of any others.
  void make(const Move& move);
  void keep_moves(int count);

  // Everything that is still wrong, the moves apart. With nothing, the next two have a value.
  std::vector<Text> problems() const;
  std::optional<Replay> replay() const;
  std::optional<Record> record() const;  // of the legal moves

  bool operator==(const LabDraft&) const = default;

 private:
  Step start() const;
  void lift(CardSet cards);
  void leave_first_round();
  void fill(int size, Rng& rng);

  Setup setup_;
  bool is_position_ = false;
  Position position_;
  CardSet first_sixes_;  // of all three hands
  CardSet kitty_;        // as placed; once the hands are full it is what they leave
  CardSet by_chance_;
  std::vector<Wish> wishes_;
  std::vector<Move> moves_;
};

}  // namespace tric
