#include "tool/commands/frame_loop.hpp"

#include <cstdlib>
#include <thread>

#include "tool/app/painter.hpp"
#include "tool/platform/files.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {

void run_window(App& app, const WindowShape& shape) {
  constexpr double shortest_frame = 1.0 / 60;
  Desktop desktop(shape);
  Painter painter(app, desktop, Desktop::wake);
  const char* probe = std::getenv("TRIC_PROBE");
  std::optional<double> wait = 0;
  while (!app.quitting()) {
    const bool acted = desktop.wait(wait);
    if (desktop.take_close_request()) {
      interrupt_token().stop_requested() ? app.quit_at_once() : app.ask_to_quit();
    }
    // A room's tables move between frames, also while the window is minimised or covered.
    desktop.keep_in_step(!app.workspace().hosting);
    const double began = Desktop::now();
    wait = painter.frame();
    if (probe != nullptr) write_file(probe, painter.probe());
    // Dear ImGui needs a second frame to settle after input.
    if (acted) wait = 0;
    // Without vertical sync nothing else would limit an animation, or a worker's wakes.
    const double spare = shortest_frame - (Desktop::now() - began);
    if (spare > 0 && !acted) std::this_thread::sleep_for(std::chrono::duration<double>(spare));
  }
  app.workspace().settings.set(Setting::window_size, desktop.shape().remembered());
}

std::string take_picture(App& app, WindowShape shape) {
  constexpr double most_seconds = 20;
  shape.hidden = true;
  Desktop desktop(shape);
  Painter painter(app, desktop, Desktop::wake, true);
  const double began = Desktop::now();
  for (int calm_frames = 0; calm_frames < 3 && Desktop::now() - began < most_seconds;) {
    calm_frames = painter.frame() == 0.0 || app.busy() ? 0 : calm_frames + 1;
    if (app.busy()) desktop.wait(0.25);
  }
  return desktop.png();
}

}  // namespace tric
