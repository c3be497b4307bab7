#pragma once

#include <vector>

#include "engine/ai/deal_table.hpp"
#include "engine/ai/policy_player.hpp"
#include "engine/game/history.hpp"
#include "tool/session/seen_table.hpp"

namespace tric {

// One cell of the table of deals, step by step, with what the policy made of each choice.
class CellReplay {
 public:
  // It begins at the decision.
  CellReplay(DealTable deals, std::size_t row, const Move& move);

  std::size_t row() const { return row_; }
  const Move& move() const { return steps_.front().move; }
  DealTable::Cell result() const { return result_; }
  const History& history() const { return history_; }
  const std::vector<LineStep>& steps() const { return steps_; }

  // How many of the steps have been made.
  int step() const { return step_; }
  void seek(int step);
  const SeenTable& table() const { return table_; }
  // For the next step, whose move is among them. None at the end.
  const std::vector<PolicyScore>& scores() const { return scores_; }

 private:
  DealTable deals_;
  std::size_t row_;
  DealTable::Cell result_;
  std::vector<LineStep> steps_;
  History history_;
  int step_ = 0;
  SeenTable table_;
  std::vector<PolicyScore> scores_;
};

}  // namespace tric
