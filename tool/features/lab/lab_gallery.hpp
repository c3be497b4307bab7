#pragma once

#include "engine/study/position_draft.hpp"
#include "tool/features/lab/case_finder.hpp"
#include "tool/panels/screen.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The edge cases: each on the table with its question, its answer, and where it really happened.
class LabGallery {
 public:
  explicit LabGallery(Workspace& workspace);

  // Gives a position if the user asked to edit it.
  std::optional<PositionDraft> draw(ui::Rect area);
  // The first edge case that shows what `detector` finds.
  void select(const Detector& detector);

 private:
  void select(std::size_t index);
  void draw_list(ui::Rect area);
  void draw_table(ui::Rect area);
  std::optional<PositionDraft> draw_question(ui::Rect& area);
  void draw_finder(ui::Rect area);
  void draw_hits(ui::Rect area, const CaseFinder::Found& found);
  const EdgeCase& shown() const { return cases_[index_]; }
  const std::string& words(const Wording& wording) const;

  Workspace& workspace_;
  std::vector<EdgeCase> cases_;
  std::size_t index_ = 0;
  bool revealed_ = false;
  bool scroll_to_shown_ = false;
  TableView table_;
  CaseFinder finder_;
};

}  // namespace tric
