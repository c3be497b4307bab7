#include "tool/app/frame_loop.hpp"

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "tool/platform/files.hpp"
#include "tool/platform/terminal.hpp"
#include "tool/ui/fonts.hpp"
#include "tool/ui/frame.hpp"

namespace tric {
namespace {

constexpr double shortest_frame = 1.0 / 60;

class Painter {
 public:
  Painter(App& app, const WindowShape& shape) : app_(app), desktop_(shape), still_(shape.hidden) {
    set_waker(Desktop::wake);
  }
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter() { set_waker(nullptr); }

  Desktop& desktop() { return desktop_; }

  // Gives the seconds until the next frame is needed, if one is.
  std::optional<double> frame() {
    desktop_.fill_screen(app_.presenting());
    scale_ = wanted_scale();
    if (ui::update_fonts(scale_)) Desktop::upload_fonts();
    const Input input = desktop_.begin_frame(scale_);
    const double began = Desktop::now();
    const double used_before = thread_seconds();
    const ui::Rect window = ui::begin_frame(input, began, still_);
    app_.update(input);
    app_.draw(window);
    const std::optional<double> wait = ui::end_frame();
    const double used = thread_seconds() - used_before;
    const double elapsed = Desktop::now() - began;
    desktop_.end_frame();
    desktop_.set_title(app_.title());
    if (probe_ != nullptr) write_probe(elapsed, used);
    if (input.click_ended) ++clicks_;
    return wanted_scale() != scale_ ? 0 : wait;
  }

 private:
  float wanted_scale() const {
    const auto [width, height] = desktop_.pixels();
    return app_.scale(static_cast<float>(width), static_cast<float>(height),
                      desktop_.natural_scale());
  }

  // For tests and scripts that drive the real window: see docs/architecture.md.
  void write_probe(double elapsed, double used) {
    std::string lines = "frame";
    for (const int figure :
         {++frames_, static_cast<int>(elapsed * 1e6), static_cast<int>(used * 1e6), clicks_}) {
      lines += ' ' + std::to_string(figure);
    }
    lines += '\n' + app_.title() + '\n';
    for (const ui::Target& target : ui::last_targets()) {
      const ui::Point middle = target.rect.centre() * scale_;
      lines += std::to_string(static_cast<int>(middle.x)) + ' ' +
               std::to_string(static_cast<int>(middle.y)) + ' ' + target.id + '\n';
    }
    write_file(probe_, lines);
  }

  App& app_;
  Desktop desktop_;
  bool still_;
  float scale_ = 1;
  const char* probe_ = std::getenv("TRIC_PROBE");
  int frames_ = 0;
  int clicks_ = 0;
};

}  // namespace

void run_window(App& app, const WindowShape& shape) {
  Painter painter(app, shape);
  Desktop& desktop = painter.desktop();
  std::optional<double> wait = 0;
  while (!app.quitting()) {
    const bool acted = desktop.wait(wait);
    if (desktop.take_close_request()) {
      interrupt_token().stop_requested() ? app.quit_at_once() : app.ask_to_quit();
    }
    const double began = Desktop::now();
    wait = painter.frame();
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
  Painter painter(app, shape);
  const double began = Desktop::now();
  for (int calm_frames = 0; calm_frames < 3 && Desktop::now() - began < most_seconds;) {
    calm_frames = painter.frame() == 0.0 || app.busy() ? 0 : calm_frames + 1;
    if (app.busy()) painter.desktop().wait(0.25);
  }
  return painter.desktop().png();
}

}  // namespace tric
