#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/game/record.hpp"

namespace tric {

// A position being edited, which may not be playable yet, and the cards tried in it. A card is
// never in two hands.
class PositionDraft {
 public:
  PositionDraft() = default;
  // The trick that `match` is in, with its cards so far. Throws Error outside the play phase.
  static PositionDraft of(const Match& match);

  const Position& position() const { return position_; }
  RuleSet rules() const { return rules_; }
  std::optional<Seat> holder(Card card) const;
  CardSet spare() const;  // in no hand

  // To a hand, or with no seat out of the position.
  void move_card(Card card, std::optional<Seat> seat);
  // Takes the cards from wherever they are. Throws Error, and changes nothing, if it can't be read.
  void type_hand(Seat seat, std::string_view cards);
  void deal(int size, Rng& rng);
  void clear();
  void set_contract(Contract contract) { position_.contract = contract; }
  void set_caller(Seat seat) { position_.caller = seat; }
  void set_leader(Seat seat) { position_.leader = seat; }
  void set_taken(Seat seat, int tricks);
  void toggle(HouseRule rule) { rules_.toggle(rule); }

  // Throws Error, and changes nothing, if the card may not be played now.
  void play(Card card);
  void take_back();
  // The cards tried, as far as they are legal after the edits since. Undoing such an edit brings
  // the rest back.
  std::vector<Card> plays() const;

  // Everything that is still wrong; with none, the next two have a value.
  std::vector<Text> problems() const { return tric::problems(position_); }
  std::optional<Match> match() const;  // after plays()
  std::optional<Record> record() const;

  bool operator==(const PositionDraft&) const = default;

 private:
  Position position_;
  RuleSet rules_;
  std::vector<Card> tried_;
};

}  // namespace tric
