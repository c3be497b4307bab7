#pragma once

#include <optional>
#include <vector>

#include "tool/features/notes/notebook.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_scene.hpp"
#include "tool/panels/timeline_mark.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// The note at the place shown: its words beside the table, its rings on it, and the writing of
// both.
class NotePanel {
 public:
  NotePanel(ReadOnly<Workspace> workspace, ReadOnly<Notebook> notebook)
      : workspace_(workspace), notebook_(notebook) {}

  ui::Panel panel();

  void read_keys() const;
  void dress(TableScene& scene) const;
  void take(const TableAction& action) const;
  void mark(std::vector<TimelineMark>& marks) const;
  void draw_links(ui::Row& row) const;
  // Notes, and the lessons that are made of them.
  void offer(ui::Menu& menu) const;

 private:
  Text write_label() const;
  std::optional<int> mistake_here() const;
  void finish() const;
  void draw_reading(ui::Flow& flow) const;
  void draw_writing(ui::Flow& flow) const;
  void draw_audience(ui::Row& row) const;

  ReadOnly<Workspace> workspace_;
  ReadOnly<Notebook> notebook_;
  int writings_ = 0;
};

}  // namespace tric
