#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tool/platform/desktop/input.hpp"

struct GLFWwindow;

namespace tric {

class EventQueue;

// The layout needs this many units. In a smaller window everything shrinks to fit.
inline constexpr int least_width = 1280;
inline constexpr int least_height = 720;

struct WindowShape {
  int width = 1440;  // in units: pixels at a scale of 1
  int height = 900;
  std::optional<float> scale;  // the monitor's if none
  bool hidden = false;         // drawn off screen, for a picture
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

  // Whether the user has asked to close it since the last call.
  bool take_close_request();
  bool minimised() const;
  void set_title(const std::string& title);
  // Pixels to a unit.
  float scale() const;

  // Call after changing Dear ImGui's fonts.
  static void upload_fonts();
  // Does all that comes before ImGui::NewFrame.
  Input begin_frame();
  // Draws what ImGui::Render made.
  void end_frame();
  // The last frame of a hidden window.
  std::string png() const;

 private:
  struct Pixels {
    int width = 0;
    int height = 0;
  };
  Pixels pixels() const;
  void create_window();

  WindowShape shape_;
  GLFWwindow* window_ = nullptr;
  std::unique_ptr<EventQueue> events_;
  std::string title_;
};

}  // namespace tric
