#include "tool/ui/menu.hpp"

#include <utility>

#include "tool/ui/scroller.hpp"

namespace tric::ui {
namespace {

using Entries = std::vector<const Menu::Entry*>;

// One menu is open at a time.
struct OpenMenu {
  std::string id;
  std::string group;
};

OpenMenu& open_menu() {
  static OpenMenu open;
  return open;
}

Entries shown_entries(const Menu& menu) {
  Entries shown;
  for (const Menu::Entry& entry : menu.entries()) {
    if (entry.group.empty() || !entry.group.front().entries().empty()) shown.push_back(&entry);
  }
  return shown;
}

std::string entry_id(const Menu::Entry& entry) { return open_menu().id + '/' + entry.id; }

float entry_height() { return using_finger() ? 40 : control_height; }

Rect menu_room() { return window_rect().inset(6); }

std::string keys_of(const Menu::Entry& entry) { return using_finger() ? "" : entry.keys; }

// As large as its entries need, and not yet placed.
Rect list_box(const Entries& entries, float least_width) {
  Rect box{0, 0, least_width, static_cast<float>(entries.size()) * entry_height() + 8};
  for (const Menu::Entry* entry : entries) {
    const float keys = keys_of(*entry).empty() ? 0 : width_of(entry->keys, Font::small) + 16;
    box.w = std::max(box.w, std::min(width_of(entry->label) + keys + 56, 600.0F));
  }
  return {0, 0, std::min(box.w, menu_room().w), std::min(box.h, menu_room().h)};
}

Rect hung_from(Rect anchor, Rect box) {
  const Rect room = menu_room();
  box.x = std::min(anchor.x, room.right() - box.w);
  box.y = anchor.bottom() + 4;
  if (box.bottom() > room.bottom()) box.y = std::max(room.y, anchor.y - box.h - 4);
  return box;
}

struct ListUse {
  const Menu::Entry* pressed = nullptr;
  const Menu::Entry* hovered = nullptr;
  float group_y = 0;  // of the entry whose group is open
};

ListUse draw_list(std::string_view id, Rect box, const Entries& entries) {
  fill(box, colour::well, 8);
  outline(box, colour::faint, 8);
  const std::size_t count = entries.size();
  const Scroller scroll(std::string(id), box.inset(4), static_cast<float>(count) * entry_height());
  const bool ticks = std::ranges::any_of(entries, &Menu::Entry::ticked);
  Rect rest = scroll.content();
  ListUse use;
  for (std::size_t i = 0; i < count; ++i) {
    const Menu::Entry& entry = *entries[i];
    Rect row = rest.cut_top(entry_height());
    const bool open = entry.id == open_menu().group;
    if (open) use.group_y = row.y;
    const Touch touch = list_row(
        entry_id(entry), row, open || entry.ticked,
        {.role = entry.group.empty() ? NodeRole::button : NodeRole::menu, .label = entry.label});
    if (touch.pressed) use.pressed = &entry;
    if (touch.hovered) use.hovered = &entry;
    if (focused_id() == entry_id(entry)) {
      const bool down = pressed(Key::down);
      if (down || pressed(Key::up)) {
        focus(entry_id(*entries[(i + (down ? 1 : count - 1)) % count]));
        show_focus();
      }
      if (!entry.group.empty() && pressed(Key::right)) use.pressed = &entry;
    }
    const Rect margin = row.cut_left(ticks ? 28 : 12);
    if (entry.ticked) tick(margin.centre(), colour::accent);
    row.cut_right(10);
    text(row, entry.label);
    text(row, entry.group.empty() ? keys_of(entry) : "›",
         {entry.group.empty() ? Font::small : Font::bold, colour::muted, Align::right});
  }
  return use;
}

// Gives the entry chosen. A group opens beside the list; with no room there, in its place.
const Menu::Entry* draw_open_menu(Rect anchor, const Words& label, const Entries& entries) {
  OpenMenu& open = open_menu();
  const Layer layer(open.id);
  if (layer.just_opened() && !entries.empty()) {
    const auto ticked = std::ranges::find_if(entries, &Menu::Entry::ticked);
    focus(entry_id(ticked == entries.end() ? *entries.front() : **ticked));
  }
  const Rect room = menu_room();
  const Rect box = hung_from(anchor, list_box(entries, anchor.w));
  const Group whole(NodeRole::dialog, box, label, open.id + "/list");
  const Needed optional(false);
  const auto fits_beside = [&](const Menu::Entry& entry) {
    return list_box(shown_entries(entry.group.front()), 0).w <=
           std::max(room.right() - box.right(), box.x - room.x);
  };
  const auto found = std::ranges::find(entries, open.group, &Menu::Entry::id);
  const Menu::Entry* group = found == entries.end() ? nullptr : *found;
  const bool beside = group == nullptr || fits_beside(*group);

  ListUse use = beside ? draw_list("list", box, entries) : ListUse{};
  Rect inner_box;
  if (group != nullptr) {
    const Menu::Entry back{group->id, "‹ " + group->label.utf8};
    Entries inner = shown_entries(group->group.front());
    if (!beside) inner.insert(inner.begin(), &back);
    inner_box = hung_from(anchor, list_box(inner, 0));
    if (beside) {
      const bool on_right = box.right() + inner_box.w <= room.right();
      inner_box.x = on_right ? box.right() : box.x - inner_box.w;
      inner_box.y = std::min(use.group_y - 4, room.bottom() - inner_box.h);
    }
    const Menu::Entry* chosen = draw_list("group", inner_box, inner).pressed;
    if (chosen == &back || pressed(Key::left)) {
      focus(entry_id(*group));
      open.group.clear();
    } else if (chosen != nullptr) {
      return chosen;
    }
  }
  if (use.pressed != nullptr && use.pressed->group.empty()) return use.pressed;
  if (use.pressed != nullptr) {
    open.group = use.pressed->id;
    focus(entry_id(use.pressed->group.front().entries().front()));
  } else if (use.hovered != nullptr && !using_keyboard() && !using_finger()) {
    const bool opens = !use.hovered->group.empty() && fits_beside(*use.hovered);
    const std::string wanted = opens ? use.hovered->id : "";
    if (std::exchange(open.group, wanted) != wanted) redraw_in(0);
  }
  if (Layer::dismissed(inner_box.contains(pointer()) || !beside ? inner_box : box)) open = {};
  return nullptr;
}

}  // namespace

Menu::Entry& Menu::add(std::string id, const Words& label, std::function<void()> action,
                       std::string keys) {
  return entries_.emplace_back(Entry{std::move(id), label, std::move(action), std::move(keys)});
}

Menu& Menu::group(std::string id, const Words& label) {
  const auto found = std::ranges::find(entries_, id, &Entry::id);
  if (found != entries_.end()) return found->group.front();
  return add(std::move(id), label, {}).group.emplace_back();
}

void Menu::add_group(std::string id, const Words& label, const Menu& other) {
  Menu& own = group(std::move(id), label);
  for (const Entry& entry : other.entries_) {
    (entry.group.empty() ? own : *this).entries_.push_back(entry);
  }
}

void Menu::draw(std::string_view id, Rect rect, const Words& label, Look look) const {
  if (measuring()) return;
  if (drop_button(id, rect, label, look)) open_menu() = {std::string(id)};
  if (open_menu().id != id) return;
  if (const Entry* chosen = draw_open_menu(rect, label, shown_entries(*this))) {
    open_menu() = {};
    chosen->action();
  }
}

float menu_width(const Words& label) { return button_width(label) + 12; }

std::optional<int> menu(std::string_view id, Rect rect, const Words& label,
                        const std::vector<Words>& items, int chosen, Look look) {
  Menu list;
  std::optional<int> picked;
  for (int i = 0; i < static_cast<int>(items.size()); ++i) {
    list.add(std::to_string(i), items[static_cast<std::size_t>(i)], [&picked, i] { picked = i; })
        .ticked = i == chosen;
  }
  list.draw(id, rect, label, look);
  return picked;
}

}  // namespace tric::ui
