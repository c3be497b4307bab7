#include "tool/features/matches/matches_screen.hpp"

#include <cmath>

#include "engine/notation/limits.hpp"
#include "engine/text/unicode.hpp"
#include "tool/features/matches/matches_parts.hpp"
#include "tool/panels/screen.hpp"
#include "tool/platform/host.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void MatchesScreen::draw(Rect area) {
  const Rect side = stacks_panels(area.w)
                        ? area.cut_bottom(480, panel_gap)
                        : area.cut_right(std::clamp(area.w * 0.24F, 310.0F, 420.0F), panel_gap);
  Rect list = panel(area).inset(0, 6);
  draw_toolbar(list.cut_top(32, 10));
  const Rect footer = list.cut_bottom(control_height, 4);
  const Rect headings = list.cut_top(22, 2);

  const int size = std::max(static_cast<int>(list.h / match_row_height), 1);
  if (size != page_->query().limit) page_.later(&MatchesPage::set_size, size);
  if (page_->rows().empty()) {
    draw_no_rows(list);
  } else {
    draw_match_headings(headings);
    draw_rows(list);
  }
  draw_footer(footer);
  draw_picked(side);
  take_keys();

  if (renaming_) draw_rename_dialog(*renaming_);
  if (shelf_->purging()) draw_purge_dialog();
  if (transfers_->loading()) draw_loading_dialog();
}

void MatchesScreen::offer(Menu& file) const {
  if (!host().keeps_database() || transfers_->busy()) return;
  file.add("save-database", msg("Save the database"),
           [this] { transfers_.later(&Transfers::save_database); });
  file.add("load-database", msg("Load a database…"),
           [this] { transfers_.later(&Transfers::ask_to_load_database); });
}

void MatchesScreen::draw_toolbar(Rect row) {
  const std::vector<Words> filters{msg("matches|All"), msg("Unfinished"), msg("Finished"),
                                   msg("Deleted")};
  const Words import_label = msg("Import");
  const Words export_label = msg("Export all");
  float taken = button_width(import_label) + button_width(export_label) + 36;
  for (const Words& label : filters) taken += button_width(label) + 4;

  const Edit edit = text_field("matches/search", row.cut_left(std::min(row.w - taken, 340.0F), 12),
                               search_, msg("Search names, titles, dates"), max_name_length);
  if (edit.changed) page_.later(&MatchesPage::search_for, search_);
  if (edit.entered) focus("");
  if (const auto filter =
          choice("matches/show", row, filters, static_cast<int>(page_->query().show))) {
    page_.later(&MatchesPage::show, static_cast<MatchQuery::Show>(*filter));
  }

  const Look look = transfers_->busy() ? Look::disabled : Look::plain;
  const Rect last = row.cut_right(button_width(export_label), 6);
  if (button_right("matches/import", row, import_label, look))
    transfers_.later(&Transfers::ask_to_import);
  if (button("matches/export-all", last, export_label, look))
    transfers_.later(&Transfers::ask_to_export_all);
}

void MatchesScreen::draw_rows(Rect area) {
  int index = page_->first();
  const int picked = page_->index();
  const float wheel = wheel_over(area);
  for (const MatchSummary& match : page_->rows()) {
    if (area.h < match_row_height) break;
    const Rect row = area.cut_top(match_row_height);
    // The arrow keys pick a row, so Tab need not stop at each.
    const Touch touch = target("matches/row/" + std::to_string(match.id), row, false);
    if (index == picked) {
      fill(row, colour::raised, 5);
      fill({row.x, row.y + 6, 3, row.h - 12}, colour::accent, 1.5F);
    } else if (index % 2 == 0) {
      fill(row, colour::well.faded(0.5F), 5);
    }
    if (touch.hovered) fill(row, colour::white.faded(0.06F), 5);
    draw_match_row(row, match);
    if (touch.pressed) {
      focus("");
      if (index == picked && !showing_deleted()) open(match.id, false);
      page_.later(&MatchesPage::pick, index);
    }
    ++index;
  }
  if (wheel != 0) {
    page_.later(&MatchesPage::pick,
                picked - static_cast<int>(std::copysign(std::ceil(std::abs(wheel) * 3), wheel)));
    redraw_in(0);
  }
}

