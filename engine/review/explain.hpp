#pragma once

#include <optional>
#include <stop_token>

#include "engine/game/player_view.hpp"
#include "engine/ideas/explanation.hpp"
#include "engine/review/grading.hpp"

// The one way to say why. Each function knows only the view, gives the same answer for the same
// arguments and seed, and may run on any thread. Each gives none if it was stopped, and throws
// Error unless the seat is to move and the moves are legal.
namespace tric {

struct ExplainOptions {
  std::stop_token stop;
  int effort = default_review_effort;
};

// The best move against `move`, as the review grades it. If nothing is better, `best` is `move` and
// there is no ledger.
std::optional<Explanation> explain_move(const PlayerView& view, const Move& move,
                                        const ExplainOptions& options = {});

// The best move against the runner-up, however close that is.
std::optional<Explanation> explain_best(const PlayerView& view, const ExplainOptions& options = {});

// For a hint: the best move against the first that would be an error, if any would.
std::optional<Explanation> explain_hint(const PlayerView& view, const ExplainOptions& options = {});

// Any two moves; `best` is whichever does better. For a grade's `best` and `move`, it is the
// explanation behind that grade.
std::optional<Explanation> explain_pair(const PlayerView& view, const Move& one, const Move& other,
                                        const ExplainOptions& options = {});

// What a player's own decision rests on, with the figures of its candidates and no others: against
// `other` or, without one, as its `why` has it. Only a move that it gave no figure is searched
// anew.
std::optional<Explanation> explain_decision(const PlayerView& view, const Decision& decision,
                                            const std::optional<Move>& other,
                                            const ExplainOptions& options = {});

}  // namespace tric
