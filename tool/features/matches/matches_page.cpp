#include "tool/features/matches/matches_page.hpp"

#include <algorithm>
#include <utility>

namespace tric {

void MatchesPage::search_for(const std::string& words) {
  query_.search = words;
  index_ = 0;
  stale_ = true;
}

void MatchesPage::show(MatchQuery::Show which) {
  query_.show = which;
  index_ = 0;
  stale_ = true;
}

void MatchesPage::set_size(int rows) {
  rows = std::max(rows, 1);
  if (std::exchange(query_.limit, rows) != rows) stale_ = true;
}

void MatchesPage::pick(int index) {
  index = std::clamp(index, 0, std::max(found_ - 1, 0));
  if (std::exchange(index_, index) == index) return;
  moved_ = true;
  if (picked() == nullptr) stale_ = true;
}

const MatchSummary* MatchesPage::picked() const {
  const int row = index_ - query_.offset;
  return row >= 0 && row < std::ssize(rows_) ? &rows_[static_cast<std::size_t>(row)] : nullptr;
}

std::optional<double> MatchesPage::refresh(Database& db, double now) {
  // A command may commit thousands of moves a second, and each reading may search every match.
  constexpr double least_pause = 0.5;
  try {
    const std::int64_t stamp = db.change_stamp();
    const bool changed_elsewhere = !stale_ && stamp != stamp_;
    const bool due = now - read_at_ >= least_pause;
    const MatchId was_picked = picked() != nullptr ? picked()->id : 0;
    if (std::exchange(stale_, false) || (changed_elsewhere && due)) {
      stamp_ = stamp;
      read_at_ = now;
      fault_.reset();
      // New matches must not slide another one under the Delete key.
      if (changed_elsewhere && was_picked != 0) {
        MatchQuery older = query_;
        older.before = was_picked + 1;
        index_ = count_matches(db, query_) - count_matches(db, older);
      }
      read_rows(db);
      moved_ = true;
    }
    if (std::exchange(moved_, false)) read_results(db);
    return stamp != stamp_ ? std::optional(least_pause) : std::nullopt;
  } catch (const Error& error) {
    fault_ = error.text();
    rows_.clear();
    found_ = 0;
    return std::nullopt;
  }
}

void MatchesPage::read_rows(Database& db) {
  found_ = count_matches(db, query_);
  index_ = std::clamp(index_, 0, std::max(found_ - 1, 0));
  query_.offset = index_ - index_ % query_.limit;
  rows_ = found_ > 0 ? list_matches(db, query_) : std::vector<MatchSummary>();
}

void MatchesPage::read_results(Database& db) {
  results_.clear();
  if (picked() == nullptr || query_.show == MatchQuery::Show::deleted) return;
  try {
    results_ = load_match(db, picked()->id).record.history.end().results();
  } catch (const Error&) {
    return;  // the list stays usable, and opening the match names the cause
  }
}

}  // namespace tric
