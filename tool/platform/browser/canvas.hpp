#pragma once

#include <string>
#include <string_view>

#include "tool/platform/window/event_queue.hpp"
#include "tool/platform/window/surface.hpp"

namespace tric::browser {

// The page's canvas, its WebGL context and its Dear ImGui context. It lasts as long as the page.
class Canvas final : public Surface {
 public:
  Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  Pixels pixels() const override { return pixels_; }
  float natural_scale() const override { return grown(density_); }
  void set_title(const std::string& title) override;
  void fill_screen(bool on) override;
  Input begin_frame(float scale) override;
  void end_frame() override;

  void resize(Pixels pixels, float density);
  // After the browser has taken the context away, and given an empty one back.
  static void restore();
  // A key by its name in the DOM or, with `control`, by its letter. False if it means nothing here.
  bool press(std::string_view key, bool control, bool shift);
  // The page may read the clipboard only when the user pastes. That comes here, as Ctrl+V.
  void paste(std::string text);
  // Whether a field takes what is typed, and whether the pointer is over one.
  static bool typing();
  static bool over_text();
  static float scale();  // the last frame's pixels to a unit

  EventQueue events;  // with places in pixels

 private:
  Pixels pixels_{1, 1};
  float density_ = 1;
  double last_frame_ = 0;
  std::string title_;
  bool fills_screen_ = false;
  std::string clipboard_;
  bool copied_ = false;
};

}  // namespace tric::browser
