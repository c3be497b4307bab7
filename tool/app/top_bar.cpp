#include "tool/app/top_bar.hpp"

#include <algorithm>
#include <cctype>

#include "tool/app/scale.hpp"
#include "tool/app/screens.hpp"
#include "tool/ui/row.hpp"

namespace tric {

using namespace ui;

namespace {

char tab_digit(Tab tab) { return static_cast<char>('1' + static_cast<int>(tab)); }

// Those that don't fit go into `rest`.
void draw_tabs(Rect& row, ReadOnly<Workspace> workspace, Menu& rest) {
  std::vector<TabKind> kinds = all_tabs();
  std::erase_if(kinds,
                [&](const TabKind& kind) { return kind.offered && !kind.offered(*workspace); });
  std::stable_partition(kinds.begin(), kinds.end(),
                        [](const TabKind& kind) { return kind.comes_first; });
  for (const TabKind& kind : kinds) {
    const Tab tab = kind.tab;
    const Words name = kind.name;
    const std::string id = std::string("tab/") + tab_digit(tab);
    const auto go = [workspace, tab] { workspace.later(&Workspace::go_to, tab); };
    const bool here = workspace->tab == tab;
    const float width = width_of(name, Font::bold) + 20;
    if (pressed_with_control(tab_digit(tab))) go();
    if (width > row.w || !rest.entries().empty()) {
      rest.add(id, name, go).ticked = here;
      continue;
    }
    const Rect rect = row.cut_left(width, 2);
    const Touch touch =
        target(id, rect, {.role = NodeRole::choice, .label = name, .selected = here});
    if (touch.pressed) go();
    text(rect, name,
         {Font::bold, here || touch.hovered ? colour::text : colour::muted, Align::centre});
    if (here) fill({rect.x + 9, rect.bottom() + 1, rect.w - 18, 3}, colour::accent, 1);
    focus_ring(rect, touch);
  }
}

// As buttons, as a menu of its own, or with no room for that as a group in `rest`.
void draw_see_as(Rect row, ReadOnly<Session> session, Menu& rest) {
  const Naming names(session->place.names());
  std::vector<Words> labels{msg("All hands")};
  for (const Seat seat : all_seats) labels.emplace_back(verbatim(seat));
  const Viewer viewer = session->gate.viewer();
  int chosen = viewer.sees_all() ? 0 : -1;
  if (const std::optional<Seat> seat = viewer.seat()) chosen = static_cast<int>(*seat) + 1;
  const auto pick = [gate = session.part(&Session::gate)](int index) {
    gate.later(&Gate::see_as, Viewer::of(index == 0 ? SeenAs() : static_cast<Seat>(index - 1)));
  };
  if (pressed('v')) pick((chosen + 1) % (seat_count + 1));

  const Words caption = msg("See as");
  const float room = row.w - width_of(caption, Font::small) - 16;
  if (room < 130) {
    Menu& group = rest.group("see-as", caption);
    for (int index = 0; index <= seat_count; ++index) {
      group
          .add("see-as/" + std::to_string(index), labels[static_cast<std::size_t>(index)],
               [pick, index] { pick(index); })
          .ticked = index == chosen;
    }
    return;
  }
  float width = 0;
  for (const Words& label : labels) width += button_width(label) + 6;
  std::optional<int> picked;
  row_in(row, [&](Row& line) {
    line.spring();
    line.text(caption, {Font::small, colour::muted});
    if (width <= room) {
      picked = line.choice("see-as", labels, chosen);
      return;
    }
    name_next(caption);
    picked = menu("see-as", line.take(std::min(room, 150.0F)),
                  chosen < 0 ? "–" : labels[static_cast<std::size_t>(chosen)], labels, chosen);
  });
  if (picked) pick(*picked);
}

void draw_unsaved(Rect& row, ReadOnly<Workspace> workspace) {
  const std::optional<Text>& cause = workspace->database.unsaved();
  if (!cause) return;
  const Words unsaved = msg("Not saved");
  const Rect chip = row.cut_right(button_width(unsaved), 6);
  const Touch touch = target("unsaved", chip, {.label = unsaved, .hint = *cause});
  fill(chip, colour::bad, 6);
  text(chip, unsaved, {Font::bold, colour::ink, Align::centre});
  focus_ring(chip, touch);
  if (touch.noticed()) tooltip(chip, *cause);
  if (touch.pressed) workspace.later(&Workspace::ask, Request::export_match);
}

Menu language_menu(ReadOnly<Workspace> workspace) {
  Menu menu;
  for (const Language language : all_languages) {
    const auto choose = [language](Workspace& changed) {
      changed.language = language;
      changed.settings.set(Setting::language, std::string(keyword(language)));
    };
    menu.add(std::to_string(static_cast<int>(language)), native_name(language),
             [workspace, choose] { workspace.later(choose); })
        .ticked = language == workspace->language;
  }
  return menu;
}

// It answers to its keys too.
Menu view_menu(ReadOnly<Workspace> workspace) {
  Menu menu;
  menu.add(
      "present", msg("Present"), [workspace] { workspace.later(&Workspace::present, true); }, "F5");
  const int zoom = zoom_of(workspace->settings[Setting::zoom]);
  const auto offer_zoom = [&](const char* id, const Text& label, char key, int wanted) {
    const auto set = [settings = workspace.part(&Workspace::settings), wanted] {
      settings.later(&Settings::set, Setting::zoom, std::to_string(wanted));
    };
    if (wanted != zoom) menu.add(id, label, set, std::string("Ctrl ") + key);
    if (pressed_with_control(key) || pressed_with_control(key, true)) set();
  };
  offer_zoom("zoom-in", msg("Zoom in"), '+', next_zoom(zoom, true));
  offer_zoom("zoom-out", msg("Zoom out"), '-', next_zoom(zoom, false));
  offer_zoom("zoom-usual", msg("Usual size (now {0})", Percent{zoom / 100.0}), '0', 100);
  menu.add(
      "keys", msg("Keys"), [workspace] { workspace.later(&Workspace::ask, Request::keys); }, "F1");
  return menu;
}

}  // namespace

void draw_top_bar(Rect row, ReadOnly<Workspace> workspace, const Menu& file) {
  const auto ask = [workspace](Request what) {
    return [workspace, what] { workspace.later(&Workspace::ask, what); };
  };
  const bool whole = row.w >= 1200;
  const bool narrow = row.w < 620;
  const Group group(NodeRole::panel, row, msg("Menu"), "top-bar");
  row = row.centred(row.w, narrow ? 32 : control_height);
  row.cut_left(narrow ? 4 : 8);
  row.cut_left(text(row, "tric", {Font::large, colour::accent}), narrow ? 6 : 18);
  const Words new_match = msg("New match");
  const float menus_width = whole ? menu_width(msg("File")) + menu_width(msg("View")) +
                                        button_width(msg("Rules")) + 58 + 3 * 6
                                  : menu_width(msg("Menu"));
  Rect menus = row.cut_right(menus_width, 6);
  const Rect games = row.w >= 640 ? row.cut_right(button_width(new_match) + 8, 10) : Rect{};
  draw_unsaved(row, workspace);

  Menu rest;
  draw_tabs(row, workspace, rest);
  if (workspace->tab == Tab::table && !workspace->settings.on(Setting::learners_table)) {
    draw_see_as(row, workspace.part(&Workspace::session), rest);
  }
  if (games.w == 0) {
    rest.add("new-match", new_match, ask(Request::new_match), "Ctrl+N");
  } else if (button("new-match", games, new_match, Look::primary)) {
    ask(Request::new_match)();
  }
  if (!whole) {
    rest.add("rules", msg("Rules"), ask(Request::rules), "F3");
    rest.add_group("file", msg("File"), file);
    rest.add_group("view", msg("View"), view_menu(workspace));
    rest.add_group("language", native_name(workspace->language), language_menu(workspace));
    return rest.draw("menu", menus, msg("Menu"), Look::quiet);
  }
  file.draw("file-menu", menus.cut_left(menu_width(msg("File")), 6), msg("File"), Look::quiet);
  Menu view = view_menu(workspace);
  // Long names, or a warning, can leave no room for See as.
  view.add_group("tabs", msg("More"), rest);
  view.draw("view-menu", menus.cut_left(menu_width(msg("View")), 6), msg("View"), Look::quiet);
  if (button("rules", menus.cut_left(button_width(msg("Rules")), 6), msg("Rules"), Look::quiet,
             msg("The rules in force, and a glossary (F3)"))) {
    ask(Request::rules)();
  }
  std::string code(keyword(workspace->language));
  for (char& letter : code) letter = static_cast<char>(std::toupper(letter));
  name_next(msg("Language"));
  language_menu(workspace).draw("language", menus, code, Look::quiet);
}

}  // namespace tric
