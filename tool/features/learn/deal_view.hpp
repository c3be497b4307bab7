#pragma once

#include <optional>

#include "tool/features/learn/deal_play.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The deals to play by level, or the one under way.
class DealView {
 public:
  explicit DealView(ReadOnly<DealPlay> deals) : deals_(deals) {}
  // While they are active. With `go_on`, that is the way on from a deal that has ended.
  void draw(ui::Rect area, const ui::Row::Body& go_on = {});

 private:
  void draw_list(ui::Flow& flow);
  void draw_list_banner(ui::Flow& flow, const SetDeal& next);
  void draw_table(ui::Flow& flow, const SeenTable& table);
  ui::Panel page(const ui::Row::Body& go_on) const;
  void draw_progress(ui::Flow& flow) const;
  void draw_halt(ui::Flow& flow) const;
  void draw_result(ui::Flow& flow, const ui::Row::Body& go_on) const;

  ReadOnly<DealPlay> deals_;
  TableView table_;
  int begun_ = 0;
  bool ended_ = false;
  std::optional<int> level_;  // listed; at first that of the next deal
};

}  // namespace tric
