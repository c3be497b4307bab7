#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "tool/platform/window/event_queue.hpp"
#include "tool/platform/window/surface.hpp"

struct GLFWwindow;

namespace tric {

struct WindowShape {
  int width = Surface::usual_size.width;  // in units: pixels at a scale of 1
  int height = Surface::usual_size.height;
  std::optional<float> scale;  // the monitor's if none
  bool hidden = false;         // drawn off screen, for a picture
  bool maximised = false;

  // The size as a setting to keep for the next start: "1300 800", or "1300 800 maximised".
  std::string remembered() const;
  // Takes its size from such a setting, and ignores any other text.
  void restore(const std::string& setting);
};

// The window, its OpenGL context and its Dear ImGui context.
class Desktop final : public Surface {
 public:
  // Throws Error if there is no display, or no OpenGL 3.3.
  explicit Desktop(const WindowShape& shape);
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop() override;

  // Sleeps until there is an event, a wake(), or `seconds` have passed. True if the user acted.
  bool wait(std::optional<double> seconds);
  // Ends a wait(), from any thread.
  static void wake();

  // Whether the user has asked to close it since the last call. From a SIGINT, SIGTERM or SIGHUP
  // on, always.
  bool take_close_request();
  // Whether a frame waits for the monitor. Out of sight, that can take a second.
  void keep_in_step(bool on);
  // The shape that would open it again as it is now.
  WindowShape shape() const;

  Pixels pixels() const override;
  float natural_scale() const override;
  void set_title(const std::string& title) override;
  // On the monitor that has the middle of the window.
  void fill_screen(bool on) override;
  Input begin_frame(float scale) override;
  void end_frame() override;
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
  EventQueue events_;
  std::string title_;
  std::optional<bool> in_step_;
  std::optional<Bounds> windowed_;  // while it fills the screen
  std::stop_token interrupted_;
  std::optional<std::stop_callback<void (*)()>> wake_on_interrupt_;
};

}  // namespace tric
