#pragma once

#include <optional>

#include "engine/game/history.hpp"
#include "tool/session/seen_table.hpp"

namespace tric {

// Show me: an imagined deal, played from a decision to the end after the worse move, and then again
// after the better one.
class Demonstration {
 public:
  // The main line of `example` has the worse move, and its one branch the better.
  Demonstration(History example, Seat seat);

  // Gives the seconds until the next card.
  std::optional<double> update(double now);

  const SeenTable& table() const { return table_; }
  const Text& narration() const { return narration_; }
  bool on_better() const { return better_; }
  bool playing() const { return playing_; }
  Move move(bool better) const;
  int tricks(bool better) const;  // that the seat ends with

  // From the decision.
  void play(bool better);
  void set_playing(bool playing);
  // A card on or back, which pauses.
  void step(int by);

 private:
  LineId line(bool better) const { return better ? example_.lines().back().id : main_line; }
  int fork() const { return example_.lines().back().fork; }
  void show(bool better, int step);

  History example_;
  Seat seat_;
  bool better_ = false;
  bool playing_ = true;
  std::optional<double> shown_at_;
  SeenTable table_;
  Text narration_;
};

}  // namespace tric
