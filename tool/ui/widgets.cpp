#include "tool/ui/widgets.hpp"

#include <array>

namespace tric::ui {
namespace {

Touch button_ground(std::string_view id, Rect rect, NodeRole role, const Words& label, Look look,
                    const Text& tip) {
  const bool enabled = look != Look::disabled;
  Touch touch = target(id, rect,
                       {.role = look == Look::selected ? NodeRole::choice : role,
                        .label = label,
                        .hint = tip,
                        .disabled = !enabled,
                        .selected = look == Look::selected,
                        .takes_focus = enabled});
  Colour ground = look == Look::quiet || !enabled ? colour::well : colour::control;
  if (look == Look::primary) ground = colour::accent;
  fill(rect, ground, 6);
  if (look == Look::selected) outline(rect, colour::muted, 6);
  if (touch.hovered && enabled) fill(rect, colour::white.faded(touch.held ? 0.2F : 0.1F), 6);
  focus_ring(rect, touch);
  if (touch.noticed()) tooltip(rect, tip);
  touch.pressed = touch.pressed && enabled;
  return touch;
}

Style button_style(Look look) {
  if (look == Look::primary) return {Font::bold, colour::ink, Align::centre};
  Colour ink = look == Look::quiet ? colour::muted : colour::text;
  if (look == Look::disabled) ink = colour::faint;
  return {Font::body, ink, Align::centre};
}

}  // namespace

void tick(Point centre, Colour colour) {
  polyline(std::array{centre + Point{-4, 0}, centre + Point{-1, 3}, centre + Point{4, -3.5F}},
           colour, 2);
}

void focus_ring(Rect rect, const Touch& touch, float rounding) {
  if (touch.focused) outline(rect.inset(-3), colour::white, rounding + 2, 2);
}

float button_width(const Words& label) { return width_of(label, Font::bold) + 22; }

bool button(std::string_view id, Rect rect, const Words& label, Look look, const Text& tip) {
  if (look == Look::primary && typing_overflows()) look = Look::disabled;
  if (measuring()) return false;
  const Touch touch = button_ground(id, rect, NodeRole::button, label, look, tip);
  if (touch.pressed && look == Look::primary) press_only_once();
  Style style = button_style(look);
  Rect room = rect.inset(4, 0);
  if (paragraph_height(room.w, label, style.font) > std::max(rect.h, line_height())) {
    style.font = look == Look::primary ? Font::small_bold : Font::small;
  }
  const float lines = paragraph_height(room.w, label, style.font);
  if (width_of(label, style.font) > room.w && lines <= rect.h + 1) {
    room = room.centred(room.w, lines);
    paragraph(room, label, style);
  } else {
    text(room, label, style);
  }
  return touch.pressed;
}

bool link(std::string_view id, Rect rect, const Words& label, const Text& tip) {
  const std::string words = label.utf8 + " ›";
  const Touch touch = target(id, rect, {.label = label, .hint = tip});
  text(rect, words, {Font::small, touch.hovered ? colour::text : colour::link});
  focus_ring(rect, touch, 3);
  if (touch.noticed()) tooltip(rect, tip);
  return touch.pressed;
}

bool checkbox(std::string_view id, Rect rect, const Words& label, bool& on, const Text& tip) {
  rect.w = std::min(rect.w, width_of(label) + 30);
  const Touch touch =
      target(id, rect, {.role = NodeRole::checkbox, .label = label, .hint = tip, .selected = on});
  if (touch.pressed) on = !on;
  if (touch.noticed()) tooltip(rect, tip);
  const Rect box = rect.cut_left(18, 8).centred(18, 18);
  fill(box, on ? colour::accent : colour::window, 4);
  if (on) tick(box.centre(), colour::ink);
  if (!on) outline(box, touch.hovered ? colour::text : colour::faint, 4);
  focus_ring(box, touch, 4);
  rect = rect.centred(rect.w, std::min(paragraph_height(rect.w, label), std::max(rect.h, 20.0F)));
  paragraph(rect, label);
  return touch.pressed;
}

bool drop_button(std::string_view id, Rect rect, const Words& label, Look look) {
  const Touch touch = button_ground(id, rect, NodeRole::menu, label, look, {});
  Rect inside = rect.inset(10, 0);
  const Point arrow = inside.cut_right(8, 4).centre();
  Style style = button_style(look);
  style.align = Align::left;
  text(inside, label, style);
  triangle(arrow + Point{-4, -2}, arrow + Point{4, -2}, arrow + Point{0, 3}, style.colour);
  return touch.pressed;
}

Touch list_row(std::string_view id, Rect rect, bool selected, Control control) {
  control.selected = selected;
  if (selected) control.role = NodeRole::choice;
  Touch touch = target(id, rect, std::move(control));
  if (selected) fill(rect, colour::raised, 5);
  if (touch.hovered) fill(rect, colour::white.faded(0.06F), 5);
  if (touch.focused) outline(rect, colour::white, 5, 2);
  return touch;
}

void progress_bar(Rect rect, double done) {
  fill(rect, colour::control, rect.h / 2);
  rect.w *= static_cast<float>(std::clamp(done, 0.0, 1.0));
  fill(rect, colour::accent, rect.h / 2);
}

void fold_mark(Point centre, bool folded, Colour colour) {
  const auto corner = [&](float along, float aside) {
    return centre + (folded ? Point{along, aside} : Point{aside, along});
  };
  triangle(corner(-2.5F, -4), corner(-2.5F, 4), corner(3, 0), colour);
}

}  // namespace tric::ui
