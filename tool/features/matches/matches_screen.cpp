#include "tool/features/matches/matches_screen.hpp"

#include "engine/notation/limits.hpp"
#include "engine/text/unicode.hpp"
#include "tool/features/matches/matches_parts.hpp"

namespace tric {

using namespace ui;

void MatchesScreen::draw(Rect area) {
  std::vector<Panel> panels{{.id = "matches",
                             .name = msg("Matches"),
                             .body = [this](Flow& flow) { draw_shelf(flow); },
                             .spot = Spot::main,
                             .wish = {910}}};
  const MatchSummary* match = page_->picked();
  const std::vector<RoundResult> results = page_->results();
  if (match != nullptr) {
    const Text name = msg("Match {0}", match->id);
    panels.push_back({.id = "picked",
                      .name = name,
                      .body = [&](Flow& flow) { draw_actions(flow, *match); },
                      .need = Need::needed});
    panels.push_back({.id = "details", .name = msg("Players"), .body = [&](Flow& flow) {
                        draw_match_details(flow, *match, results);
                      }});
    announce("match", joined({name, verbatim(match->title)}, ": "));
  }
  arrange(area, panels);
  take_keys();

  if (renaming_) draw_rename_dialog(*renaming_);
  if (shelf_->purging()) draw_purge_dialog();
}

void MatchesScreen::draw_shelf(Flow& flow) {
  flow.space(4);
  flow.row([&](Row& row) {
    const Edit edit =
        row.field("matches/search", search_, msg("Search names, titles, dates"), max_name_length);
    if (edit.changed) page_.later(&MatchesPage::search_for, search_);
    if (edit.entered) focus("");
    const std::vector<Words> names{msg("matches|All"), msg("Unfinished"), msg("Finished"),
                                   msg("Deleted")};
    const auto shown = static_cast<int>(page_->query().show);
    if (const auto filter =
            flow.width() > 700
                ? row.choice("matches/show", names, shown)
                : row.menu("matches/show", names[static_cast<std::size_t>(shown)], names, shown)) {
      page_.later(&MatchesPage::show, static_cast<MatchQuery::Show>(*filter));
    }
  });
  flow.space(2);
  if (page_->rows().empty()) draw_no_rows(flow);
  if (const auto line = flow.list(match_list(page_->rows(), page_->picked(), flow.width()))) {
    const int index = page_->first() + static_cast<int>(*line);
    focus("");
    if (index == page_->index() && !showing_deleted()) open(page_->rows()[*line].id, false);
    page_.later(&MatchesPage::pick, index);
  }
  flow.foot();
  const Words keys = msg(
      "↑ ↓ pick · Enter open · R resume · F2 rename · Del delete · Ctrl+Z undo · Ctrl+F search");
  if (page_->found() > 0 && width_of(keys, Font::small) < flow.width())
    flow.text(keys, {Font::small, colour::muted});
  flow.row([&](Row& row) { draw_footer(row, flow.width()); });
}

void MatchesScreen::draw_no_rows(Flow& flow) const {
  const bool narrowed = !search_.empty() || page_->query().show != MatchQuery::Show::all;
  const std::optional<Text>& fault = page_->fault() ? page_->fault() : workspace_->database.fault();
  flow.canvas({20, 60, 200}, [](Rect) {});
  flow.text(narrowed ? msg("No matches found") : msg("No matches yet"),
            {Font::large, colour::text, Align::centre});
  if (fault) {
    flow.text(*fault, {Font::body, colour::warning, Align::centre});
  } else if (!narrowed) {
    flow.text(msg("Every match that you play is stored here, move by move."),
              {Font::body, colour::muted, Align::centre});
  }
}

void MatchesScreen::draw_footer(Row& row, float width) {
  if (transfers_->busy()) {
    if (row.button("matches/cancel", msg("Cancel"))) transfers_.later(&Transfers::cancel);
    row.text(msg_n("Working: {0} match so far", "Working: {0} matches so far", transfers_->done()));
  } else {
    if (row.button("matches/import", msg("Import"))) transfers_.later(&Transfers::ask_to_import);
    if (row.button("matches/export-all", msg("Export all")))
      transfers_.later(&Transfers::ask_to_export_all);
  }
  row.spring();
  const int size = page_->query().limit;
  const int first = page_->first();
  const int last = first + static_cast<int>(page_->rows().size());
  if (page_->found() == 0) return;
  if (page_->found() <= size || width > 400)
    row.text(msg("{0}–{1} of {2}", first + 1, last, page_->found()), {Font::small, colour::muted});
  if (page_->found() <= size) return;
  if (row.button("matches/newer", "‹", first > 0 ? Look::plain : Look::disabled,
                 msg("Newer matches"))) {
    page_.later(&MatchesPage::pick, first - size);
  }
  if (row.button("matches/older", "›", last < page_->found() ? Look::plain : Look::disabled,
                 msg("Older matches"))) {
    page_.later(&MatchesPage::pick, last);
  }
}

void MatchesScreen::draw_actions(Flow& flow, const MatchSummary& match) {
  flow.heading(msg("Match {0}", match.id), match.local);
  flow.canvas({showing_deleted() ? 62.0F : 96.0F}, [&](Rect rect) {
    if (showing_deleted()) {
      if (button("matches/restore", rect.row(0, 2, 6), msg("Restore"), Look::primary))
        shelf_.later(&MatchShelf::restore, match.id);
      if (button("matches/purge", rect.row(1, 2, 6), msg("Remove all for good")))
        shelf_.later(&MatchShelf::ask_to_purge);
      return;
    }
    const auto cell = [rect](int index) {
      return rect.row(index / 2, 3, 6).column(index % 2, 2, 6);
    };
    if (!match.finished && button("matches/resume", cell(0), msg("Resume"), Look::primary))
      open(match.id, true);
    if (button("matches/open", match.finished ? rect.row(0, 3, 6) : cell(1), msg("Open"),
               match.finished ? Look::primary : Look::plain)) {
      open(match.id, false);
    }
    if (button("matches/rename", cell(2), msg("Rename"))) ask_for_title(match);
    if (button("matches/export", cell(3), msg("Export")))
      transfers_.later(&Transfers::ask_to_export, match.id);
    if (button("matches/copy", cell(4), msg("Copy the record")))
      transfers_.later(&Transfers::copy, match.id);
    if (button("matches/delete", cell(5), msg("Delete")))
      shelf_.later(&MatchShelf::remove, match.id);
  });
}

void MatchesScreen::take_keys() {
  if (const std::optional<int> index = line_by_key(page_->index(), page_->found())) {
    page_.later(&MatchesPage::pick, *index);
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
  bool accepted = false;
  bool cancelled = false;
  const auto body = [&](Flow& flow) {
    flow.row([&](Row& row) {
      accepted |= row.field("matches/title", new_title_, msg("Title"), max_name_length).entered;
    });
    flow.foot();
    flow.space();
    flow.row([&](Row& row) {
      row.spring();
      cancelled = row.button("matches/title/cancel", msg("Cancel"));
      accepted |= row.button("matches/title/accept", msg("Rename"), Look::primary);
    });
  };
  const bool dismissed =
      dialog({"matches/renaming", msg("Match {0}", id), 480, "matches/title"}, body);
  if (accepted) shelf_.later(&MatchShelf::rename, id, std::string(trimmed(new_title_)));
  if (accepted || cancelled || dismissed) renaming_.reset();
}

void MatchesScreen::draw_purge_dialog() {
  const auto answer = [this](bool yes) { shelf_.later(&MatchShelf::answer_purge, yes); };
  const auto body = [&](Flow& flow) {
    flow.text(msg_n("{0} deleted match will be removed. This can't be undone.",
                    "{0} deleted matches will be removed. This can't be undone.",
                    *shelf_->purging()));
    flow.foot();
    flow.space();
    flow.row([&](Row& row) {
      row.spring();
      if (row.button("matches/purge/cancel", msg("Cancel"), Look::primary)) answer(false);
      if (row.button("matches/purge/accept", msg("Remove"))) answer(true);
    });
  };
  if (dialog({"matches/purging", msg("Remove all for good"), 480, "matches/purge/cancel"}, body))
    answer(false);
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
