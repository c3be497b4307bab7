#pragma once

#include "tool/features/lab/lab.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The edge cases: each on the table with its question, its answer, and where it really happened.
class GalleryPanel {
 public:
  GalleryPanel(ReadOnly<Workspace> workspace, ReadOnly<Lab> lab)
      : workspace_(workspace), lab_(lab), gallery_(lab.part(&Lab::gallery)) {}
  // `head` goes over the table.
  void draw(ui::Rect area, const ui::Row::Body& head);

 private:
  void draw_list(ui::Flow& flow) const;
  void draw_question(ui::Flow& flow) const;
  void draw_finder(ui::Flow& flow) const;

  ReadOnly<Workspace> workspace_;
  ReadOnly<Lab> lab_;
  ReadOnly<Gallery> gallery_;
  TableView table_;
};

}  // namespace tric
