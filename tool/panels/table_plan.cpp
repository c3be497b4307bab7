#include "tool/panels/table_plan.hpp"

#include <algorithm>

#include "tool/ui/cards.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr float least_side_width = 330;
constexpr float least_side_below = 170;

}  // namespace

TablePlan::TablePlan(Rect area, const SeenTable& table, bool playing)
    : narrow(area.w < full_width) {
  narrow ? plan_narrow(area, table) : plan_wide(area, table, playing);
}

void TablePlan::plan_wide(Rect area, const SeenTable& table, bool playing) {
  const Seat on_left = left_of(table.bottom);
  const Seat on_right = right_of(table.bottom);
  const float roomy = std::clamp((area.h - 460) / 180, 0.0F, 1.3F);
  Rect rest = area.inset(14 + 5 * roomy, 10 + 4 * roomy);
  const Rect top_names = rest.cut_top(28 + 4 * roomy, 8 + 2 * roomy);
  names[on_left] = top_names.column(0, 2, 20);
  names[on_right] = top_names.column(1, 2, 20);
  Rect top = rest.cut_top(62 + 18 * roomy, 16);
  names[table.bottom] = rest.cut_bottom(28 + 4 * roomy, 6 + 6 * roomy);
  const Rect bottom = rest.cut_bottom(80 + 28 * roomy, 28);
  prompt = rest.cut_bottom(22, 2);

  const auto count = [&table](Seat seat) {
    return static_cast<float>(std::max(table.seats[seat].hand.size(), 8));
  };
  const float left_share = count(on_left) / (count(on_left) + count(on_right));
  hands[table.bottom] = {bottom, bottom.h};
  hands[on_left] = {top.cut_left((top.w - 22) * left_share, 22), top.h};
  hands[on_right] = {top, top.h};

  const float side = std::min((rest.w - (playing ? 300.0F : 360.0F)) / 2, 270.0F);
  left = rest.cut_left(side, 6);
  right = rest.cut_right(side, 6);
  pile_height = std::min(std::clamp(rest.h * 0.28F, 48.0F, 64.0F), (side - 12) / 4 / card_aspect);
  const float drop = std::clamp((rest.h - pile_height - 150) / 2, 4.0F, 60.0F);
  left.cut_top(drop);
  right.cut_top(drop);
  sheet = {rest.x, top.y, rest.w, bottom.bottom() - top.y};

  const float spare = std::max(0.0F, rest.h - 230);
  rest.cut_top(std::max(spare / 2 - 8, 1.0F));
  heading = rest.cut_top(42, 4);
  rest.h -= spare / 2;
  centre = rest;
}

void TablePlan::plan_narrow(Rect area, const SeenTable& table) {
  const Seat on_left = left_of(table.bottom);
  const Seat on_right = right_of(table.bottom);
  Rect rest = area.inset(6);
  const Rect top_names = rest.cut_top(36, 6);
  const bool open = table.viewer.sees(on_left) || table.viewer.sees(on_right);
  const float far_card = open ? 36 : 28;
  const Rect top = rest.cut_top(open ? 62 : far_card, 4);
  for (const Seat seat : {on_left, on_right}) {
    names[seat] = top_names.column(seat == on_left ? 0 : 1, 2, 10);
    hands[seat] = {top.column(seat == on_left ? 0 : 1, 2, 10), far_card};
  }
  names[table.bottom] = rest.cut_bottom(36, 6);
  sheet = rest;
  heading = rest.cut_top(20, 2);

  // The nearest hand gets what the middle can spare.
  const float card = std::clamp((rest.h - 162) / 2, 46.0F, 72.0F);
  hands[table.bottom] = {rest.cut_bottom(2 * card + 10, 7), card};
  prompt = rest.cut_bottom(35);
  pile_height = 33;
  const float side = 4 * pile_height * card_aspect + 6;
  left = rest.cut_left(side, 6);
  if (table.phase >= Phase::play || !table.turn) right = rest.cut_right(side, 6);
  centre = rest;
}

void TablePlan::make_corners(Rect row, Rect name) {
  const float gap = narrow ? 4 : 8;
  left_corner = {row.x, row.y, name.x - row.x - gap, row.h};
  right_corner = {name.right() + gap, row.y, row.right() - name.right() - gap, row.h};
}

bool TableAndSide::stacks(Size room) {
  return room.w < TablePlan::full_width + panel_gap + least_side_width || room.h > room.w * 1.1F;
}

TableAndSide::TableAndSide(Rect area, float side_width) : stacked(stacks({area.w, area.h})) {
  if (stacked) {
    const float most = area.w < TablePlan::full_width ? 500 : 700;
    table = area.cut_top(std::clamp(area.h * 0.6F, TablePlan::least_height, most), 6);
    side = area;
  } else {
    side = area.cut_right(std::clamp(area.w - TablePlan::full_width - panel_gap, least_side_width,
                                     std::max(side_width, least_side_width)),
                          panel_gap);
    table = area;
  }
}

Size TableAndSide::least_size(Size room, float side_height) {
  return {0, stacks(room) ? TablePlan::least_height + least_side_below
                          : std::max(TablePlan::least_height, side_height)};
}

}  // namespace tric
