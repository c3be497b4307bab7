#include "tool/app/painter.hpp"

#include <utility>

#include "tool/platform/terminal.hpp"
#include "tool/ui/fonts.hpp"
#include "tool/ui/frame.hpp"

namespace tric {

Painter::Painter(App& app, Surface& surface, void (*wake)(), bool still)
    : app_(app), surface_(surface), still_(still) {
  set_waker(wake);
}

Painter::~Painter() { set_waker(nullptr); }

std::optional<double> Painter::frame() {
  surface_.fill_screen(app_.presenting());
  scale_ = wanted_scale();
  if (ui::update_fonts(scale_)) Surface::upload_fonts();
  const Input input = surface_.begin_frame(scale_);
  const double began = Surface::now();
  const double used_before = thread_seconds();
  const ui::Rect window = ui::begin_frame(input, began, still_);
  app_.update(input);
  app_.draw(window);
  const std::optional<double> wait = ui::end_frame();
  used_ = thread_seconds() - used_before;
  elapsed_ = Surface::now() - began;
  surface_.end_frame();
  surface_.set_title(app_.title());
  ++frames_;
  if (std::exchange(click_ended_, input.click_ended)) ++clicks_;
  return wanted_scale() != scale_ ? 0 : wait;
}

float Painter::wanted_scale() const {
  const auto [width, height] = surface_.pixels();
  return app_.scale(static_cast<float>(width), static_cast<float>(height),
                    surface_.natural_scale());
}

std::string Painter::probe() const {
  std::string lines = "frame";
  for (const int figure :
       {frames_, static_cast<int>(elapsed_ * 1e6), static_cast<int>(used_ * 1e6), clicks_}) {
    lines += ' ' + std::to_string(figure);
  }
  lines += '\n' + app_.title() + '\n';
  for (const ui::Target& target : ui::last_targets()) {
    const ui::Point middle = target.rect.centre() * scale_;
    lines += std::to_string(static_cast<int>(middle.x)) + ' ' +
             std::to_string(static_cast<int>(middle.y)) + ' ' + target.id + '\n';
  }
  return lines;
}

}  // namespace tric
