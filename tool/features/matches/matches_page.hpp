#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/match_list.hpp"
#include "tool/session/database_worker.hpp"

namespace tric {

// The page of stored matches that is in view, and the one of them that is picked. Only that page is
// ever read, so the size of the database does not matter.
class MatchesPage {
 public:
  explicit MatchesPage(DatabaseWorker& database) : page_(database), results_(database) { ask(); }

  void search_for(const std::string& words);
  void show(MatchQuery::Show which);
  void pick(int index);  // among all that were found
  // Call in each frame in which it is shown.
  void refresh();

  const MatchQuery& query() const { return query_; }
  const std::vector<MatchSummary>& rows() const { return page_->rows; }
  int first() const { return page_->first; }  // the index of the first row
  int found() const { return page_->found; }
  int index() const { return index_; }
  const MatchSummary* picked() const;
  std::vector<RoundResult> results() const;  // of the picked one
  const std::optional<Text>& fault() const { return page_.fault(); }

 private:
  struct Page {
    std::vector<MatchSummary> rows;
    int first = 0;
    int found = 0;
    int index = 0;
  };
  // With `kept`, the page is the one that has that match, wherever others have pushed it.
  static Page read(Database& db, MatchQuery query, int index, std::optional<MatchId> kept);
  void ask(std::optional<MatchId> kept = {});

  MatchQuery query_;
  int index_ = 0;
  std::optional<MatchId> kept_;
  Watched<Page> page_;
  Watched<std::vector<RoundResult>> results_;
};

}  // namespace tric
