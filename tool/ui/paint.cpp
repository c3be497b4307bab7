#include "tool/ui/paint.hpp"

#include <cmath>
#include <vector>

#include "tool/ui/fonts.hpp"
#include "tool/ui/frame.hpp"
#include "tool/ui/imgui_compat.hpp"

namespace tric::ui {
namespace {

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

// Edges that lie between pixels look soft.
Rect snapped(Rect rect) {
  const float scale = ImGui::GetIO().DisplayFramebufferScale.x;
  const auto snap = [scale](float value) { return std::round(value * scale) / scale; };
  return {snap(rect.x), snap(rect.y), snap(rect.right()) - snap(rect.x),
          snap(rect.bottom()) - snap(rect.y)};
}

float measure(Face face, std::string_view utf8) {
  if (utf8.empty()) return 0;
  return face.font->CalcTextSizeA(face.size, FLT_MAX, 0, utf8.data(), utf8.data() + utf8.size()).x;
}

// The longest start of `utf8` that is no wider than `width`.
std::string_view fitting(Face face, std::string_view utf8, float width) {
  if (utf8.empty()) return utf8;
  const char* end = utf8.data();
  face.font->CalcTextSizeA(face.size, std::max(width, 1.0F), 0, utf8.data(),
                           utf8.data() + utf8.size(), &end);
  return utf8.substr(0, static_cast<std::size_t>(end - utf8.data()));
}

void put(Face face, Point at, std::string_view utf8, Colour colour) {
  if (utf8.empty()) return;
  canvas().AddText(face.font, face.size, {std::round(at.x), std::round(at.y)}, packed(colour),
                   utf8.data(), utf8.data() + utf8.size());
}

struct PlacedLine {
  std::string utf8;
  Point at;
  float width = 0;
  bool cut = false;
};

PlacedLine place(Rect rect, std::string_view utf8, const Style& style) {
  need_glyphs(utf8);
  const Face font = face(style.font);
  PlacedLine placed{std::string(utf8), {}, 0};
  std::replace(placed.utf8.begin(), placed.utf8.end(), '\n', ' ');
  placed.width = measure(font, placed.utf8);
  if (placed.width > rect.w + 0.5F) {
    if (hovering(rect)) tooltip(rect, utf8);
    placed.utf8.resize(fitting(font, placed.utf8, rect.w - measure(font, "…")).size());
    placed.utf8 += "…";
    placed.cut = true;
    placed.width = measure(font, placed.utf8);
  }
  const float share = static_cast<float>(style.align) / 2;
  placed.at = {rect.x + (rect.w - placed.width) * share, rect.y + (rect.h - font.size) / 2};
  return placed;
}

std::vector<std::string_view> wrapped(Face font, std::string_view rest, float width) {
  std::vector<std::string_view> lines;
  while (!rest.empty()) {
    const std::string_view whole = rest.substr(0, rest.find('\n'));
    std::string_view part = fitting(font, whole, width + 0.5F);
    if (part.size() < whole.size()) {
      const std::size_t space = whole.rfind(' ', part.size());
      if (space != std::string_view::npos && space > 0) part = whole.substr(0, space);
      if (part.empty()) part = whole;
    }
    lines.push_back(part);
    rest.remove_prefix(part.size());
    if (rest.starts_with(' ') || rest.starts_with('\n')) rest.remove_prefix(1);
  }
  return lines;
}

bool heads(Font font) { return font == Font::heading || font == Font::large; }

Rect ink_of(const PlacedLine& placed, Font font) {
  return {placed.at.x, placed.at.y, placed.width, face(font).size};
}

void put_suited(PlacedLine placed, const Style& style) {
  const Face font = face(style.font);
  for (std::string_view rest = placed.utf8; !rest.empty();) {
    const std::string_view word =
        rest.substr(0, std::max<std::size_t>(rest.find_first_of(" ,.;:?!()"), 1));
    Colour ink = style.colour;
    for (const Suit suit : all_suits) {
      if (word.find(symbol(suit)) != std::string_view::npos) {
        ink = colour::of(suit).faded(style.colour.alpha);
      }
    }
    put(font, placed.at, word, ink);
    placed.at.x += measure(font, word);
    rest.remove_prefix(word.size());
  }
}

}  // namespace

float pixel() { return 1 / ImGui::GetIO().DisplayFramebufferScale.x; }

void fill(Rect rect, Colour colour, float rounding) {
  rect = snapped(rect);
  if (rect.w <= 0 || rect.h <= 0 || measuring()) return;
  canvas().AddRectFilled(top_left(rect), bottom_right(rect), packed(colour), rounding);
}

void outline(Rect rect, Colour colour, float rounding, float thickness) {
  if (measuring()) return;
  rect = snapped(rect).inset(thickness / 2);
  canvas().PathRect(top_left(rect), bottom_right(rect), rounding);
  stroke_path(canvas(), packed(colour), thickness, true);
}

void line(Point from, Point to, Colour colour, float thickness) {
  polyline(std::array{from, to}, colour, thickness);
}

void polyline(std::span<const Point> points, Colour colour, float thickness) {
  if (measuring()) return;
  for (const Point point : points) canvas().PathLineTo(vec(point));
  stroke_path(canvas(), packed(colour), thickness, false);
}

void disc(Point centre, float radius, Colour colour) {
  if (measuring()) return;
  canvas().AddCircleFilled(vec(centre), radius, packed(colour), 24);
}

void triangle(Point a, Point b, Point c, Colour colour) {
  if (measuring()) return;
  // Dear ImGui smooths the edges only of a shape that runs clockwise.
  if ((b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x)) std::swap(b, c);
  canvas().AddTriangleFilled(vec(a), vec(b), vec(c), packed(colour));
}

void seat_mark(Point centre, Seat seat, float radius) {
  seat = Naming::marked_as(seat);
  const Colour own = colour::of(seat);
  if (seat == Seat::south) return disc(centre, radius, own);
  if (seat == Seat::west) return fill(Rect::around(centre, radius * 1.8F, radius * 1.8F), own, 1);
  triangle(centre + Point{0, -1.1F} * radius, centre + Point{1.15F, 0.9F} * radius,
           centre + Point{-1.15F, 0.9F} * radius, own);
}

float width_of(const Words& words, Font font) {
  need_glyphs(words.utf8);
  return std::ceil(measure(face(font), words.utf8));
}

float line_height(Font font) { return face(font).size + 3; }

float text(Rect rect, const Words& words, const Style& style) {
  const PlacedLine placed = place(rect, words.utf8, style);
  if (!measuring()) put(face(style.font), placed.at, placed.utf8, style.colour);
  add_text(ink_of(placed, style.font), words.utf8, heads(style.font), placed.cut);
  return placed.width;
}

float suited_text(Rect rect, const Words& words, const Style& style) {
  const PlacedLine placed = place(rect, words.utf8, style);
  if (!measuring()) put_suited(placed, style);
  add_text(ink_of(placed, style.font), words.utf8, heads(style.font), placed.cut);
  return placed.width;
}

float paragraph_height(float width, const Words& words, Font font) {
  need_glyphs(words.utf8);
  return static_cast<float>(wrapped(face(font), words.utf8, width).size()) * line_height(font);
}

void paragraph(Rect& area, const Words& words, const Style& style, float after) {
  if (words.utf8.empty() || measuring()) return;
  const float height = line_height(style.font);
  Rect ink{area.x, area.y + 1.5F, 0, -3};
  bool cut = false;
  for (const std::string_view part : wrapped(face(style.font), words.utf8, area.w)) {
    cut = area.h < height - 2;
    if (cut) break;
    const Rect row = area.cut_top(height);
    const auto offset = static_cast<std::size_t>(part.data() - words.utf8.data());
    const bool last_that_fits = area.h < height - 2;
    const PlacedLine placed =
        place(row, last_that_fits ? std::string_view(words.utf8).substr(offset) : part, style);
    if (visible_part(row).h > 0) put_suited(placed, style);
    if (placed.width > ink.w) ink = {placed.at.x, ink.y, placed.width, ink.h};
    ink.h += height;
  }
  add_text(ink, words.utf8, heads(style.font), cut);
  area.cut_top(after);
}

}  // namespace tric::ui
