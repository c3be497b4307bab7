#include "tool/features/rankings/rankings_lists.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr float ranking_row_height = 28;

}  // namespace

bool cursor_list(const std::string& id, Rect area, int count, int& cursor, bool active,
                 const std::function<void(Rect, int)>& draw_row) {
  const int before = cursor;
  const int page = static_cast<int>(area.h / ranking_row_height);
  const std::array<std::pair<Key, int>, 6> moves{{{Key::up, -1},
                                                  {Key::down, 1},
                                                  {Key::page_up, -page},
                                                  {Key::page_down, page},
                                                  {Key::home, -count},
                                                  {Key::end, count}}};
  for (const auto& [key, step] : moves) {
    if (active && pressed(key)) cursor += step;
  }
  cursor = std::clamp(cursor, 0, count - 1);

  bool clicked = false;
  {
    const Scroll list(id + "/scroll", area, static_cast<float>(count) * ranking_row_height);
    Rect rows = list.content();
    for (int index = 0; index < count; ++index) {
      const Rect row = rows.cut_top(ranking_row_height);
      if (index == cursor && cursor != before && !clicked) list.reveal(row);
      if (!list.near(row)) continue;
      const Touch touch = target(id + '/' + std::to_string(index), row, false);
      if (touch.hovered) fill(row, colour::white.faded(0.06F), 5);
      if (touch.pressed) {
        cursor = index;
        clicked = true;
      }
      draw_row(row, index);
    }
  }
  const Touch whole = target(id, area);
  focus_ring(area, whole);
  return clicked || (whole.focused && whole.pressed);
}

void mark_cursor_row(Rect row) {
  fill(row, colour::raised, 5);
  fill({row.x, row.y + 6, 3, row.h - 12}, colour::accent, 1.5F);
}

Rect cut_list_headings(Rect& area, std::size_t rows) {
  Rect head = area.cut_top(20, 2);
  if (static_cast<float>(rows) * ranking_row_height > area.h) head.w -= 12;
  return head;
}

void draw_empty_panel(Rect area, const Text& why, Colour ink) {
  Rect box = area.centred(std::min(area.w - 60, 460.0F), 80);
  paragraph(box, why, {Font::body, ink, Align::centre});
}

}  // namespace tric
