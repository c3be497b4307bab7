#include "tool/features/matches/match_shelf.hpp"

namespace tric {

void MatchShelf::update() {
  transfers.update();
  if (workspace_.tab == Tab::matches) page.refresh();
}

void MatchShelf::rename(MatchId id, const std::string& title) {
  workspace_.database.read([id](Database& db) { return load_whole(db, id); },
                           [this, title](WholeMatch stored) {
                             OpenMatch(workspace_.database, std::move(stored)).retitle(title);
                           });
}

void MatchShelf::remove(MatchId id) {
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
