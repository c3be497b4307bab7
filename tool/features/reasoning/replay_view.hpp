#pragma once

#include "tool/features/reasoning/deal_study.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The open cell's play-out on the table, with the policy's scores at the step shown.
class ReplayView {
 public:
  explicit ReplayView(ReadOnly<DealStudy> study) : study_(study) {}
  // A cell must be open.
  void draw(ui::Rect area);

 private:
  void draw_table(ui::Flow& flow);
  void draw_scores(ui::Flow& flow) const;
  void draw_steps(ui::Flow& flow) const;
  void draw_other_cells(ui::Row& row) const;
  void go_by_deals(int by) const;

  ReadOnly<DealStudy> study_;
  TableView table_;
};

}  // namespace tric
