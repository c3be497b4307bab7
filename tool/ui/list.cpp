// Flow::list, which fits its columns to their cells.
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "tool/ui/flow.hpp"

namespace tric::ui {
namespace {

constexpr float cell_gap = 10;

// A column that is left out, or has nothing to show, has none.
std::vector<float> column_widths(const List& list, float room) {
  constexpr float least_wide = 110;
  std::vector<float> widths;
  std::vector<float> wishes;
  for (std::size_t column = 0; column < list.columns.size(); ++column) {
    float cells = 0;
    float drawings = 0;
    for (const List::Line& line : list.lines) {
      const List::Cell& cell = line.cells[column];
      drawings = std::max(drawings, cell.width);
      cells =
          std::max(cells, std::max(cell.width, cell.draw ? 0 : width_of(cell.words, cell.font)));
    }
    const float wish =
        cells > 0 ? std::max(cells, width_of(list.columns[column].title, Font::small)) : 0;
    wishes.push_back(wish);
    widths.push_back(list.columns[column].wide ? std::min(wish, std::max(drawings, least_wide))
                                               : wish);
  }
  const auto spare = [&] {
    return std::accumulate(
        widths.begin(), widths.end(), room + cell_gap,
        [](float left, float width) { return width > 0 ? left - width - cell_gap : left; });
  };
  while (spare() < 0) {
    std::size_t worst = 0;
    const auto rank = [&](std::size_t column) {
      return widths[column] > 0 ? list.columns[column].spare : 0;
    };
    for (std::size_t column = 0; column < widths.size(); ++column) {
      if (rank(column) >= rank(worst)) worst = column;
    }
    if (rank(worst) == 0) break;
    widths[worst] = 0;
  }
  float wide = 0;
  for (std::size_t column = 0; column < widths.size(); ++column) {
    if (list.columns[column].wide && widths[column] > 0) wide += wishes[column];
  }
  const float shared = spare();
  for (std::size_t column = 0; column < widths.size(); ++column) {
    if (!list.columns[column].wide || widths[column] == 0) continue;
    widths[column] = std::max(widths[column] + shared * wishes[column] / wide, 20.0F);
  }
  return widths;
}

struct FittedList {
  const List& list;
  std::vector<float> widths;
  const List::Line* stop = nullptr;  // the only one that Tab goes to

  float height_of(const List::Line& line, float least) const {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const List::Cell& cell = line.cells[column];
      if (!list.columns[column].wide || cell.draw || widths[column] == 0) continue;
      least = std::max(least, paragraph_height(widths[column], cell.words, cell.font) + 2);
    }
    return least;
  }

  void draw_cells(Rect rect, const List::Line& line) const {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      if (widths[column] == 0) continue;
      const List::Cell& cell = line.cells[column];
      Rect place = rect.cut_left(widths[column], cell_gap);
      if (cell.draw) {
        cell.draw(place);
        continue;
      }
      place = place.centred(place.w, paragraph_height(place.w, cell.words, cell.font));
      paragraph(place, cell.words, {cell.font, cell.colour, list.columns[column].align});
    }
  }

  std::string spoken(const List::Line& line) const {
    std::string words;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const std::string& title = list.columns[column].title.utf8;
      const std::string& cell = line.cells[column].words.utf8;
      if (cell.empty()) continue;
      words.append(words.empty() ? "" : ", ").append(title).append(title.empty() ? "" : ": ") +=
          cell;
    }
    return words;
  }

  bool draw_line(Rect rect, const List::Line& line) const {
    const Rect whole = rect.inset(-6, 0);
    const bool in_sight = visible_part(rect).h > 0;
    if (line.id.empty()) {
      const Group group(NodeRole::picture, rect, spoken(line));
      if (line.selected) fill(whole, colour::raised, 5);
      if (hovering(rect)) tooltip(rect, line.tip);
      if (in_sight) draw_cells(rect, line);
      return false;
    }
    const bool stops = stop != nullptr ? stop == &line : list.tab_stops;
    const Touch touch = list_row(line.id, whole, line.selected,
                                 {.label = spoken(line), .hint = line.tip, .takes_focus = stops});
    if (touch.pressed && stop != nullptr) focus(line.id);
    if (touch.noticed()) tooltip(rect, line.tip);
    if (in_sight) draw_cells(rect, line);
    return touch.pressed;
  }
};

