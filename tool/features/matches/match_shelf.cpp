#include "tool/features/matches/match_shelf.hpp"

namespace tric {

void MatchShelf::update() {
  transfers.update();
  if (workspace_.tab == Tab::matches) page.refresh();
}

void MatchShelf::rename(MatchId id, const std::string& title) {
  workspace_.database.write([id, title](Database& db) { rename_match(db, id, title); },
                            [this, id, title] {
                              Session& session = workspace_.session;
                              if (session.place.match_id() == id) session.retitle(title);
                            });
}

void MatchShelf::remove(MatchId id) {
  // Left on the table, it would come back as a copy with its next move.
  if (workspace_.session.place.match_id() == id) {
    NewMatch choices = remembered_match(workspace_.settings);
    choices.players[Seat::south] = PlayerSpec{PlayerSpec::Kind::human};
    workspace_.session.start(choices, false);
  }
  workspace_.database.write([id](Database& db) { delete_match(db, id); },
                            [this, id] {
                              removed_.push_back(id);
                              workspace_.notices.post({msg("Match {0} is deleted.", id),
                                                       Notice::Tone::offer,
                                                       {{msg("Undo"), [this, id] { restore(id); }}},
                                                       "deleted"});
                            });
}

void MatchShelf::restore(MatchId id) {
  std::erase(removed_, id);
  workspace_.notices.withdraw("deleted");
  workspace_.database.write(
      [id](Database& db) { restore_match(db, id); },
      [this, id] { workspace_.notices.news(msg("Match {0} is restored", id)); });
}

void MatchShelf::undo_removal() {
  if (!removed_.empty()) restore(removed_.back());
}

void MatchShelf::ask_to_purge() {
  workspace_.database.read(
      [](Database& db) { return count_matches(db, {.show = MatchQuery::Show::deleted}); },
      [this](int count) { purging_ = count; });
}

void MatchShelf::answer_purge(bool yes) {
  purging_.reset();
  if (!yes) return;
  workspace_.database.write(purge_deleted, [this](int /*count*/) {
    removed_.clear();
    workspace_.notices.withdraw("deleted");
  });
}

}  // namespace tric
