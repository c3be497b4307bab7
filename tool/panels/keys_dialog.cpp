#include "tool/panels/keys_dialog.hpp"

#include "tool/ui/arrange.hpp"

namespace tric {

using namespace ui;

namespace {

using KeyRows = std::vector<std::pair<const char*, Text>>;

void key_group(Flow& flow, const Text& title, const KeyRows& rows) {
  flow.text(title, {Font::heading, colour::accent});
  List list{.columns = {{}, {.wide = true}}, .line_height = 23};
  for (const auto& [keys, meaning] : rows) {
    list.lines.push_back({.cells = {{.words = keys, .font = Font::bold, .width = 130}, {meaning}}});
  }
  flow.list(list);
  flow.space();
}

void draw_table_keys(Flow& flow) {
  key_group(flow, msg("Playing"),
            {{"Tab, Shift+Tab", msg("To the next or the previous card or control")},
             {"Enter", msg("Play, lift or press what has the focus")},
             {"2–9 T J Q K A", msg("To a card of that rank")},
             {"S H D C", msg("To its suit: Q H is the queen of hearts")},
             {"1–6", msg("Call that contract")},
             {"I", msg("Hint")},
             {"Ctrl+Z", msg("Take back")},
             {"V", msg("See as the next seat")}});
  key_group(flow, msg("Timeline"),
            {{"←  →", msg("A step")},
             {"↑  ↓", msg("A trick")},
             {"PgUp  PgDn", msg("A round")},
             {"Home  End", msg("To the start, or to the present")},
             {"Space", msg("Autoplay, or pause")},
             {"G", msg("Run to the next breakpoint")}});
  key_group(flow, msg("In front of a class"),
            {{"F5", msg("Present, or stop")},
             {"PgUp  PgDn", msg("A step, as do the arrows and Space")},
             {"B  .", msg("Blank the screen")}});
}

void draw_other_keys(Flow& flow) {
  key_group(flow, msg("Studying"),
            {{"R", msg("Review the match")},
             {"N  B", msg("To the next or the previous mistake")},
             {"W", msg("Why?")},
             {"Y", msg("Try again")},
             {"P", msg("Play from here")},
             {"L", msg("Think longer")},
             {"O", msg("Sampled deals")},
             {"E", msg("Write a note")}});
  key_group(flow, msg("The window"),
            {{"Ctrl+1 … 5", msg("To a tab")},
             {"Ctrl+N", msg("New match")},
             {"Ctrl+O  Ctrl+S", msg("Open a record, or export this match")},
             {"Ctrl+C  Ctrl+V", msg("Copy the record up to here, or paste one")},
             {"Ctrl+Shift+C", msg("Copy as a position")},
             {"Ctrl+ +  −  0", msg("Zoom in, out, or to the usual size")},
             {"F3", msg("The rules in force, and a glossary")},
             {"F2", msg("To the buttons of a notice")},
             {"Esc", msg("Close a dialog or a notice")},
             {"Ctrl+Q", msg("Quit")}});
}

}  // namespace

bool draw_keys_dialog() {
  bool closed = false;
  closed |= dialog({"keys", msg("Keys"), 1060, "keys/close"}, [&](Flow& flow) {
    flow.columns(420, {draw_table_keys, draw_other_keys});
    flow.foot();
    flow.row([&](Row& row) {
      row.spring();
      closed = row.button("keys/close", msg("Close")) || pressed(Key::f1);
    });
  });
  return !closed;
}

}  // namespace tric
