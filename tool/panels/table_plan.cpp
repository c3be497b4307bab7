#include "tool/panels/table_plan.hpp"

#include <algorithm>
#include <cmath>

#include "tool/ui/cards.hpp"

namespace tric {

using namespace ui;

namespace {

bool in_two_rows(const SeenTable& table, Seat seat) {
  return table.seats[seat].hand.faces.size() >= static_cast<int>(TablePlan::most_in_a_row);
}

// The bands of a narrow table from the top, each with its least height and the one that it wants.
struct NarrowBands {
  Height names{22, 36};
  Height far{20, 28};
  Height heading{18, 20};
  Height centre{74, 112};
  Height prompt;
  Height hand{48, 140};
  Height controls;
  static constexpr float gaps = 33;

  NarrowBands(const SeenTable& table, const TablePlan::Parts& parts)
      : prompt{parts.prompt, std::max(parts.prompt, 36.0F)},
        controls{parts.controls, std::max(parts.controls, 36.0F)} {
    for (const Seat seat : {left_of(table.bottom), right_of(table.bottom)}) {
      if (table.viewer.sees(seat) && far.least < 30) far = {30, 36};
      if (in_two_rows(table, seat)) far = {48, 62};
    }
    if (parts.active && table.turn == table.bottom && in_two_rows(table, table.bottom)) {
      hand.least = 84;
    }
    if (parts.active && table.phase == Phase::contract) centre.least = 82;
    if (parts.active && table.phase == Phase::exchange) centre.least = 100;
  }

  Height sum() const {
    Height all{gaps, gaps};
    for (const Height band : {names, far, heading, centre, prompt, hand, controls}) {
      all = {all.least + band.least, all.wanted + band.wanted};
    }
    return all;
  }
};

}  // namespace

Height TablePlan::height(float width, const SeenTable& table, const Parts& parts) {
  const bool narrow = width < full_width;
  float least = narrow ? NarrowBands(table, parts).sum().least
                       : 328 + std::max(parts.prompt, 22.0F) + std::max(parts.controls, 28.0F);
  if (parts.sheet > 0) least = std::max(least, parts.sheet + parts.controls + 64);
  return {least, std::max(least, narrow ? 450.0F : 460.0F), narrow ? 520.0F : 760.0F};
}

TablePlan::TablePlan(Rect area, const SeenTable& table, const Parts& parts)
    : narrow(area.w < full_width) {
  narrow ? plan_narrow(area, table, parts) : plan_wide(area, table, parts);
}

void TablePlan::plan_wide(Rect area, const SeenTable& table, const Parts& parts) {
  const Seat on_left = left_of(table.bottom);
  const Seat on_right = right_of(table.bottom);
  const float roomy = std::clamp((area.h - 460) / 180, 0.0F, 1.3F);
  const float squeeze = std::clamp((430 + parts.prompt - area.h) / 70, 0.0F, 1.0F);
  Rect rest = area.inset(margin(area.w), 10 + 4 * roomy - 2 * squeeze);
  const Rect top_names = rest.cut_top(28 + 4 * roomy, 8 + 2 * roomy - 2 * squeeze);
  names[on_left] = top_names.column(0, 2, 20);
  names[on_right] = top_names.column(1, 2, 20);
  Rect top = rest.cut_top(62 + 18 * roomy - 12 * squeeze, 16);
  names[table.bottom] = rest.cut_bottom(std::max(28 + 4 * roomy, parts.controls), 6 + 6 * roomy);
  const Rect bottom = rest.cut_bottom(80 + 28 * roomy - 20 * squeeze, 28 - 2 * squeeze);
  prompt = rest.cut_bottom(std::max(parts.prompt, 22.0F), 2);

  const auto count = [&table](Seat seat) {
    return static_cast<float>(std::max(table.seats[seat].hand.size(), 8));
  };
  const float left_share = count(on_left) / (count(on_left) + count(on_right));
  hands[table.bottom] = {bottom, bottom.h};
  hands[on_left] = {top.cut_left((top.w - 22) * left_share, 22), top.h};
  hands[on_right] = {top, top.h};

  const float side = std::min((rest.w - (parts.sheet > 0 ? 400.0F : 310.0F)) / 2, 270.0F);
  left = rest.cut_left(side, 6);
  right = rest.cut_right(side, 6);
  pile_height = std::min(std::clamp(rest.h * 0.28F, 48.0F, 64.0F), (side - 12) / 4 / card_aspect);
  const float drop = std::clamp((rest.h - pile_height - 150) / 2, 4.0F, 60.0F);
  left.cut_top(drop);
  right.cut_top(drop);
  sheet = {rest.x, top.y, rest.w, bottom.bottom() - top.y};

  const float spare = std::max(0.0F, rest.h - 230);
  rest.cut_top(std::max(spare / 2 - 8, 0.0F));
  heading = rest.cut_top(rest.h < 140 ? 20 : 42, 2);
  rest.h -= spare / 2;
  centre = rest;
}

void TablePlan::plan_narrow(Rect area, const SeenTable& table, const Parts& parts) {
  const NarrowBands bands(table, parts);
  const Height all = bands.sum();
  const float ease = std::clamp((area.h - all.least) / (all.wanted - all.least), 0.0F, 1.0F);
  const auto size = [ease](Height band) { return std::lerp(band.least, band.wanted, ease); };
  // A name has one line or two, and nothing between.
  const auto step = [ease](Height band) { return ease < 0.7F ? band.least : band.wanted; };
  Rect rest = area.inset(margin(area.w), 5);
  const Rect top_names = rest.cut_top(step(bands.names), 4);
  names[table.bottom] = rest.cut_bottom(step(bands.controls), 4);
  sheet = rest;
  const Rect top = rest.cut_top(size(bands.far), 3);
  for (const int side : {0, 1}) {
    const Seat seat = left_of(table.bottom, side + 1);
    names[seat] = top_names.column(side, 2, 10);
    hands[seat] = {top.column(side, 2, 10), std::min(top.h, 30 + 6 * ease)};
  }
  heading = rest.cut_top(size(bands.heading), 2);

  // The nearest hand gets what the middle can spare.
  const float middle = size(bands.centre) + size(bands.prompt) + 10;
  const Rect hand = rest.cut_bottom(std::clamp(rest.h - middle, bands.hand.least, 154.0F), 10);
  hands[table.bottom] = {hand, std::max((hand.h - 10) / 2, 46.0F)};
  // One row, with room for a card to be raised.
  if (hand.h < 84) hands[table.bottom] = {hand.inset(0, 2).moved(0, 2), hand.h - 4};
  prompt = rest.cut_bottom(size(bands.prompt));
  if (parts.sheet > 0) return;
  pile_height = 33;
  const float side = 4 * pile_height * card_aspect + 6;
  left = rest.cut_left(side, 6);
  if (table.phase >= Phase::play || !table.turn) right = rest.cut_right(side, 6);
  centre = rest;
}

}  // namespace tric
