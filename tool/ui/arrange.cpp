#include "tool/ui/arrange.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace tric::ui {
namespace {

constexpr float least_width_beside = 700;
constexpr float column_width = 440;  // of panels that are set side by side under the main ones
constexpr float bar_height = 36;

Audience& audience_now() {
  static Audience audience = Audience::desk;
  return audience;
}

struct Placed {
  const Panel* panel = nullptr;
  Flow::Needs needs;
  Height height;  // with its margins
  float given = 0;

  Point margin() const {
    if (panel->ground.alpha == 0) return {};
    return needs.type > Type::usual ? Point{18, 12}
                                    : Point{14, needs.type == Type::tight ? 6.0F : 8.0F};
  }
  bool needed() const { return panel->need == Need::needed; }
  bool spare() const { return panel->need == Need::spare; }
  bool comes_first() const { return needed() || panel->spot == Spot::main; }

  void measure(float width, Type type) {
    if (!panel->body) {
      height = {bar_height};
      return;
    }
    needs.type = type;
    needs = Flow::measure(panel->body, width - 2 * margin().x, type);
    if (!needs.has_prose && type != Type::usual) return measure(width, Type::usual);
    const float margins = needs.height.most > 0 ? 2 * margin().y : 0;
    const float floor = margins > 0 && type != Type::tight ? panel->wish.h : 0;
    const float wanted = std::max(needs.height.wanted + margins, floor);
    height = {std::max(needs.height.least + margins, floor), wanted,
              floor > 0 ? wanted : needs.height.most + margins};
  }
};
using Column = std::vector<Placed>;

float gap_at(float width) { return width < 500 ? 6 : panel_gap; }

template <typename Part>
float total(std::span<const Placed> column, float gap, Part part) {
  float sum = -gap;
  for (const Placed& placed : column) sum += part(placed) + gap;
  return sum;
}
float least_of(const Placed& placed) { return placed.height.least; }
float wanted_of(const Placed& placed) { return placed.height.wanted; }
float need_of(const Placed& placed) {
  return placed.needed() ? wanted_of(placed) : least_of(placed);
}
float given_to(const Placed& placed) { return placed.given; }

void set_type(std::span<Placed> column, float width, Type type) {
  for (Placed& placed : column) {
    if (placed.needs.has_prose && placed.needs.type != type) placed.measure(width, type);
  }
}

// Each gets its least. The rest goes to those that are needed, then to the others, and then to
// those that can grow; a spare one has all that it wants, or no more. Gives what is left, which is
// negative if they don't fit.
float share_out(std::span<Placed> column, float gap, float height, bool grow) {
  for (Placed& placed : column) placed.given = placed.height.least;
  float left = height - total(column, gap, given_to);
  const auto raise = [&](auto goal) {
    const auto lack = [&](const Placed& placed) {
      return std::max(goal(placed) - placed.given, 0.0F);
    };
    const float wished = total(column, 0, lack);
    if (left <= 0 || wished <= 0) return;
    const float share = std::min(left / wished, 1.0F);
    for (Placed& placed : column) placed.given += lack(placed) * share;
    left -= wished * share;
  };
  raise([](const Placed& placed) { return placed.needed() ? placed.height.wanted : 0; });
  raise([](const Placed& placed) { return placed.spare() ? 0 : placed.height.wanted; });
  for (Placed& placed : column) {
    const float more = placed.height.wanted - placed.given;
    if (!placed.spare() || more > left) continue;
    placed.given += more;
    left -= more;
  }
  if (grow) raise([](const Placed& placed) { return placed.height.most; });
  return left;
}

// Picks the largest type that fits, and leaves out what can be spared if the rest is cramped.
bool choose_type(Column& column, Size room) {
  const float gap = gap_at(room.w);
  const bool hall = audience_now() == Audience::hall;
  for (const Type type : {Type::hall, Type::large}) {
    if (type == Type::hall && !hall) continue;
    set_type(column, room.w, type);
    const auto need = [hall](const Placed& placed) {
      return hall || placed.panel->spot != Spot::main ? need_of(placed) : placed.height.wanted;
    };
    if ((hall || room.w > 400) && total(column, gap, need) <= room.h) return true;
  }
  set_type(column, room.w, Type::usual);
  const auto comfort = [](const Placed& placed) {
    return placed.panel->spot == Spot::main ? std::lerp(least_of(placed), wanted_of(placed), 0.6F)
                                            : need_of(placed);
  };
  if (total(column, gap, comfort) > room.h) std::erase_if(column, std::mem_fn(&Placed::spare));
  return total(column, gap, need_of) <= room.h;
}

void draw_fold(const Panel& panel, Rect rect) {
  const bool shut = !panel.body;
  const Rect handle = shut ? rect : Rect{rect.x, rect.y, 14, 32};
  const Text tip =
      panel.folded ? msg("Show: {0}", panel.name.utf8) : msg("Fold away: {0}", panel.name.utf8);
  const Touch touch = target("fold/" + panel.id, handle, {.label = tip});
  fold_mark(rect.w < 60 ? rect.centre() : Point{rect.x + 7, rect.y + 19}, panel.folded,
            touch.hovered ? colour::accent : colour::muted);
  if (shut && rect.w >= 60) text(rect.inset(14, 0), panel.name, {Font::heading, colour::muted});
  focus_ring(handle.inset(3), touch);
  if (touch.hovered) tooltip(handle, tip);
  if (touch.pressed) panel.fold();
}

void draw_placed(const Placed& placed, Rect rect) {
  const Panel& panel = *placed.panel;
  const Group group(NodeRole::panel, rect, panel.name, panel.id);
  if (panel.ground.alpha > 0) fill(rect, panel.ground, 10);
  if (panel.edge.alpha > 0) outline(rect, panel.edge, 10, 1.5F);
  if (panel.body) {
    const Needed needed(placed.needed());
    Flow::draw(panel.id, panel.body, rect.inset(placed.margin().x, placed.margin().y),
               placed.needs);
  }
  if (panel.fold) draw_fold(panel, rect);
}

// What is left over goes to one panel, so that the column ends where the window does.
void fill_up(Column& column, float left) {
  if (column.empty()) return;
  const auto claim = [](const Placed& placed) {
    if (!placed.panel->body) return 0;
    return placed.needs.foot > 0                      ? 4
           : placed.comes_first()                     ? 3
           : placed.height.most > placed.height.least ? 2
                                                      : 1;
  };
  Placed& best = *std::ranges::max_element(column, {}, claim);
  if (claim(best) > 0) best.given += left;
}

// Where not all fit, the main and the needed panels share the first screenful. Gives their number.
std::size_t fit_first_screenful(Column& column, Size room) {
  constexpr float least_squeezed = 130;
  const float gap = gap_at(room.w);
  const std::span rest(
      std::stable_partition(column.begin(), column.end(), std::mem_fn(&Placed::comes_first)),
      column.end());
  const std::span first(column.data(), column.size() - rest.size());
  for (Placed& placed : rest) {
    placed.given = std::min(placed.height.wanted, std::max(placed.height.least, room.h * 0.6F));
  }
  if (first.empty()) return 0;
  if (total(first, gap, need_of) > room.h) set_type(first, room.w, Type::tight);
  if (const float left = share_out(first, gap, room.h, false); left < 0) {
    Placed& last = first.back();
    const bool keeps_foot = last.needed() || rest.empty();
    if (keeps_foot) last.given = std::min(last.given, std::max(last.given + left, least_squeezed));
  }
  return first.size();
}

// `below` are drawn in columns of their own, under the rest.
void place_column(const std::string& name, Rect area, Column column,
                  std::vector<Column> below = {}) {
  if (column.empty()) return;
  const float gap = gap_at(area.w);
  const auto highest = [&](auto part) {
    float most = -gap;
    for (const Column& each : below) most = std::max(most, total(each, gap, part));
    return most + gap;
  };
  float lower = highest(least_of);
  const float upper = total(column, gap, wanted_of);
  lower = std::clamp(area.h - upper, lower, std::clamp(highest(wanted_of), lower, lower + 100));
  if (choose_type(column, {area.w, area.h - lower})) {
    const float left = share_out(column, gap, area.h - lower, true);
    below.empty() ? fill_up(column, left) : void(lower += left);
  } else {
    fit_first_screenful(column, {area.w, area.h});
  }
  if (column.empty()) return;
  std::string id = name;
  for (const Placed& placed : column) id += placed.comes_first() ? '/' + placed.panel->id : "";
  const Scroller scroller(id, area, total(column, gap, given_to) + lower);
  Rect rest = scroller.content();
  for (const Placed& placed : column) draw_placed(placed, rest.cut_top(placed.given, gap));
  for (std::size_t index = 0; index < below.size(); ++index) {
    Rect part = rest.column(static_cast<int>(index), static_cast<int>(below.size()), gap);
    fill_up(below[index], share_out(below[index], gap, part.h, true));
    for (const Placed& placed : below[index]) draw_placed(placed, part.cut_top(placed.given, gap));
  }
}

template <typename Wanted>
Column measured(const std::vector<const Panel*>& panels, float width, Wanted wanted) {
  Column column;
  for (const Panel* panel : panels) {
    if (!wanted(*panel)) continue;
    column.push_back({panel});
    column.back().measure(width, Type::usual);
    if (column.back().height.most == 0) column.pop_back();
  }
  return column;
}

void place_upright(Rect area, std::vector<const Panel*> panels) {
  std::ranges::stable_sort(panels, {}, [](const Panel* panel) {
    return panel->spot == Spot::main     ? 0
           : panel->need == Need::needed ? 1
           : panel->spot == Spot::under  ? 2
                                         : 3;
  });
  const auto pairs = [&](const Panel& panel) {
    return panel.spot == Spot::side && panel.need != Need::needed &&
           area.w >= 2 * std::max(column_width, panel.wish.w) + panel_gap;
  };
  const Column paired = measured(panels, area.column(0, 2, panel_gap).w, pairs);
  if (paired.size() < 2) {
    return place_column("page", area, measured(panels, area.w, [](const Panel&) { return true; }));
  }
  std::vector<Column> below(2);
  for (const Placed& placed : paired) {
    const bool left = total(below[0], 0, least_of) <= total(below[1], 0, least_of);
    below[left ? 0 : 1].push_back(placed);
  }
  place_column("page", area, measured(panels, area.w, std::not_fn(pairs)), below);
}

float side_width(float whole, const std::vector<const Panel*>& panels) {
  float main = 0;
  float side = 0;
  for (const Panel* panel : panels) {
    float& wish = panel->spot == Spot::side ? side : main;
    wish = std::max({wish, panel->wish.w, 340.0F});
  }
  if (whole - main < side * 0.8F) {
    return std::max(whole * side / (main + side), std::min(side, whole / 2));
  }
  if (whole - main < side) return whole - main;
  return std::clamp(std::min(whole * 0.355F, 620.0F), side, whole - main);
}

}  // namespace

