#pragma once

#include <algorithm>

namespace tric::ui {

// All lengths are units: pixels at a scale of 1.
struct Point {
  float x = 0;
  float y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
};

struct Size {
  float w = 0;
  float h = 0;
};

// Layouts are made by cutting strips from the sides of a rectangle.
struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static constexpr Rect around(Point middle, float width, float height) {
    return {middle.x - width / 2, middle.y - height / 2, width, height};
  }

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
  constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  constexpr Rect inset(float dx, float dy) const {
    return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
  }
  constexpr Rect inset(float margin) const { return inset(margin, margin); }
  constexpr Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }
  constexpr Rect centred(float width, float height) const {
    return around(centre(), width, height);
  }

  // Each removes a strip, and then a gap, and gives the strip.
  constexpr Rect cut_top(float size, float gap = 0) {
    const Rect strip{x, y, w, size};
    *this = {x, y + size + gap, w, h - size - gap};
    return strip;
  }
  constexpr Rect cut_bottom(float size, float gap = 0) {
    h -= size + gap;
    return {x, bottom() + gap, w, size};
  }
  constexpr Rect cut_left(float size, float gap = 0) {
    const Rect strip{x, y, size, h};
    *this = {x + size + gap, y, w - size - gap, h};
    return strip;
  }
  constexpr Rect cut_right(float size, float gap = 0) {
    w -= size + gap;
    return {right() + gap, y, size, h};
  }

  // One of `count` equal parts.
  constexpr Rect column(int index, int count, float gap = 0) const {
    const float step = (w + gap) / static_cast<float>(count);
    return {x + step * static_cast<float>(index), y, step - gap, h};
  }
  constexpr Rect row(int index, int count, float gap = 0) const {
    const float step = (h + gap) / static_cast<float>(count);
    return {x, y + step * static_cast<float>(index), w, step - gap};
  }
};

}  // namespace tric::ui
