#include "storage/match_list.hpp"

#include <algorithm>
#include <limits>

#include "engine/notation/limits.hpp"
#include "engine/text/unicode.hpp"
#include "storage/sql/connection.hpp"
#include "storage/tables/columns.hpp"
#include "storage/tables/learner_rows.hpp"

namespace tric {
namespace {

// What follows FROM matches in a query. The user's words are only ever bound to it.
class Filter {
 public:
  explicit Filter(const MatchQuery& query)
      : before_(query.before.value_or(std::numeric_limits<MatchId>::max())) {
    if (count_characters(query.search) > max_name_length) {
      throw Error(msg("a search can have at most {0} characters", max_name_length));
    }
    const std::string search = folded(query.search);
    // Both indexes are much smaller than the table, which the planner can't know.
    clause_ = query.show == MatchQuery::Show::deleted ? " WHERE deleted IS NOT NULL"
              : search.empty() ? " INDEXED BY matches_listed WHERE deleted IS NULL"
                               : " INDEXED BY matches_searched WHERE deleted IS NULL";
    clause_ += " AND id < ?1";
    if (query.show == MatchQuery::Show::finished) clause_ += " AND finished";
    if (query.show == MatchQuery::Show::unfinished) clause_ += " AND NOT finished";
    for (const std::string_view word : tables::split(search)) add(word);
  }

  const std::string& clause() const { return clause_; }
  void bind_to(sql::Query& query) const {
    query.bind(before_);
    for (const std::string& word : words_) query.bind(word);
  }

 private:
  void add(std::string_view word) {
    words_.emplace_back(word);
    const std::string parameter = '?' + std::to_string(words_.size() + 1);
    clause_ += " AND (instr(words, " + parameter + ')';
    const bool is_number = word.find_first_not_of("0123456789") == std::string_view::npos;
    if (is_number) clause_ += " OR id = " + parameter;
    // A short number would find most dates, so only a year counts as part of one.
    if (is_number ? word.size() == 4
                  : word.find_first_not_of("0123456789-:") == std::string_view::npos) {
      clause_ += " OR instr(" + tables::local_time + ", " + parameter + ')';
    }
    clause_ += ')';
  }

  MatchId before_;
  std::string clause_;
  std::vector<std::string> words_;
};

MatchSummary summary_of(sql::Connection& db, const sql::Query& row) {
  MatchSummary match{.id = row.wide(0),
                     .title = row.text(1),
                     .created = row.text(2),
                     .local = row.text(3),
                     .rules = tables::rules_from(row.text(4), row.text(13)),
                     .aids = tables::set_of(row.text(5), all_aids),
                     .rounds = row.number(6),
                     .round = row.number(7),
                     .steps = row.number(8),
                     .branches = row.number(9),
                     .position = row.flag(10),
                     .finished = row.flag(11),
                     .reviewed = row.flag(12),
                     .first_round = row.number(14)};
  sql::Query seats(db, "SELECT seat, kind, name, total, won FROM seats WHERE match = ?", match.id);
  while (seats.next()) {
    const Seat seat = tables::one_of(seats.text(0), all_seats);
    match.players[seat] = {seats.text(1),
                           tables::present_name(db, match.id, seats.text(0), seats.text(2))};
    match.totals[seat] = seats.number(3);
    if (seats.flag(4)) match.winners.add(seat);
  }
  return match;
}

}  // namespace

std::vector<MatchSummary> list_matches(Database& db, const MatchQuery& query) {
  const Filter filter(query);
  std::vector<MatchSummary> matches;
  db.connection().read([&] {
    sql::Query row(db.connection(),
                   "SELECT id, title, created, " + tables::local_time +
                       ", rules, aids, rounds, round, steps,"
                       " (SELECT count(*) FROM lines WHERE match = id AND line > 0),"
                       " position, finished,"
                       " EXISTS (SELECT 1 FROM reviews AS r"
                       "  WHERE match = id AND line = 0 AND r.steps = matches.steps),"
                       " quotas, first_round FROM matches" +
                       filter.clause() + " ORDER BY id DESC LIMIT ? OFFSET ?");
    filter.bind_to(row);
    row.bind(query.limit);
    row.bind(query.offset);
    while (row.next()) matches.push_back(summary_of(db.connection(), row));
  });
  return matches;
}

int count_matches(Database& db, const MatchQuery& query) {
  const Filter filter(query);
  sql::Query row(db.connection(), "SELECT count(*) FROM matches" + filter.clause());
  filter.bind_to(row);
  return row.next() ? row.number(0) : 0;
}

}  // namespace tric
