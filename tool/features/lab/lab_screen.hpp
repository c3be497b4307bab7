#pragma once

#include "tool/features/lab/lab_editor.hpp"
#include "tool/features/lab/lab_gallery.hpp"
#include "tool/panels/legal_panel.hpp"
#include "tool/panels/screen.hpp"

namespace tric {

// The Rule lab: a position to edit with its mask and values, or the gallery of edge cases.
class LabScreen : public Screen {
 public:
  explicit LabScreen(Workspace& workspace);
  void update() override { lab_.poll(); }
  void draw(ui::Rect area) override;

 private:
  void draw_toolbar(ui::Rect row);
  void draw_position(ui::Rect area);
  void draw_house_rules(ui::Rect area);

  Workspace& workspace_;
  PositionLab lab_;
  LabEditor editor_;
  LegalPanel legal_;
  LabGallery gallery_;
  bool in_gallery_ = false;
};

}  // namespace tric
