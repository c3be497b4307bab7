#pragma once

#include <optional>
#include <string>

#include "engine/game/player_view.hpp"
#include "engine/review/advice.hpp"
#include "tool/session/open_match.hpp"

namespace tric {

// A moment of a hosted match. No other match has it, and it never comes again.
struct Instant {
  int epoch = 0;
  int step = 0;

  bool operator==(const Instant&) const = default;
};

// The match of one table, and how much of it is stored and so may be shown. It takes a step only
// when the last one has been shown.
class HostedMatch {
 public:
  HostedMatch(DatabaseWorker& database, WholeMatch whole);

  const OpenMatch& kept() const { return match_; }
  const Match& shown() const { return shown_; }
  Instant moment() const { return {epoch_, shown_.steps()}; }
  double shown_at() const { return shown_at_; }
  bool settled() const { return !moved_; }
  bool over() const { return shown_.phase() == Phase::over; }
  // Of the step that led to what is shown.
  const Text& narration(Seat seat) const { return narration_[seat]; }

  void make(const Step& step, const Decision* why = nullptr);
  // To before the last choice that a human had in the round under way.
  std::optional<int> take_back_step() const;
  void take_back(int step);
  void hand_over(Seat seat, const PlayerInfo& player) { match_.hand_over(seat, player); }
  void mark(Aid aid);
  // Of the seat to move. As at any table, a learner's level rests on what they tried first.
  void note_advice(const Advice& advice);

  // Fetches what other windows have stored.
  void refresh() { match_.save(); }
  // True once after they have changed the main line.
  bool notice_other_line();
  // True if there is more to show now.
  bool catch_up(int epoch, double now);

  // If it has been made.
  std::optional<Deal> deal_of(int round) const;
  // As a record; empty if there is none.
  const std::string& finished_rounds();

 private:
  OpenMatch match_;
  Match shown_;
  PerSeat<Text> narration_;
  int epoch_ = 0;
  bool moved_ = true;
  double shown_at_ = 0;
  std::int64_t revision_ = 0;  // at which the line was last compared
  std::optional<std::string> finished_rounds_;
};

}  // namespace tric
