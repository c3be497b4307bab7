#pragma once

#include "tool/screens/lab_editor.hpp"
#include "tool/screens/lab_gallery.hpp"
#include "tool/screens/screen.hpp"
#include "tool/views/legal_panel.hpp"

namespace tric {

// The Rule lab: a position to edit with its mask and values, or the gallery of edge cases.
class LabScreen : public Screen {
 public:
  explicit LabScreen(Workspace& workspace);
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
