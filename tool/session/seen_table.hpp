#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/study/guidance.hpp"

namespace tric {

struct SeenCards {
  CardSet faces;
  int backs = 0;
  int unknown = 0;  // of the backs: those that the viewer would see, had anybody entered them

  int size() const { return faces.size() + backs; }
  bool operator==(const SeenCards&) const = default;
};

struct SeenSeat {
  SeenCards hand;
  Text role;
  int quota = 0;
  int taken = 0;
  int total = 0;
  // To give if above zero, and to receive if below. During the call, if that brings the exchange.
  int exchanges_left = 0;

  bool operator==(const SeenSeat&) const = default;
};

// One moment of a match, holding nothing that its viewer may not know. This is all that the panels
// are given of the cards, so none of them has anything to hide.
struct SeenTable {
  SeenTable() = default;
  SeenTable(const Match& match, Viewer eyes);

  bool dealt() const { return step > 0; }
  bool sees_mover() const { return turn && viewer.sees(*turn) && mover_known_; }
  // For a contract that is not open, and for a card or a receiver that the mover can't choose.
  std::optional<Refusal> refusal(const Move& move) const;

  Viewer viewer;
  Seat bottom = Seat::south;  // the viewer's, unless the table is turned
  int step = 0;
  RuleSet rules;
  int rounds = 0;
  int round = 0;
  bool position = false;
  Phase phase = Phase::deal;
  std::optional<Seat> turn;
  Seat caller = Seat::south;
  std::optional<Contract> contract;
  PerSeat<SeenSeat> seats;
  SeenCards kitty;
  bool kitty_taken = false;
  SeenCards discards;
  std::vector<Exchange> exchanges;  // without the cards of those that the viewer took no part in
  Trick trick;
  std::optional<Trick> last_trick;

  LegalMoves legal;  // without cards unless the viewer sees the mover's
  MaskReason reason;
  Text prompt;  // what a human who is to move should do

  std::optional<RoundResult> result;  // once the round is played out
  SeatSet winners;                    // and these two once the match is
  Text outcome;

 private:
  std::vector<std::pair<Move, Refusal>> refusals_;
  bool mover_known_ = true;  // its hand, at a real table
};

}  // namespace tric
