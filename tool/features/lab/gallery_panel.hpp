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
  void draw(ui::Rect area);

 private:
  void draw_list(ui::Rect area);
  void draw_table(ui::Rect area);
  void draw_question(ui::Rect& area) const;
  void draw_finder(ui::Rect area) const;
  void draw_hits(ui::Rect area, const CaseFinder::Found& found) const;

  ReadOnly<Workspace> workspace_;
  ReadOnly<Lab> lab_;
  ReadOnly<Gallery> gallery_;
  std::size_t scrolled_to_ = 0;
  TableView table_;
};

}  // namespace tric
