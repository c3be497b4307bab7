#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "tool/platform/desktop/input.hpp"

struct GLFWwindow;

namespace tric {

class EventQueue;

struct WindowShape {
  int width = 1440;  // in units: pixels at a scale of 1
  int height = 900;
  std::optional<float> scale;  // the monitor's if none
  bool hidden = false;         // drawn off screen, for a picture
  bool maximised = false;

  // The size as a setting to keep for the next start: "1300 800", or "1300 800 maximised".
  std::string remembered() const;
  // Takes its size from such a setting, and ignores any other text.
  void restore(const std::string& setting);
};

// The window, its OpenGL context and its Dear ImGui context.
class Desktop {
 public:
  // Throws Error if there is no display, or no OpenGL 3.3.
  explicit Desktop(const WindowShape& shape);
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  // Sleeps until there is an event, a wake(), or `seconds` have passed. True if the user acted.
  bool wait(std::optional<double> seconds);
  // Ends a wait(), from any thread.
  static void wake();
  static double now();

  // Whether the user has asked to close it since the last call. From a SIGINT, SIGTERM or SIGHUP
  // on, always.
  bool take_close_request();
  // The shape that would open it again as it is now.
  WindowShape shape() const;
  void set_title(const std::string& title);
  // On the monitor that has the middle of the window.
  void fill_screen(bool on);

  struct Pixels {
    int width = 0;
    int height = 0;
  };
  Pixels pixels() const;
  // Pixels to a unit, before any zoom or shrinking.
  float natural_scale() const;

  // Call after changing Dear ImGui's fonts.
  static void upload_fonts();
  // Does all that comes before ImGui::NewFrame, with `scale` pixels to a unit.
  Input begin_frame(float scale);
  // Draws what ImGui::Render made.
  void end_frame();
  // The last frame of a hidden window.
  std::string png() const;

 private:
  struct Bounds {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
  };
  void create_window();

  WindowShape shape_;
  GLFWwindow* window_ = nullptr;
  std::unique_ptr<EventQueue> events_;
  std::string title_;
  std::optional<Bounds> windowed_;  // while it fills the screen
  std::stop_token interrupted_;
  std::optional<std::stop_callback<void (*)()>> wake_on_interrupt_;
};

}  // namespace tric
