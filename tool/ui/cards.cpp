#include "tool/ui/cards.hpp"

#include <cmath>

#include "tool/ui/fonts.hpp"
#include "tool/ui/imgui_compat.hpp"

namespace tric::ui {
namespace {

// Centred on `middle`, with the glyphs drawn closer than usual so that "10" fits an index.
void card_glyphs(Point middle, std::string_view glyphs, float size, Colour colour) {
  const Face font = card_face(size);
  const auto width = [&font](std::string_view part) {
    return font.font->CalcTextSizeA(font.size, FLT_MAX, 0, part.data(), part.data() + part.size())
        .x;
  };
  const bool two_digits = glyphs == "10";
  const float squeeze = two_digits ? font.size * 0.07F : 0;
  float x = middle.x - (width(glyphs) - squeeze) / 2;
  while (!glyphs.empty()) {
    const std::string_view part = glyphs.substr(0, two_digits ? 1 : glyphs.size());
    ImGui::GetWindowDrawList()->AddText(font.font, font.size,
                                        {std::round(x), std::round(middle.y - font.size / 2)},
                                        packed(colour), part.data(), part.data() + part.size());
    x += width(part) - squeeze;
    glyphs.remove_prefix(part.size());
  }
}

void card_blank(Rect rect, Colour ground) {
  fill(rect.inset(-1), colour::black.faded(0.55F), card_rounding(rect) + 1);
  fill(rect, ground, card_rounding(rect));
}

}  // namespace

float card_rounding(Rect rect) { return std::max(3.0F, rect.w * 0.08F); }

void card_front(Rect rect, Card card, bool dimmed, float uncovered) {
  card_blank(rect, colour::paper);
  const Colour ink = colour::on_paper(card.suit());
  const float index = std::max(rect.h * 0.26F, 17.0F);
  const float x = rect.x + index * 0.58F;
  card_glyphs({x, rect.y + index * 0.62F}, rank_label(card.rank()), index, ink);
  card_glyphs({x, rect.y + index * 1.42F}, symbol(card.suit()), index * 0.85F, ink);
  // A sliver of the large pip would look like dirt.
  if (uncovered > 0.66F) {
    card_glyphs({rect.x + rect.w * 0.68F, rect.y + rect.h * 0.73F}, symbol(card.suit()),
                rect.h * 0.44F, ink);
  }
  if (dimmed) fill(rect, colour::felt_dark.faded(0.5F), card_rounding(rect));
}

void card_back(Rect rect) {
  card_blank(rect, Colour{0xe4e6ea});
  const Rect inside = rect.inset(std::max(2.0F, rect.w * 0.05F));
  fill(inside, Colour{0x34507e}, card_rounding(rect) * 0.6F);
  const Point middle = rect.centre();
  for (const float size : {0.3F, 0.16F}) {
    const float dx = rect.w * size;
    const float dy = rect.h * size;
    polyline(std::array{middle + Point{0, -dy}, middle + Point{dx, 0}, middle + Point{0, dy},
                        middle + Point{-dx, 0}, middle + Point{0, -dy}},
             Colour{0x7f9bc9}, 1.2F);
  }
}

void card_space(Rect rect) {
  outline(rect, colour::felt_text.faded(0.28F), card_rounding(rect), 1.5F);
}

void card_grid(Rect rect, CardSet cards, const std::function<void(Card, Rect)>& draw) {
  const float spacing = rect.h < 84 ? 2 : 3;
  for (const Suit suit : all_suits) {
    Rect row = rect.row(static_cast<int>(suit), 4, spacing);
    text(row.cut_left(14, 6), symbol(suit), {Font::body, colour::of(suit), Align::centre});
    for (int rank = ace; rank >= 0; --rank) {
      const Card card(suit, rank);
      const Rect cell = row.column(ace - rank, rank_count, spacing);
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
