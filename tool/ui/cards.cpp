#include "tool/ui/cards.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "tool/ui/card_art.hpp"
#include "tool/ui/fonts.hpp"
#include "tool/ui/frame.hpp"
#include "tool/ui/imgui_compat.hpp"

namespace tric::ui {
namespace {

// A ring reaches this far to either side of a card's edge, and the index keeps clear of it.
constexpr float ring_reach = 1.5F;

// How a card's face is divided.
struct FaceLayout {
  FaceLayout(Rect rect, float uncovered)
      : card(rect),
        font(card_face(std::max(rect.h * 0.235F, std::min(17.0F, rect.h * 0.42F)))),
        corner{rect.x, rect.y, font.size * 0.68F + 2 * ring_reach + 1, font.size * 1.6F},
        two_ended(corner.w < rect.w * 0.33F),
        in_sight(rect.x + rect.w * uncovered) {}

  // The point that is in the same place when the card is turned round.
  Point opposite(Point point) const { return card.centre() * 2 - point; }

  Rect card;
  Face font;
  Rect corner;     // holds the index
  bool two_ended;  // on a small card, an index that can be read leaves no room for a second
  float in_sight;  // the next card of the hand begins here
};

// Narrowed to `most_width`, as the 10 of a real pack is. A `turn` of -1 puts it upside down.
void draw_rank(Point middle, Card card, Face font, float most_width, float turn) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const std::string_view label = rank_label(card.rank());
  const char* const end = label.data() + label.size();
  const float width = font.font->CalcTextSizeA(font.size, FLT_MAX, 0, label.data(), end).x;
  const Point start{std::round(middle.x - width / 2), std::round(middle.y - font.size / 2)};
  const int first = list.VtxBuffer.Size;
  list.AddText(font.font, font.size, vec(start), packed(colour::on_paper(card.suit())),
               label.data(), end);
  const float narrowing = std::min(1.0F, most_width / width);
  const float level = start.y + font.size / 2;
  for (int vertex = first; vertex < list.VtxBuffer.Size; ++vertex) {
    ImVec2& at = list.VtxBuffer[vertex].pos;
    at = {middle.x + (at.x - start.x - width / 2) * narrowing * turn,
          level + (at.y - level) * turn};
  }
}

void draw_indexes(const FaceLayout& layout, Card card) {
  const Rect corner = layout.corner;
  const float size = layout.font.size;
  const float column = std::min(corner.w, layout.in_sight - corner.x);
  const float room = std::max(column - 2 * ring_reach, 1.0F);
  const Point rank{corner.x + column / 2, corner.y + size * 0.58F};
  const Point sign{rank.x, corner.y + size * 1.26F};
  const float sign_size = std::min(size * 0.56F, room);
  draw_rank(rank, card, layout.font, room, 1);
  draw_pip({sign, sign_size}, card.suit());
  if (!layout.two_ended || layout.in_sight < layout.card.right() - ring_reach) return;
  draw_rank(layout.opposite(rank), card, layout.font, room, -1);
  draw_pip({layout.opposite(sign), -sign_size}, card.suit());
}

// For two to ten: the heights, from -1 to 1, of the pips in each outer column and in the middle.
struct PipPattern {
  int outer = 0;  // spread evenly
  std::array<float, 3> middle{};
  int middle_count = 0;
};
constexpr std::array<PipPattern, 9> pip_patterns{{{0, {-1, 1}, 2},
                                                  {0, {-1, 0, 1}, 3},
                                                  {2},
                                                  {2, {0}, 1},
                                                  {3},
                                                  {3, {-0.5F}, 1},
                                                  {3, {-0.5F, 0.5F}, 2},
                                                  {4, {0}, 1},
                                                  {4, {-2 / 3.0F, 2 / 3.0F}, 2}}};

void draw_pips(const FaceLayout& layout, Card card) {
  Rect field = layout.card.inset(0, layout.card.h * 0.13F);
  field.cut_left(layout.corner.w + 1);
  field.cut_right(layout.two_ended ? layout.corner.w + 1 : layout.card.w * 0.08F);
  const auto put = [&](float across, float down, float size) {
    const Point at =
        field.centre() + Point{across * (field.w - size * 0.9F), down * (field.h - size)} * 0.5F;
    // Part of a pip would look like dirt.
    if (at.x + size * 0.45F > layout.in_sight) return;
    draw_pip({at, down > 0 ? -size : size}, card.suit());
  };
  if (card.rank() == ace) return put(0, 0, std::min(field.w * 0.95F, field.h * 0.4F));
  const PipPattern& pattern = pip_patterns[static_cast<std::size_t>(card.rank())];
  const float size = std::min(field.w * 0.44F, field.h * 0.2F) * (pattern.outer == 4 ? 0.84F : 1);
  for (int row = 0; row < pattern.outer; ++row) {
    const float down = static_cast<float>(2 * row) / static_cast<float>(pattern.outer - 1) - 1;
    for (const float across : {-1.0F, 1.0F}) put(across, down, size);
  }
  for (int row = 0; row < pattern.middle_count; ++row) {
    put(0, pattern.middle[static_cast<std::size_t>(row)], size);
  }
}

// The picture's ground runs under the index too, so that it shows in the tightest hand.
void draw_picture(const FaceLayout& layout, Card card) {
  constexpr Colour ground{0xfaecc4};
  constexpr Colour frame{0xd2a94e};
  const Rect rect = layout.card;
  const Rect picture = rect.inset(std::max(2.5F, rect.w * 0.055F));
  fill(picture, ground, 2);
  outline(picture, frame, 2);
  Rect corner = layout.corner;
  corner = {corner.x + 1.5F, corner.y + 1.5F, corner.w - 1.5F, corner.h};
  fill(corner, colour::paper, 2);
  if (layout.two_ended) {
    fill(Rect::around(layout.opposite(corner.centre()), corner.w, corner.h), colour::paper, 2);
    const float unit = (picture.h / 2 - 1.5F) / court_height;
    for (const float turn : {1.0F, -1.0F}) draw_court({rect.centre(), unit * turn}, card);
    fill(rect.centred(2 * court_half_width * unit, std::max(1.0F, 2 * unit)), frame);
    return;
  }
  // One figure, larger, and cut off by the frame.
  const Rect inside = picture.inset(1);
  ImGui::PushClipRect(top_left(inside), bottom_right(inside), true);
  const float beside = inside.right() - corner.right();
  draw_court({{corner.right() + beside * 0.44F, inside.bottom()},
              std::min(beside / 21, (inside.h - 1) / court_height)},
             card);
  ImGui::PopClipRect();
}

void card_blank(Rect rect) {
  // At a small scale, a unit is less than the pixel that parts two cards.
  fill(rect.inset(-std::max(1.0F, pixel())), colour::black.faded(0.55F), card_rounding(rect) + 1);
  fill(rect, colour::paper, card_rounding(rect));
}

}  // namespace

