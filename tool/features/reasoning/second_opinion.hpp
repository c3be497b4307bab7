#pragma once

#include <optional>

#include "tool/session/session.hpp"

namespace tric {

// Puts the decision at the place shown to another player, or runs it again as it was first made.
class SecondOpinion {
 public:
  explicit SecondOpinion(Session& session) : session_(session) {}

  // These two hold for each place shown from now on, until end().
  void ask(const PlayerSpec& player);
  void repeat();
  void end();
  bool active() const { return active_; }
  bool repeating() const { return active_ && !player_; }
  const std::optional<PlayerSpec>& player() const { return player_; }

  // Call in each frame.
  void update();
  const Answer* answer() const;  // null until it is known
  // Whether it is known to differ from the move that was made here.
  bool disagrees() const;
  // Whether a decision run again gave the stored move with the stored figures.
  bool reproduces() const;

  bool stops_autoplay = true;
  // Autoplay must not pass a decision before the second answer is in.
  bool holds_autoplay() const;

 private:
  void restart();

  Session& session_;
  bool active_ = false;
  int opening_ = 0;
  std::optional<PlayerSpec> player_;
  std::int64_t stamp_ = -1;
  bool stopped_here_ = false;
  std::optional<Answer> refusal_;
  Computer computer_;
};

}  // namespace tric
