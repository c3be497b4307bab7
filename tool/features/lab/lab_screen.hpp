#pragma once

#include <cstdint>

#include "tool/features/lab/comparison_panel.hpp"
#include "tool/features/lab/gallery_panel.hpp"
#include "tool/features/lab/lab_dialogs.hpp"
#include "tool/features/lab/lab_editor.hpp"

namespace tric {

// The Rule lab: a set-up to edit beside what the rules make of it, or the gallery of edge cases.
class LabScreen {
 public:
  LabScreen(ReadOnly<Workspace> workspace, ReadOnly<Lab> lab)
      : lab_(lab), editor_(lab), comparison_(lab), gallery_(workspace, lab) {}
  void draw(ui::Rect area);

 private:
  enum class Open : std::uint8_t { nothing, past, wishes, own_case };

  void draw_parts(ui::Row& row) const;
  void draw_toolbar(ui::Row& row);
  void draw_ways_out(ui::Row& row);
  void draw_new_menu(ui::Row& row) const;
  void draw_rules(ui::Flow& flow) const;
  bool draw_dialog();

  ReadOnly<Lab> lab_;
  LabEditor editor_;
  ComparisonPanel comparison_;
  GalleryPanel gallery_;
  Open open_ = Open::nothing;
  WishesDialog wishes_;
  OwnCaseDialog own_case_;
};

}  // namespace tric