void set_audience(Audience audience) { audience_now() = audience; }

void arrange(Rect area, const std::vector<Panel>& panels) {
  std::vector<const Panel*> shown;
  for (const Panel& panel : panels) {
    if (panel.audience == Audience::any || panel.audience == audience_now())
      shown.push_back(&panel);
  }
  if (area.w < least_width_beside || area.h > area.w) return place_upright(area, shown);

  const float width = side_width(area.w - panel_gap, shown);
  Column side = measured(shown, width, [](const Panel& panel) { return panel.spot == Spot::side; });
  const bool open =
      std::ranges::any_of(side, [](const Placed& placed) { return !!placed.panel->body; });
  const Rect beside = side.empty() ? Rect{} : area.cut_right(open ? width : 26, panel_gap);
  Column main =
      measured(shown, area.w, [](const Panel& panel) { return panel.spot != Spot::side; });
  if (open && total(main, panel_gap, least_of) > area.h) {
    const auto under = [](const Panel& panel) { return panel.spot == Spot::under; };
    std::erase_if(main, [&](const Placed& placed) { return under(*placed.panel); });
    const Column moved = measured(shown, width, under);
    side.insert(side.begin(), moved.begin(), moved.end());
  }
  place_column("main", area, main);
  place_column("side", beside, side);
}

