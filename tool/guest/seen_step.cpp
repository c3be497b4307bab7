#include "tool/guest/seen_step.hpp"

#include <utility>

#include "engine/review/whole_round.hpp"

namespace tric {

// Any cards that fit the view will do for the others, since they lie face down.
SeenStep::SeenStep(PlayerView seen, std::optional<Seat> turn, int step, Text said)
    : view(std::move(seen)), narration(std::move(said)) {
  const bool dealt = view.phase != Phase::deal || view.contract;
  Match match = dealt ? sampled_rounds(view, 1, {}).front().end() : Match(setup_of_round(view));
  while (match.phase() == Phase::exchange && match.turn() != turn) match.apply(Move::stop());
  table = SeenTable(match, Viewer::of(view.seat));
  table.step = step;
}

}  // namespace tric
