#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/match_list.hpp"

namespace tric {

// The page of stored matches that is in view, and the one of them that is picked. Only that page is
// ever read, so the size of the database does not matter.
class MatchesPage {
 public:
  void search_for(const std::string& words);
  void show(MatchQuery::Show which);
  void set_size(int rows);
  void pick(int index);  // among all that were found
  void read_again() { stale_ = true; }
  // Reads what has changed. Gives the seconds after which it should be called again, if any.
  std::optional<double> refresh(Database& db, double now);

  const MatchQuery& query() const { return query_; }
  const std::vector<MatchSummary>& rows() const { return rows_; }
  int found() const { return found_; }
  int index() const { return index_; }
  const MatchSummary* picked() const;
  const std::vector<RoundResult>& results() const { return results_; }  // of the picked one
  const std::optional<Text>& fault() const { return fault_; }

 private:
  void read_rows(Database& db);
  void read_results(Database& db);

  MatchQuery query_;
  std::vector<MatchSummary> rows_;
  int found_ = 0;
  int index_ = 0;
  std::vector<RoundResult> results_;
  std::optional<Text> fault_;

  bool stale_ = true;
  bool moved_ = false;
  std::int64_t stamp_ = 0;
  double read_at_ = 0;
};

}  // namespace tric