bool newly_selected(const std::string& list, const std::string& line) {
  static std::map<std::string, std::string> selected;
  return std::exchange(selected[list], line) != line;
}

// Sets the stop for Tab. Gives the line that a key has taken the selection to.
std::optional<std::size_t> follow_keys(FittedList& fitted) {
  const std::vector<List::Line>& lines = fitted.list.lines;
  const auto focused = std::ranges::find(lines, focused_id(), &List::Line::id);
  const auto selected = std::ranges::find_if(lines, &List::Line::selected);
  fitted.stop = &*(selected != lines.end()  ? selected
                   : focused != lines.end() ? focused
                                            : lines.begin());
  if (focused == lines.end()) return std::nullopt;
  const std::optional<int> next =
      line_by_key(static_cast<int>(fitted.stop - lines.data()), static_cast<int>(lines.size()));
  if (!next) return std::nullopt;
  const auto index = static_cast<std::size_t>(*next);
  fitted.stop = &lines[index];
  focus(fitted.stop->id);
  show_focus();
  return selected != lines.end() ? std::optional(index) : std::nullopt;
}

}  // namespace

std::optional<int> line_by_key(int index, int count, int page) {
  const std::array<std::pair<Key, int>, 6> steps{{{Key::up, -1},
                                                  {Key::down, 1},
                                                  {Key::page_up, -page},
                                                  {Key::page_down, page},
                                                  {Key::home, -count},
                                                  {Key::end, count}}};
  for (const auto& [key, step] : steps) {
    if (count > 0 && pressed(key)) return std::clamp(index + step, 0, count - 1);
  }
  return std::nullopt;
}

std::optional<std::size_t> Flow::list(const List& list) {
  if (list.lines.empty()) return std::nullopt;
  FittedList fitted{list, column_widths(list, width())};
  List::Line titles;
  bool titled = false;
  for (const List::Column& column : list.columns) {
    titles.cells.push_back({column.title, Font::small, colour::muted});
    titled |= !column.title.utf8.empty();
  }
  if (titled) {
    canvas({fitted.height_of(titles, 20)}, [&](Rect rect) {
      const Group group(NodeRole::picture, rect, "");
      fitted.draw_cells(rect, titles);
    });
    gap_ = 0;
  }
  std::vector<float> heights;
  heights.reserve(list.lines.size());
  for (const List::Line& line : list.lines)
    heights.push_back(fitted.height_of(line, list.line_height));
  const float whole = std::accumulate(heights.begin(), heights.end(), 0.0F);
  const float least = static_cast<float>(list.least_lines) * list.line_height;
  std::optional<std::size_t> picked;
  canvas({least > 0 ? std::min(least, whole) : whole, whole}, [&](Rect view) {
    if (list.one_stop) picked = follow_keys(fitted);
    const std::size_t pin = list.pinned.value_or(0);
    const auto above = heights.begin() + static_cast<std::ptrdiff_t>(pin) + 1;
    const bool pins = list.pinned && std::accumulate(heights.begin(), above, 0.0F) > view.h + 1;
    if (pins) {
      const Rect rect = view.cut_bottom(heights[pin]);
      fill({rect.x, rect.y, rect.w, 1}, colour::faint);
      if (fitted.draw_line(rect, list.lines[pin])) picked = pin;
    }
    std::optional<Scroller> scroller;
    scroller.emplace(list.id, view, whole - (pins ? heights[pin] : 0));
    bool followed = false;
    std::optional<Needed> optional;
    if (least > 0) optional.emplace(false);
    Rect rest = scroller->content();
    for (std::size_t index = 0; index < heights.size(); ++index) {
      if (pins && index == pin) continue;
      const List::Line& line = list.lines[index];
      const Rect rect = rest.cut_top(heights[index]);
      if (least > 0 && line.selected && newly_selected(list.id, line.id) && whole > view.h) {
        reveal(rect);
        followed = !using_keyboard() || !focused_id().starts_with(list.id);
      }
      if (fitted.draw_line(rect, line)) picked = index;
    }
    scroller.reset();
    // Only the list follows its selection. Around it, what is in sight stays so.
    if (followed) reveal(visible_part(window_rect()).inset(0, 8));
  });
  return picked;
}

}  // namespace tric::ui
