#include "tool/ui/card_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <numbers>

#include "tool/ui/imgui_compat.hpp"
#include "tool/ui/paint.hpp"

namespace tric::ui {
namespace {

namespace tint {
constexpr Colour gold{0xe9b23a};
constexpr Colour dark_gold{0xb9821c};
constexpr Colour skin{0xf7d3b0};
constexpr Colour lips{0xc2453f};
constexpr Colour steel{0x8793a3};
constexpr Colour grey_hair{0xa9a6a3};
constexpr Colour brown_hair{0x6b4226};
constexpr Colour red_hair{0xa9501f};
constexpr Colour leaf{0x4f8a4a};
constexpr Colour back{0x24407a};
constexpr Colour lattice{0x6f8fcb};
}  // namespace tint

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

// Paints convex shapes, the only ones that every version of Dear ImGui can fill.
class Brush {
 public:
  explicit Brush(Placing placing) : placing_(placing) {}

  void polygon(Colour colour, std::initializer_list<Point> corners) const {
    for (const Point corner : corners) add(corner);
    paint(colour);
  }
  void oval(Colour colour, Point centre, float across, float down) const {
    const float step = full_turn / static_cast<float>(sides(std::max(across, down)));
    add_arc(centre, across, down, 0, full_turn - step);
    paint(colour);
  }
  void dot(Colour colour, Point centre, float radius) const {
    oval(colour, centre, radius, radius);
  }
  // The upper half of an oval.
  void dome(Colour colour, Point centre, float across, float up) const {
    add_arc(centre, across, up, full_turn / 2, full_turn);
    paint(colour);
  }
  // A disc that is drawn out to a point.
  void drop(Colour colour, Point centre, float radius, Point tip) const {
    const Point way = tip - centre;
    const float towards = std::atan2(way.y, way.x);
    const float gap = std::acos(radius / std::hypot(way.x, way.y));
    add(tip);
    add_arc(centre, radius, radius, towards + gap, towards + full_turn - gap);
    paint(colour);
  }

 private:
  static ImDrawList& list() { return *ImGui::GetWindowDrawList(); }
  void add(Point point) const { list().PathLineTo(vec(placing_(point))); }

  // Enough for a whole circle to look round at its size on the screen.
  int sides(float radius) const {
    const float pixels =
        std::abs(radius * placing_.unit) * ImGui::GetIO().DisplayFramebufferScale.x;
    return 6 + static_cast<int>(4 * std::sqrt(pixels));
  }
  void add_arc(Point centre, float across, float down, float from, float to) const {
    const float steps =
        std::ceil(static_cast<float>(sides(std::max(across, down))) * (to - from) / full_turn);
    for (int step = 0; step <= static_cast<int>(steps); ++step) {
      const float angle = from + (to - from) * static_cast<float>(step) / steps;
      add(centre + Point{across * std::cos(angle), down * std::sin(angle)});
    }
  }
  static void paint(Colour colour) {
    // Dear ImGui smooths the edges only of a shape that runs clockwise.
    ImVector<ImVec2>& path = list()._Path;
    if ((path[1].x - path[0].x) * (path[2].y - path[0].y) <
        (path[1].y - path[0].y) * (path[2].x - path[0].x)) {
      std::reverse(path.begin(), path.end());
    }
    list().PathFillConvex(packed(colour));
  }

