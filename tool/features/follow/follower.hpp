#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/game/real_round.hpp"
#include "tool/session/session.hpp"

namespace tric {

// Follows a real game: keeps the match on the table in step with what is entered. All that it knows
// can be read from that match again, so it needs no storage of its own.
class Follower {
 public:
  explicit Follower(Session& session) : session_(session) {}
  void update();

  // The round being entered, while the table shows its end. Else null.
  const RealRound* round() const { return shown_ && round_ ? &*round_ : nullptr; }
  // Those that the question takes, and why it does not take another. A gift goes to `receiver`.
  CardSet open_cards() const { return open_cards_; }
  RealRound::Entry entry_for(Card card) const;
  Seat receiver() const { return receiver_; }
  // Of the last thing tried; else empty.
  const Text& refusal() const { return refusal_; }
  bool can_undo() const;

  void choose_receiver(Seat seat);
  void enter(const RealRound::Entry& entry);
  void take_out(Card card);
  void swap_cards(Card one, Card other);
  // At the start of a round, it goes back to the end of the one before.
  void undo();

 private:
  void change(const std::function<void(RealRound&)>& edit);
  void tell(int start, const std::vector<Step>& steps);
  void prepare_question();

  Session& session_;
  int opening_ = 0;
  bool begun_ = false;  // something has been entered since the match was opened
  bool shown_ = false;
  std::optional<bool> settled_;
  std::optional<Match> told_;  // the end of the main line that `round_` stands for
  std::optional<RealRound> round_;
  Seat receiver_ = Seat::west;
  CardSet open_cards_;
  Text refusal_;
};

}  // namespace tric
