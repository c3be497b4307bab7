#include "tool/app/presenter.hpp"

#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void Presenter::draw_controls(Rect& area) {
  constexpr float size = 30;
  Rect rail = area.cut_right(size, 6);
  if (button("presenting/leave", rail.cut_top(size, 6), "×", Look::quiet,
             msg("Stop presenting (Esc)")) ||
      pressed(Key::escape)) {
    workspace_.later(&Workspace::present, false);
  }
  if (button("presenting/blank", rail.cut_top(size, 6), "■", Look::quiet,
             msg("Blank the screen (B)")) ||
      pressed('b') || pressed('.')) {
    blank_ = true;
  }
  const Rect forward = rail.cut_bottom(2 * size, 6);
  const bool back =
      button("presenting/back", rail.cut_bottom(2 * size), "◀", Look::quiet, msg("Back"));
  const bool on = button("presenting/on", forward, "▶", Look::quiet, msg("Next"));
  if (back || pressed(Key::page_up) || pressed(Key::up) || pressed(Key::backspace)) {
    press(Key::left);
  } else if (on || pressed(Key::page_down) || pressed(Key::down) || pressed(' ')) {
    press(Key::right);
  }
}

void Presenter::draw_blank() {
  blank_ = blank_ && workspace_->presenting;
  if (!blank_) return;
  const Layer layer("blank");
  fill(window_rect(), colour::black);
  if (target("presenting/show", window_rect(), {.label = msg("Close"), .takes_focus = false})
          .pressed ||
      pressed_any()) {
    blank_ = false;
    redraw_in(0);
  }
}

}  // namespace tric