  Placing placing_;
};

void draw_stem(const Brush& brush, Colour ink) {
  brush.polygon(ink, {{0, -0.1F}, {0.08F, 0.48F}, {-0.08F, 0.48F}});
  brush.polygon(ink, {{0, 0.27F}, {0.19F, 0.5F}, {-0.19F, 0.5F}});
}

void draw_robe(const Brush& brush, Colour cloth, float half_width) {
  brush.dome(tint::dark_gold, {0, 0}, half_width, 18);
  brush.dome(cloth, {0, 0}, half_width - 1.6F, 16.6F);
}

void draw_face(const Brush& brush) {
  brush.oval(tint::skin, {0, -25}, 7.2F, 8.4F);
  for (const float side : {-1.0F, 1.0F}) brush.oval(colour::ink, {side * 3, -26}, 1, 1.2F);
}

// Bearded, with a tall crown, ermine and a sword.
void draw_king(const Brush& brush, Colour cloth) {
  brush.polygon(tint::steel, {{20, -44}, {22, -39}, {22, -18}, {18, -18}, {18, -39}});
  draw_robe(brush, cloth, court_half_width);
  brush.polygon(tint::dark_gold, {{14.5F, -20}, {25.5F, -20}, {25.5F, -17.5F}, {14.5F, -17.5F}});
  brush.polygon(tint::gold, {{18.7F, -18}, {21.3F, -18}, {21.3F, -8}, {18.7F, -8}});
  brush.dot(tint::skin, {20, -13}, 3);
  brush.polygon(tint::gold, {{-7, -14}, {7, -14}, {4, 0}, {-4, 0}});
  for (const float side : {-1.0F, 1.0F}) {
    brush.polygon(colour::paper, {{side * 6, -18}, {side * 13, -16}, {side * 9, 0}, {side * 3, 0}});
    brush.oval(colour::ink, {side * 8.6F, -12}, 0.8F, 1.4F);
    brush.oval(colour::ink, {side * 6.8F, -5}, 0.8F, 1.4F);
    brush.oval(tint::grey_hair, {side * 7, -25}, 3.6F, 8);
  }
  brush.drop(tint::grey_hair, {0, -20}, 7.4F, {0, -7});
  brush.oval(tint::skin, {0, -26.5F}, 7, 6.5F);
  for (const float side : {-1.0F, 1.0F}) {
    brush.oval(colour::ink, {side * 3, -26.5F}, 1, 1.2F);
    brush.drop(colour::paper, {side * 1.6F, -21}, 1.6F, {side * 7, -19});
  }
  brush.dome(cloth, {0, -33}, 8.5F, 7);
  for (const float side : {-1.0F, 0.0F, 1.0F}) {
    const Point tip{side * 10.5F, side == 0 ? -43.0F : -41.5F};
    brush.polygon(tint::gold, {tip, {side * 5.2F + 3.8F, -32}, {side * 5.2F - 3.8F, -32}});
    brush.dot(tint::dark_gold, tip, 1.6F);
  }
  brush.polygon(tint::dark_gold, {{-9.4F, -33.5F}, {9.4F, -33.5F}, {8.8F, -30}, {-8.8F, -30}});
}

// Long-haired, with a coronet, a necklace and a flower.
void draw_queen(const Brush& brush, Colour cloth) {
  brush.oval(tint::red_hair, {0, -26}, 10.4F, 10.5F);
  draw_robe(brush, cloth, court_half_width - 3);
  brush.polygon(tint::gold, {{-11.5F, -16}, {11.5F, -16}, {3, 0}, {-3, 0}});
  brush.oval(tint::skin, {0, -15.5F}, 7.5F, 5.6F);
  for (const float side : {-1.0F, 1.0F}) {
    brush.drop(tint::red_hair, {side * 9.6F, -16}, 4, {side * 8, -33});
    brush.dot(colour::paper, {side * 3, -13.6F}, 1.1F);
  }
  brush.dot(cloth, {0, -12.2F}, 1.6F);
  draw_face(brush);
  brush.oval(tint::lips, {0, -20.6F}, 2, 1.1F);
  for (const float side : {-1.0F, 1.0F}) {
    brush.drop(tint::red_hair, {side * 2.8F, -32.4F}, 3, {side * 9, -25});
  }
  for (const float place : {-2.0F, -1.0F, 0.0F, 1.0F, 2.0F}) {
    const Point tip{place * 4.2F, -42.5F + place * place * 0.8F};
    brush.polygon(tint::gold, {tip, {place * 2.3F + 2.2F, -34}, {place * 2.3F - 2.2F, -34}});
    brush.dot(tint::dark_gold, tip, 1.2F);
  }
  brush.oval(tint::dark_gold, {0, -34.6F}, 7.4F, 1.5F);
  brush.polygon(tint::leaf, {{20.3F, -30}, {21.7F, -30}, {19.7F, -8}, {18.3F, -8}});
  brush.drop(tint::leaf, {24, -22}, 1.9F, {20, -17});
  for (const Point petal : {Point{0, -3.2F}, {3, -1}, {1.9F, 2.6F}, {-1.9F, 2.6F}, {-3, -1}}) {
    brush.dot(cloth, Point{21, -32} + petal, 2.3F);
  }
  brush.dot(tint::gold, {21, -32}, 1.9F);
  brush.dot(tint::skin, {19, -9}, 2.6F);
}

// Young, with a feathered cap, a sash and a halberd.
void draw_jack(const Brush& brush, Colour cloth) {
  draw_robe(brush, cloth, court_half_width - 2);
  brush.polygon(tint::gold, {{-16, -14}, {-10, -16.5F}, {12, 0}, {2, 0}});
  brush.polygon(tint::brown_hair, {{21.2F, -38}, {22.8F, -38}, {22.8F, 0}, {21.2F, 0}});
  brush.polygon(tint::steel, {{22, -45}, {24, -37}, {22, -35}, {20, -37}});
  brush.polygon(tint::steel, {{21, -33}, {28, -36.5F}, {29, -31.5F}, {28, -26.5F}, {21, -30}});
  brush.dot(tint::skin, {21.5F, -10}, 2.9F);
  brush.oval(tint::brown_hair, {0, -27}, 9.6F, 8);
  for (const float side : {-1.0F, 1.0F}) {
    brush.dot(tint::brown_hair, {side * 7.6F, -21.5F}, 3);
    brush.polygon(colour::paper, {{0, -16}, {side * 8, -18.5F}, {side * 6, -11}});
  }
  draw_face(brush);
  brush.oval(tint::lips, {0, -20.6F}, 2.2F, 0.6F);
  brush.drop(tint::dark_gold, {7.5F, -39}, 3, {17, -45});
  brush.oval(cloth, {-1.5F, -35}, 11.5F, 4.8F);
  brush.polygon(tint::dark_gold, {{-9, -32.6F}, {8.6F, -32.6F}, {8.2F, -30}, {-8.4F, -30}});
  brush.dot(tint::gold, {5.5F, -35}, 1.7F);
}

// Lines at 45 degrees both ways, which cross at the middle of `rect` and end at its edges.
void draw_lattice(Rect rect, float spacing) {
  const Point middle = rect.centre();
  const float across = rect.w / 2;
  const float down = rect.h / 2;
  const int lines = static_cast<int>((across + down - 1) / spacing);
  for (int index = -lines; index <= lines; ++index) {
    const float shift = static_cast<float>(index) * spacing;
    const float from = std::max(-across, -down - shift);
    const float to = std::min(across, down - shift);
    for (const float side : {-1.0F, 1.0F}) {
      line(middle + Point{side * from, from + shift}, middle + Point{side * to, to + shift},
           tint::lattice, 0.7F);
    }
  }
}

}  // namespace

void draw_pip(Placing placing, Suit suit) {
  const Brush brush(placing);
  const Colour ink = colour::on_paper(suit);
  switch (suit) {
    case Suit::spades:
      for (const float x : {-0.215F, 0.215F}) brush.drop(ink, {x, 0.11F}, 0.225F, {0, -0.52F});
      brush.polygon(ink, {{0, -0.45F}, {0.2F, 0.12F}, {-0.2F, 0.12F}});
      return draw_stem(brush, ink);
    case Suit::hearts:
      for (const float x : {-0.22F, 0.22F}) brush.drop(ink, {x, -0.21F}, 0.255F, {0, 0.5F});
      return brush.polygon(ink, {{0, 0.43F}, {0.2F, -0.22F}, {-0.2F, -0.22F}});
    case Suit::diamonds:
      return brush.polygon(ink, {{0, -0.54F}, {0.41F, 0}, {0, 0.54F}, {-0.41F, 0}});
    case Suit::clubs:
      for (const Point leaf : {Point{0, -0.28F}, {-0.255F, 0.1F}, {0.255F, 0.1F}}) {
        brush.dot(ink, leaf, 0.22F);
      }
      brush.polygon(ink, {{0, -0.25F}, {0.2F, 0.12F}, {-0.2F, 0.12F}});
      return draw_stem(brush, ink);
  }
}

void draw_court(Placing placing, Card card) {
  constexpr std::array figures{draw_king, draw_queen, draw_jack};
  figures[static_cast<std::size_t>(king - card.rank())](Brush(placing),
                                                        colour::on_paper(card.suit()));
}

void draw_back_pattern(Rect rect, float rounding) {
  fill(rect, tint::back, rounding);
  const Rect field = rect.inset(std::max(2.0F, rect.w * 0.05F));
  draw_lattice(field, std::max(6.0F, rect.w * 0.13F));
  outline(field.inset(-0.5F), tint::gold.faded(0.8F), 1, 1);
  const Brush brush({rect.centre(), rect.w / 100});
  brush.oval(tint::gold, {0, 0}, 25, 31);
  brush.oval(tint::back, {0, 0}, 22.5F, 28.5F);
  for (const Point petal : {Point{0, -14}, {11.5F, 0}, {0, 14}, {-11.5F, 0}}) {
    brush.drop(colour::paper, petal * 0.85F, 5.4F, petal * 1.75F);
  }
  brush.dot(tint::gold, {0, 0}, 4.5F);
}

}  // namespace tric::ui
