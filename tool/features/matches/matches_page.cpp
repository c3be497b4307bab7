#include "tool/features/matches/matches_page.hpp"

#include <algorithm>
#include <utility>

namespace tric {

MatchesPage::Page MatchesPage::read(Database& db, MatchQuery query, int index,
                                    std::optional<MatchId> kept) {
  Page page{.found = count_matches(db, query)};
  if (kept) {
    MatchQuery older = query;
    older.before = *kept + 1;
    index = page.found - count_matches(db, older);
  }
  page.index = std::clamp(index, 0, std::max(page.found - 1, 0));
  page.first = query.offset = page.index - page.index % query.limit;
  if (page.found > 0) page.rows = list_matches(db, query);
  return page;
}

void MatchesPage::ask(std::optional<MatchId> kept) {
  kept_ = kept;
  page_.ask([query = query_, index = index_, kept](Database& db) {
    return read(db, query, index, kept);
  });
}

void MatchesPage::search_for(const std::string& words) {
  query_.search = words;
  index_ = 0;
  ask();
}

void MatchesPage::show(MatchQuery::Show which) {
  query_.show = which;
  index_ = 0;
  ask();
}

void MatchesPage::pick(int index) {
  index = std::clamp(index, 0, std::max(found() - 1, 0));
  if (std::exchange(index_, index) != index) ask();
}

const MatchSummary* MatchesPage::picked() const {
  const int row = index_ - first();
  return row >= 0 && row < std::ssize(rows()) ? &rows()[static_cast<std::size_t>(row)] : nullptr;
}

// A match that can't be read has none. The list stays usable, and opening it names the cause.
std::vector<RoundResult> MatchesPage::results() const {
  return results_.current() && picked() != nullptr && picked()->id == kept_
             ? *results_
             : std::vector<RoundResult>();
}

void MatchesPage::refresh() {
  if (page_.refresh()) index_ = page_->index;
  if (page_.current() && picked() != nullptr && picked()->id != kept_) {
    // New matches must not slide another one under the Delete key.
    const MatchId id = picked()->id;
    ask(id);
    results_.ask([id](Database& db) { return load_match(db, id).record.history.end().results(); });
  }
  results_.refresh();
}

}  // namespace tric
