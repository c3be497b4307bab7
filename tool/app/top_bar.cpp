#include "tool/app/top_bar.hpp"

#include <cctype>

#include "tool/app/screens.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

void draw_tabs(Rect& row, ReadOnly<Workspace> workspace) {
  for (const Tab tab : all_tabs) {
    const Words name = tab_name(tab);
    const char digit = static_cast<char>('1' + static_cast<int>(tab));
    const Rect rect = row.cut_left(width_of(name, Font::bold) + 20, 2);
    const Touch touch = target(std::string("tab/") + digit, rect);
    if (touch.pressed || pressed_with_control(digit)) workspace.later(&Workspace::go_to, tab);
    const bool here = workspace->tab == tab;
    text(rect, name,
         {Font::bold, here || touch.hovered ? colour::text : colour::muted, Align::centre});
    if (here) fill({rect.x + 9, rect.bottom() + 1, rect.w - 18, 3}, colour::accent, 1);
    focus_ring(rect, touch);
  }
}

void draw_see_as(Rect row, ReadOnly<Session> session) {
  const Naming names(session->place.names());
  std::vector<Words> labels{msg("All hands")};
  for (const Seat seat : all_seats) labels.emplace_back(verbatim(seat));
  const Viewer viewer = session->gate.viewer();
  int chosen = viewer.seat() ? static_cast<int>(*viewer.seat()) + 1 : 0;
  if (viewer == Viewer::nobody()) chosen = -1;
  float width = 0;
  for (const Words& label : labels) width += std::clamp(width_of(label) + 22, 36.0F, 170.0F) + 4;
  const Words caption = msg("See as");
  const bool fits = width + width_of(caption, Font::small) + 16 <= row.w;
  Rect buttons = row.cut_right(fits ? width : 150, 8);
  text(row, caption, {Font::small, colour::muted, Align::right});
  std::optional<int> picked =
      fits ? choice("see-as", buttons, labels, chosen)
           : menu("see-as", buttons, chosen < 0 ? "–" : labels[static_cast<std::size_t>(chosen)],
                  labels, chosen);
  if (pressed('v')) picked = (chosen + 1) % (seat_count + 1);
  if (!picked) return;
  session.part(&Session::gate)
      .later(&Gate::see_as, Viewer::of(*picked == 0 ? SeenAs() : static_cast<Seat>(*picked - 1)));
}

void draw_languages(Rect rect, ReadOnly<Workspace> workspace) {
  std::vector<Words> names;
  names.reserve(all_languages.size());
  for (const Language language : all_languages) names.emplace_back(native_name(language));
  std::string code(keyword(workspace->language));
  for (char& letter : code) letter = static_cast<char>(std::toupper(letter));
  if (const auto picked =
          menu("language", rect, code, names, static_cast<int>(workspace->language), Look::quiet)) {
    workspace.later([language = static_cast<Language>(*picked)](Workspace& changed) {
      changed.language = language;
      changed.settings.set(Setting::language, std::string(keyword(language)));
    });
  }
}

}  // namespace

bool draw_top_bar(Rect row, ReadOnly<Workspace> workspace, const Menu& file) {
  row = row.centred(row.w, control_height);
  row.cut_left(8);
  row.cut_left(text(row, "tric", {Font::large, colour::accent}), 18);
  draw_tabs(row, workspace);
  const Rect keys = row.cut_right(control_height, 6);
  const Rect language = row.cut_right(58, 6);
  const Rect rules = row.cut_right(button_width(msg("Rules")), 6);
  const Rect files = row.cut_right(menu_width(msg("File")), 6);
  const Words new_match = msg("New match");
  const Rect games = row.cut_right(button_width(new_match) + 8, 10);
  if (const std::optional<Text>& cause = workspace->session.place.unsaved()) {
    const Words unsaved = msg("Not saved");
    const Rect chip = row.cut_left(button_width(unsaved), 6);
    const Touch touch = target("unsaved", chip);
    fill(chip, colour::bad, 6);
    text(chip, unsaved, {Font::bold, colour::ink, Align::centre});
    focus_ring(chip, touch);
    if (touch.noticed()) tooltip(chip, *cause);
    if (touch.pressed) workspace.later(&Workspace::ask, Request::export_match);
  }
  if (workspace->tab == Tab::table && !workspace->settings.on(Setting::learners_table))
    draw_see_as(row, workspace.part(&Workspace::session));
  if (button("new-match", games, new_match, Look::primary))
    workspace.later(&Workspace::ask, Request::new_match);
  file.draw("file-menu", files, msg("File"), Look::quiet);
  if (button("rules", rules, msg("Rules"), Look::quiet,
             msg("The rules in force, and a glossary (F3)")) ||
      pressed(Key::f3)) {
    workspace.later(&Workspace::ask, Request::rules);
  }
  draw_languages(language, workspace);
  return button("keys", keys, "?", Look::quiet, msg("Keys (F1)")) || pressed(Key::f1);
}

}  // namespace tric