float card_rounding(Rect rect) { return std::max(3.0F, rect.w * 0.08F); }

void card_front(Rect rect, Card card, bool dimmed, float uncovered) {
  if (measuring()) return;
  card_blank(rect);
  const FaceLayout layout(rect, uncovered);
  if (card.rank() > ten && card.rank() < ace) {
    draw_picture(layout, card);
  } else {
    draw_pips(layout, card);
  }
  draw_indexes(layout, card);
  if (dimmed) fill(rect, colour::felt_dark.faded(0.45F), card_rounding(rect));
}

void card_back(Rect rect) {
  if (measuring()) return;
  card_blank(rect);
  draw_back_pattern(rect.inset(std::max(2.0F, rect.w * 0.05F)), card_rounding(rect) * 0.5F);
}

void card_unknown(Rect rect) {
  if (measuring()) return;
  card_blank(rect);
  fill(rect, colour::muted.faded(0.6F), card_rounding(rect));
  text(FaceLayout(rect, 1).corner, "?", {Font::heading, colour::ink, Align::centre});
}

void card_ring(Rect rect, CardRing ring, float uncovered) {
  const Colour own =
      std::array{colour::link, colour::accent, colour::good}[static_cast<std::size_t>(ring)];
  const float rounding = card_rounding(rect);
  if (ring == CardRing::hint) fill(rect, own.faded(0.2F), rounding);
  // It goes round the part in sight, and is thicker above and below, where there is room.
  rect.w = std::min(rect.w, rect.w * uncovered + 2 * ring_reach);
  for (const float beyond : {ring_reach, ring_reach + 2}) {
    outline(rect.inset(-ring_reach, -beyond), own, rounding + ring_reach, 2 * ring_reach);
  }
  if (ring != CardRing::focus) return;
  // A pointer tells it from a hint by more than its colour.
  const float half = std::min(rect.w / 2 - 4, rect.h * 0.1F);
  const Point foot{rect.centre().x, rect.bottom()};
  for (const auto& [colour, size] : {std::pair{colour::ink, half + 1.5F}, {own, half}}) {
    triangle(foot + Point{-size, 0}, foot + Point{0, -size * 1.2F}, foot + Point{size, 0}, colour);
  }
}

void card_space(Rect rect) {
  outline(rect, colour::felt_text.faded(0.28F), card_rounding(rect), 1.5F);
}

Rect grid_cell(Rect rect, Card card) {
  const float spacing = rect.h < 84 ? 2 : 3;
  rect.cut_left(14, 6);
  return rect.row(static_cast<int>(card.suit()), 4, spacing)
      .column(ace - card.rank(), rank_count, spacing);
}

void card_grid(Rect rect, CardSet cards, const std::function<void(Card, Rect)>& draw) {
  for (const Suit suit : all_suits) {
    const Rect first = grid_cell(rect, Card(suit, ace));
    text({rect.x, first.y, 14, first.h}, symbol(suit),
         {Font::body, colour::of(suit), Align::centre});
    for (int rank = ace; rank >= 0; --rank) {
      const Card card(suit, rank);
      const Rect cell = grid_cell(rect, card);
      fill(cell, colour::well, 4);
      if (cards.contains(card)) {
        draw(card, cell);
      } else {
        text(cell, rank_label(rank), {Font::small, colour::faint, Align::centre});
      }
    }
  }
}

void cell_rank(Rect cell, Card card, Colour colour) {
  text(cell, rank_label(card.rank()), {Font::small_bold, colour, Align::centre});
}

}  // namespace tric::ui
