#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/study/set_deal.hpp"

namespace tric {

// One playing of a set deal. The learner is not told beforehand which decisions are its key ones.
// Up to the last of them the round keeps to the deal's line, or they would not arise: another move
// is not made. After that the learner plays as they like, and pupils answer.
class DealRun {
 public:
  enum class Reply : std::uint8_t {
    made,
    right,     // at a key decision, and made
    wrong,     // at a key decision
    off_line,  // at any other, where it is not judged
  };
  // The first attempt at a key decision.
  struct Try {
    Match before;
    Move move;
    bool right = false;
    Move best;
    Move rival;  // `move` if that is wrong, and otherwise the tempting one
    const Maxim* maxim = nullptr;
  };

  explicit DealRun(SetDeal deal);

  const SetDeal& deal() const { return deal_; }
  const Match& match() const { return match_; }
  const Text& narration() const { return narration_; }  // of the last move, as the learner saw it
  bool finished() const { return !match_.turn(); }
  bool learners_turn() const { return match_.turn() == SetDeal::seat; }
  PlayerView view() const { return view_of(match_, SetDeal::seat); }
  const std::vector<Try>& tries() const { return tries_; }
  int right() const;
  bool keeps_to_line() const { return match_.steps() <= keys_.back().at; }
  const Move& line_move() const { return line_.at(static_cast<std::size_t>(match_.steps())); }

  // On the learner's turn. Throws Error if the move is not legal.
  Reply attempt(const Move& move);
  // On an opponent's.
  void advance();

 private:
  void make(const Move& move);
  void follow_with(const Move& equal);

  SetDeal deal_;
  // The deal's own, but with equal cards changed round where the learner has chosen another.
  std::vector<Move> line_;  // by the steps before each
  std::vector<KeyDecision> keys_;
  Match match_;
  Text narration_;
  std::vector<Try> tries_;
};

}  // namespace tric
