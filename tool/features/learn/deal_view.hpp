#pragma once

#include <optional>

#include "tool/features/learn/course.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The deals to play by level, or the one under way.
class DealView {
 public:
  DealView(ReadOnly<Workspace> workspace, ReadOnly<Course> course)
      : workspace_(workspace), course_(course) {}
  // While they are active.
  void draw(ui::Rect area, bool turned);

 private:
  void draw_list(ui::Flow& flow);
  void draw_list_banner(ui::Flow& flow, const SetDeal& next);
  void draw_table(ui::Flow& flow, const SeenTable& table);
  ui::Panel page() const;
  void draw_progress(ui::Flow& flow) const;
  void draw_halt(ui::Flow& flow) const;
  void draw_result(ui::Flow& flow) const;
  void draw_way_back(ui::Row& row) const;

  ReadOnly<Workspace> workspace_;
  ReadOnly<Course> course_;
  ReadOnly<DealPlay> deals_ = course_.part(&Course::deals);
  TableView table_;
  int begun_ = 0;
  bool ended_ = false;
  std::optional<int> level_;  // listed; at first that of the next deal
};

}  // namespace tric
