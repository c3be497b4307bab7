#include "tool/features/reasoning/cell_replay.hpp"

#include <algorithm>

#include "engine/review/played_out.hpp"

namespace tric {

CellReplay::CellReplay(DealTable deals, std::size_t row, const Move& move)
    : deals_(std::move(deals)),
      row_(row),
      result_(deals_.cell(row, move)),
      steps_(deals_.steps(row, move)),
      history_(played_out(deals_, row, move)) {
  seek(0);
}

void CellReplay::seek(int step) {
  const int count = static_cast<int>(steps_.size());
  step_ = std::clamp(step, 0, count);
  table_ = SeenTable(history_.at(history_.length() - count + step_), Viewer::all());
  table_.bottom = deals_.view().seat;
  scores_.clear();
  if (step_ == count) return;

  const auto next = steps_.begin() + step_;
  ai::ImaginedRound round = deals_.start(row_);
  std::for_each(steps_.begin(), next, [&round](const LineStep& made) { round.apply(made.move); });
  // The deal holds ten cards that the caller has yet to see.
  if (round.sees_only_first_six()) round.play.hands[round.caller] = deals_.view().hand;
  scores_ = policy_scores(deals_.model(), round);
  if (std::ranges::count(scores_, next->move, &PolicyScore::move) == 0) {
    scores_.push_back(policy_score(deals_.model(), round, next->move));
  }
}

}  // namespace tric
