#include "tool/ui/row.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace tric::ui {
namespace {

constexpr float item_gap = 6;
constexpr float any_width = 10'000;

}  // namespace

Row::Row(float width, float control, const Body& body) : width_(width), control_(control) {
  {
    const Measuring dry;
    body(*this);
  }
  const auto need = [](float sum, const Item& item) {
    return item.spring ? sum : sum + item.least + item_gap;
  };
  std::size_t first = 0;
  float used = 0;
  for (std::size_t index = 0; index < items_.size(); ++index) {
    const Item& item = items_[index];
    // What follows a spring stays together, if it can.
    const std::size_t together = item.spring ? items_.size() : item.names_next ? 2 : 1;
    const std::span rest = std::span(items_).subspan(index);
    const std::span group = rest.first(std::min(together, rest.size()));
    float next = std::accumulate(group.begin(), group.end(), -item_gap, need);
    if (next > width_ + 0.5F) next = item.least;
    if (used > 0 && next > 0 && used + next > width_ + 0.5F) {
      place_line(first, index);
      first = index;
      used = 0;
    }
    used = need(used, item);
  }
  place_line(first, items_.size());
}

void Row::place_line(std::size_t first, std::size_t end) {
  const std::span line = std::span(items_).subspan(first, end - first);
  float spare = width_ + item_gap;
  std::vector<Item*> growing;
  for (Item& item : line) {
    if (item.spring) continue;
    spare -= item.least + item_gap;
    growing.push_back(&item);
  }
  if (growing.empty()) return;
  // Those that want least are served first, and leave the rest to the others.
  std::ranges::stable_sort(growing, {}, [](const Item* item) { return item->most - item->least; });
  float height = 0;
  auto left = static_cast<float>(growing.size());
  for (Item* item : growing) {
    const bool boundless = item->most >= any_width;
    const float more =
        std::min(item->most - item->least, std::max(boundless ? spare / left : spare, 0.0F));
    spare -= more;
    --left;
    item->rect.w = item->least + more;
    const float words =
        paragraph_height(item->rect.w - 2 * item->margin.x, item->words, item->font);
    item->rect.h = std::max(item->height, words + 2 * item->margin.y);
    height = std::max(height, item->rect.h);
  }
  if (height_ > 0) height_ += item_gap;
  // A line that begins after a spring still keeps to the right.
  float x = std::ranges::any_of(std::span(items_).first(first), &Item::spring)
                ? std::exchange(spare, 0)
                : 0;
  // What lies between two springs is centred, as far as there is room.
  float first_spring = spare;
  if (std::ranges::count(line, true, &Item::spring) == 2) {
    std::array<float, 3> widths{};
    std::size_t part = 0;
    for (const Item& item : line)
      item.spring ? void(++part) : void(widths[part] += item.rect.w + item_gap);
    first_spring = std::clamp((spare + widths[2] - widths[0]) / 2, 0.0F, std::max(spare, 0.0F));
  }
  for (Item& item : line) {
    item.rect.x = x;
    item.rect.y = height_ + std::round((height - item.rect.h) / 2);
    x += item.spring ? first_spring : item.rect.w + item_gap;
    if (item.spring) first_spring = spare - first_spring;
  }
  height_ += height;
}

void Row::draw(Point corner, const Body& body) {
  if (measuring()) return;
  corner_ = corner;
  body(*this);
}

Rect Row::add(Item item) {
  if (!corner_) {
    item.least = std::min(item.least, width_);
    items_.push_back(std::move(item));
    return {};
  }
  // A press may have added something since it was measured. The next frame has room for it.
  return next_ < items_.size() ? items_[next_++].rect.moved(corner_->x, corner_->y) : Rect{};
}

void Row::spring() { add({.spring = true}); }

Rect Row::take_between(float least_width, float most_width, float height) {
  return add({least_width, most_width, height > 0 ? height : control_});
}

void Row::text(const Words& words, const Style& style) {
  if (words.utf8.empty()) return;
  const float whole = width_of(words, style.font) + 4;
  Rect rect =
      add({std::min(whole, std::max(width_ * (style.font == Font::small ? 0.3F : 0.55F), 120.0F)),
           whole, 0, words.utf8, style.font});
  paragraph(rect, words, style);
}

void Row::label(const Words& words, float width) {
  const float whole = width > 0 ? width : width_of(words) + 4;
  Rect rect = add({.least = whole, .most = whole, .words = words.utf8, .names_next = true});
  paragraph(rect, words, {Font::body, colour::muted});
  name_next(words);
}

void Row::seat(Seat seat, Font font, float width) {
  const Words name = verbatim(seat);
  Rect rect =
      take(width > 0 ? width : std::min(width_of(name, font), 200.0F) + 20, line_height(font));
  seat_mark(rect.cut_left(10, 8).centre(), seat);
  ui::text(rect, name, {font});
}

bool Row::button(std::string_view id, const Words& label, Look look, const Text& tip) {
  const float whole = std::max(button_width(label), control_);
  const Rect rect =
      add({whole, justified_ ? any_width : whole, control_, label.utf8, Font::bold, {4, 3}});
  return ui::button(id, rect, label, look, tip);
}

bool Row::link(std::string_view id, const Words& label, const Text& tip) {
  return ui::link(id, take(width_of(label.utf8 + " ›", Font::small) + 6, 18), label, tip);
}

bool Row::checkbox(std::string_view id, const Words& label, bool& on, const Text& tip) {
  const float whole = width_of(label) + 32;
  return ui::checkbox(id, add({whole, whole, 24, label.utf8, Font::body, {13, 2}}), label, on, tip);
}

std::optional<int> Row::choice(std::string_view id, const std::vector<Words>& labels, int chosen) {
  std::optional<int> picked;
  for (int i = 0; i < static_cast<int>(labels.size()); ++i) {
    if (button(std::string(id) + '/' + std::to_string(i), labels[static_cast<std::size_t>(i)],
               i == chosen ? Look::selected : Look::quiet)) {
      picked = i;
    }
  }
  return picked;
}

std::optional<int> Row::menu(std::string_view id, const Words& label,
                             const std::vector<Words>& items, int chosen, Look look) {
  return ui::menu(id, take(menu_width(label)), label, items, chosen, look);
}

void Row::menu(std::string_view id, const Words& label, const Menu& entries, Look look) {
  entries.draw(id, take(menu_width(label)), label, look);
}

Edit Row::field(std::string_view id, std::string& value, const Words& hint, std::size_t most) {
  const Rect rect = take_between(std::max(width_of(hint) + 22, 90.0F), any_width);
  return text_field(id, rect, value, hint, most);
}

void row_in(Rect rect, const Row::Body& body) {
  Row row(rect.w, std::min(rect.h, 34.0F), body);
  row.draw({rect.x, rect.centre().y - row.height() / 2}, body);
}

}  // namespace tric::ui
