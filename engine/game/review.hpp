#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/game/decision.hpp"

namespace tric {

// A loss within the sampling noise is `fine`, whatever its size.
enum class Verdict : std::uint8_t { fine, inaccuracy, mistake, blunder };

// One unforced decision of a line, judged on what its seat could know.
struct Grade {
  int step = 0;  // the step that the move makes, from 1
  int round = 0;
  Seat seat = Seat::south;
  Move move;
  Move best;
  double loss = 0;    // expected points, never below 0
  double margin = 0;  // half the width of the loss's 95% range
  Verdict verdict = Verdict::fine;
  std::optional<int> open_tricks;       // after `move`, exact with all cards open
  std::optional<int> best_open_tricks;  // after `best`
  std::optional<Idea> idea;             // what `best` has that `move` lacks; none if it is `fine`
  Text why;                             // why `best` beats `move`; empty if it is `fine`
  // The keywords of the maxim that `why` cites, and of one that prefers `move`; or empty.
  std::string maxim;
  std::string exception;

  // The steps before the move, which is the place that shows the decision.
  int at() const { return step - 1; }
  bool operator==(const Grade&) const = default;
};

struct Review {
  int steps = 0;  // how much of the line it covers
  std::vector<Grade> grades;

  bool operator==(const Review&) const = default;
};

}  // namespace tric
