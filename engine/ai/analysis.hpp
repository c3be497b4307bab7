#pragma once

#include <optional>
#include <vector>

#include "engine/ai/belief/sampled_deal.hpp"
#include "engine/ai/player.hpp"
#include "engine/game/deal.hpp"

// The expert's search, opened up. Every function here is a pure function of its arguments, the
// view's seed included, and may run on any thread. Each throws Error if no deal fits the view.
namespace tric {

// One unit of effort is about a millisecond's work.
inline constexpr int default_effort = 100;
inline constexpr int max_effort = 600'000;

struct AnalysisRequest {
  int effort = default_effort;
  // Legal moves that must be among the candidates, and be tried on every deal that the best is.
  std::vector<Move> include;
  // Try the first few runners-up on every deal too, even when the choice is clear.
  bool thorough = false;
};

// It judges by points alone, whatever the score of the match.
// Every candidate gets `value`, `margin`, `gap_margin` and `makes`, even if the move is forced.
// The candidates are all the legal moves or, in the discard, the most promising.
// Throws Error if it is not this seat's turn.
Decision analyse(const PlayerView& view, const AnalysisRequest& request,
                 const Thinking& thinking = {});

// The first `count` of the deals that the search tries. It need not be this seat's turn.
std::vector<SampledDeal> sampled_deals(const PlayerView& view, int count);

// Where one unseen card is thought to be. The chances add up to 1.
struct CardBelief {
  Card card;
  PerSeat<double> held;  // the seat's own entry is for its ten cards unseen before the call
  double kitty = 0;
  double discards = 0;
  std::vector<Text> evidence;  // whole sentences; none if only the hand sizes speak
};

// Every card that the seat can't see, in the order of sorted(). It need not be this seat's turn.
std::vector<CardBelief> belief_map(const PlayerView& view);

struct LineStep {
  Seat seat = Seat::south;
  Move move;
};

// A legal way for the round to go on to its last card.
struct LikelyLine {
  SampledDeal deal;             // the cards with which it is played
  std::vector<LineStep> steps;  // the candidate first
  PerSeat<int> taken;           // at the end
};

// At each step, the move made most often in the sampled deals that agree with the line so far.
// Throws Error if `move` is not legal.
LikelyLine likely_line(const PlayerView& view, const Move& move);

}  // namespace tric