void MatchesScreen::draw_no_rows(Rect area) const {
  const bool narrowed = !search_.empty() || page_->query().show != MatchQuery::Show::all;
  const std::optional<Text>& fault = page_->fault() ? page_->fault() : workspace_->database.fault();
  Rect box = area.centred(560, 160);
  text(box.cut_top(28, 8), narrowed ? msg("No matches found") : msg("No matches yet"),
       {Font::large, colour::text, Align::centre});
  if (fault) return paragraph(box, *fault, {Font::body, colour::warning, Align::centre});
  if (narrowed) return;
  paragraph(box, msg("Every match that you play is stored here, move by move."),
            {Font::body, colour::muted, Align::centre});
}

void MatchesScreen::draw_footer(Rect row) {
  const int size = page_->query().limit;
  const int first = page_->first();
  const int last = first + static_cast<int>(page_->rows().size());
  if (page_->found() > size) {
    const Rect older = row.cut_right(36, 4);
    if (button("matches/newer", row.cut_right(36, 10), "‹",
               first > 0 ? Look::plain : Look::disabled)) {
      page_.later(&MatchesPage::pick, first - size);
    }
    if (button("matches/older", older, "›", last < page_->found() ? Look::plain : Look::disabled)) {
      page_.later(&MatchesPage::pick, last);
    }
  }
  if (page_->found() > 0) {
    const Words range = msg("{0}–{1} of {2}", first + 1, last, page_->found());
    text(row.cut_right(width_of(range, Font::small) + 2, 12), range, {Font::small, colour::muted});
  }

  if (transfers_->busy()) {
    if (button_left("matches/cancel", row, msg("Cancel"))) transfers_.later(&Transfers::cancel);
    text(row,
         msg_n("Working: {0} match so far", "Working: {0} matches so far", transfers_->done()));
  } else if (page_->found() > 0) {
    text(row.inset(8, 0),
         msg("↑ ↓ pick · Enter open · R resume · F2 rename · Del delete · Ctrl+Z undo · Ctrl+F "
             "search"),
         {Font::small, colour::muted});
  }
}

void MatchesScreen::draw_picked(Rect rect) {
  const MatchSummary* match = page_->picked();
  if (match == nullptr) {
    panel(rect);
    return;
  }
  Rect area = panel(rect, msg("Match {0}", match->id));
  area.cut_bottom(6);
  draw_actions(area, *match);
  draw_match_details(area, *match, page_->results());
}

void MatchesScreen::draw_actions(Rect& area, const MatchSummary& match) {
  Rect rows = area.cut_bottom(showing_deleted() ? 70 : 104, 12);
  const Rect first = rows.cut_top(34, 8);
  if (showing_deleted()) {
    if (button("matches/restore", first, msg("Restore"), Look::primary))
      shelf_.later(&MatchShelf::restore, match.id);
    if (button("matches/purge", rows, msg("Remove all for good")))
      shelf_.later(&MatchShelf::ask_to_purge);
    return;
  }

  if (!match.finished &&
      button("matches/resume", first.column(0, 2, 6), msg("Resume"), Look::primary)) {
    open(match.id, true);
  }
  if (button("matches/open", match.finished ? first : first.column(1, 2, 6), msg("Open"),
             match.finished ? Look::primary : Look::plain)) {
    open(match.id, false);
  }
  const auto cell = [&rows](int index) {
    return rows.row(index / 2, 2, 6).column(index % 2, 2, 6);
  };
  if (button("matches/rename", cell(0), msg("Rename"))) ask_for_title(match);
  if (button("matches/export", cell(1), msg("Export")))
    transfers_.later(&Transfers::ask_to_export, match.id);
  if (button("matches/copy", cell(2), msg("Copy the record")))
    transfers_.later(&Transfers::copy, match.id);
  if (button("matches/delete", cell(3), msg("Delete"))) shelf_.later(&MatchShelf::remove, match.id);
}