bool dialog(const DialogBox& box, const Flow::Body& body) {
  const Layer layer(box.id);
  if (layer.just_opened()) focus(box.focus);
  const Rect room = window_rect().inset(6);
  const Point margin = room.w < 500 || room.h < 500 ? Point{14, 10} : Point{24, 20};
  const float width = std::min(box.width, room.w);
  const float inner = width - 2 * margin.x;
  const Font font = width_of(box.title, Font::large) <= inner ? Font::large : Font::heading;
  const float head = paragraph_height(inner, box.title, font) + 10;
  const Flow::Needs needs = Flow::measure(body, inner);
  const float height =
      std::max((box.height > 0 ? needs.height.least : needs.height.wanted) + head + 2 * margin.y,
               box.height);
  const Rect rect = room.centred(width, std::min(height, room.h));
  // Asked first, as a field would keep Escape for itself.
  const bool dismissed = Layer::dismissed(rect);

  const Group group(NodeRole::dialog, rect, box.title, box.id);
  fill(window_rect(), colour::black.faded(0.6F));
  fill(rect, colour::panel, 12);
  outline(rect, colour::control, 12);
  Rect inside = rect.inset(margin.x, margin.y);
  paragraph(inside, box.title, {font}, 10);
  Flow::draw(box.id, body, inside, needs);
  return dismissed;
}

}  // namespace tric::ui
