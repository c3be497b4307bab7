#pragma once

#include <string>

#include "tool/platform/window/input.hpp"

namespace tric {

// What Dear ImGui draws on, through OpenGL, and where its input comes from: a desktop's window or a
// page's canvas.
class Surface {
 public:
  struct Pixels {
    int width = 0;
    int height = 0;
  };
  static constexpr Pixels usual_size{1440, 900};

  virtual ~Surface() = default;

  virtual Pixels pixels() const = 0;
  // Pixels to a unit, before any zoom or shrinking.
  virtual float natural_scale() const = 0;
  virtual void set_title(const std::string& title) = 0;
  virtual void fill_screen(bool on) = 0;
  // Does all that comes before ImGui::NewFrame, with `scale` pixels to a unit.
  virtual Input begin_frame(float scale) = 0;
  // Draws what ImGui::Render made.
  virtual void end_frame();

  // Call after changing Dear ImGui's fonts.
  static void upload_fonts();
  static double now();

 protected:
  // The screen's own scale or, for a large surface, more.
  float grown(float density) const;
  void set_display(float scale) const;
};

}  // namespace tric