void MatchesScreen::take_keys() {
  const int index = page_->index();
  const int size = page_->query().limit;
  const std::array<std::pair<Key, int>, 6> moves{{{Key::up, index - 1},
                                                  {Key::down, index + 1},
                                                  {Key::page_up, index - size},
                                                  {Key::page_down, index + size},
                                                  {Key::home, 0},
                                                  {Key::end, page_->found()}}};
  for (const auto& [key, wanted] : moves) {
    if (!pressed(key)) continue;
    page_.later(&MatchesPage::pick, wanted);
    focus("");
  }
  if (pressed_with_control('f') || pressed('/')) focus("matches/search");
  if (pressed_with_control('z')) shelf_.later(&MatchShelf::undo_removal);

  const MatchSummary* match = page_->picked();
  if (match == nullptr) return;
  if (pressed(Key::enter))
    showing_deleted() ? shelf_.later(&MatchShelf::restore, match->id) : open(match->id, false);
  if (showing_deleted()) return;
  if (!match->finished && pressed('r')) open(match->id, true);
  if (pressed(Key::f2)) ask_for_title(*match);
  if (pressed(Key::del)) shelf_.later(&MatchShelf::remove, match->id);
}

void MatchesScreen::draw_rename_dialog(MatchId id) {
  const Dialog dialog("matches/renaming", msg("Match {0}", id), 480, 176);
  if (dialog.just_opened()) focus("matches/title");
  Rect area = dialog.content();
  // Asked first, as the field would keep Escape for itself.
  bool closed = dialog.dismissed();
  bool accepted =
      text_field("matches/title", area.cut_top(32), new_title_, msg("Title"), max_name_length)
          .entered;
  Rect buttons = area.cut_bottom(32);
  accepted |= button_right("matches/title/accept", buttons, msg("Rename"), Look::primary);
  closed |= button_right("matches/title/cancel", buttons, msg("Cancel"));
  if (accepted) shelf_.later(&MatchShelf::rename, id, std::string(trimmed(new_title_)));
  if (accepted || closed) renaming_.reset();
}

void MatchesScreen::draw_purge_dialog() {
  const Dialog dialog("matches/purging", msg("Remove all for good"), 480, 180);
  if (dialog.just_opened()) focus("matches/purge/cancel");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(32);
  paragraph(area, msg_n("{0} deleted match will be removed. This can't be undone.",
                        "{0} deleted matches will be removed. This can't be undone.",
                        *shelf_->purging()));
  const bool accepted = button_right("matches/purge/accept", buttons, msg("Remove"));
  const bool cancelled =
      button_right("matches/purge/cancel", buttons, msg("Cancel"), Look::primary);
  if (accepted || cancelled || dialog.dismissed())
    shelf_.later(&MatchShelf::answer_purge, accepted);
}

void MatchesScreen::draw_loading_dialog() {
  const Dialog dialog("matches/loading", msg("Load a database"), 520, 220);
  if (dialog.just_opened()) focus("matches/load/cancel");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(32);
  paragraph(area,
            msg("{0} will replace all the matches, progress and settings that are stored here. "
                "This can't be undone, so save the database first if you want to keep them.",
                printable(shortened(transfers_->loading()->string(), 60))));
  const bool accepted = button_right("matches/load/accept", buttons, msg("Replace all"));
  const bool cancelled = button_right("matches/load/cancel", buttons, msg("Cancel"), Look::primary);
  if (accepted || cancelled || dialog.dismissed()) {
    transfers_.later(&Transfers::answer_loading, accepted);
  }
}

void MatchesScreen::open(MatchId id, bool resume) {
  workspace_.later(
      [id, resume](Workspace& workspace) { resume ? workspace.resume(id) : workspace.show(id); });
}

void MatchesScreen::ask_for_title(const MatchSummary& match) {
  renaming_ = match.id;
  new_title_ = match.title;
}

}  // namespace tric
