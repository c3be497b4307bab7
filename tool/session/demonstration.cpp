#include "tool/session/demonstration.hpp"

#include <algorithm>
#include <utility>

namespace tric {

Demonstration::Demonstration(History example, Seat seat)
    : example_(std::move(example)), seat_(seat) {
  show(false, fork());
}

void Demonstration::show(bool better, int step) {
  const LineId shown = line(better);
  step = std::clamp(step, fork(), example_.length(shown));
  better_ = better;
  table_ = SeenTable(example_.at(step, shown), Viewer::all());
  table_.bottom = seat_;
  // What led up to the decision is partly made up, so it is not told.
  narration_ = step > fork() ? narrate(example_.at(step - 1, shown), example_.step(step - 1, shown))
                             : Text{};
  shown_at_.reset();
}

std::optional<double> Demonstration::update(double now) {
  if (!playing_) return std::nullopt;
  const bool ended = !table_.turn;
  if (ended && better_) {
    playing_ = false;
    return std::nullopt;
  }
  // Slowly where the two lines part, and at the end of each trick.
  double pause = table_.trick.empty() ? 0.9 : 0.4;
  if (table_.step <= fork() + seat_count) pause = 1.3;
  if (ended) pause = 3.5;
  if (!shown_at_) shown_at_ = now;
  if (now < *shown_at_ + pause) return *shown_at_ + pause - now;
  ended ? show(true, fork()) : show(better_, table_.step + 1);
  return 0;
}

Move Demonstration::move(bool better) const {
  return std::get<Move>(example_.step(fork(), line(better)));
}

int Demonstration::tricks(bool better) const {
  return example_.at(example_.length(line(better)), line(better)).round().taken()[seat_];
}

void Demonstration::play(bool better) {
  show(better, fork());
  playing_ = true;
}

void Demonstration::set_playing(bool playing) {
  if (playing && better_ && !table_.turn) return play(false);
  playing_ = playing;
  shown_at_.reset();
}

void Demonstration::step(int by) {
  playing_ = false;
  by > 0 && !table_.turn && !better_ ? show(true, fork()) : show(better_, table_.step + by);
}

}  // namespace tric
