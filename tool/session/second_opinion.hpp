#pragma once

#include <optional>

#include "tool/session/session.hpp"

namespace tric {

bool is_outside(const std::optional<PlayerSpec>& player);

// Puts the decision at the place shown to another player, or runs it again as it was first made.
class SecondOpinion {
 public:
  explicit SecondOpinion(Session& session) : session_(session) {}

  // Shows its panel, with nobody asked yet.
  void open();
  bool opened() const { return opened_; }
  // These two hold for each place shown from now on, until end(). Each starts its player anew.
  void ask(const PlayerSpec& player);
  void repeat();
  void end();
  // This one's, and those that have a seat: an outside bot's next move comes from a new process.
  void restart_bots();
  // Grows whenever the answers so far may have ceased to be the player's.
  int askings() const { return askings_; }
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
  // Whether another version of tric made the decision that is being run again.
  bool repeats_another_version() const;

 private:
  void forget();
  void ask_here();

  Session& session_;
  bool opened_ = false;
  bool active_ = false;
  int opening_ = 0;
  int askings_ = 0;
  std::optional<PlayerSpec> player_;
  std::int64_t stamp_ = -1;
  std::optional<Answer> refusal_;
  Computer computer_;
};

}  // namespace tric
