#include "storage/tables/review_rows.hpp"

#include <utility>
#include <vector>

#include "engine/notation/packed.hpp"
#include "storage/tables/columns.hpp"
#include "storage/tables/phrase_rows.hpp"
#include "storage/variants.hpp"

namespace tric::tables {
namespace {

constexpr std::array stored_verdicts{Verdict::fine, Verdict::inaccuracy, Verdict::mistake,
                                     Verdict::blunder};

void sum_losses(sql::Connection& db, MatchId id) {
  db.run(
      "UPDATE seats SET loss ="
      " (SELECT total(iif(g.seat = seats.seat, g.loss, 0)) / nullif(count(DISTINCT g.round), 0)"
      "  FROM grades AS g WHERE g.match = ?1 AND g.line = 0) WHERE match = ?1",
      id);
}

std::optional<std::string> packed_why(sql::Connection& db, Text why) {
  if (why.empty()) return std::nullopt;
  abridge(db, why);
  return pack(why);
}

}  // namespace

void write_review(sql::Connection& db, MatchId id, LineId line, const Review& review) {
  db.run("DELETE FROM reviews WHERE match = ? AND line = ?", id, line);
  db.run("INSERT INTO reviews VALUES (?, ?, ?)", id, line, review.steps);
  for (const Grade& grade : review.grades) {
    db.run("INSERT INTO grades VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, line,
           grade.step, grade.round, column(grade.seat), to_string(grade.move),
           to_string(grade.best), grade.loss, grade.margin, column(grade.verdict),
           grade.open_tricks, grade.best_open_tricks, column(grade.idea),
           packed_why(db, grade.why));
  }
  sum_losses(db, id);
}

std::optional<Review> read_review(sql::Connection& db, MatchId id, LineId line) {
  const auto steps = db.value("SELECT steps FROM reviews WHERE match = ? AND line = ?", id, line);
  if (!steps) return std::nullopt;
  Review review{.steps = static_cast<int>(*steps)};
  sql::Query row(db,
                 "SELECT step, round, seat, move, best, loss, margin, verdict, open_tricks,"
                 " best_open_tricks, idea, why FROM grades WHERE match = ? AND line = ?"
                 " ORDER BY step",
                 id, line);
  const auto tricks = [&](int at) {
    return row.is_null(at) ? std::nullopt : std::optional(row.number(at));
  };
  while (row.next()) {
    Text why = row.is_null(11) ? Text() : unpack_text(row.text(11));
    expand(db, why);
    review.grades.push_back({row.number(0), row.number(1), one_of(row.text(2), all_seats),
                             parse_move(row.text(3)), parse_move(row.text(4)), row.real(5),
                             row.real(6), one_of(row.text(7), stored_verdicts), tricks(8),
                             tricks(9), idea_named(row.text(10)), std::move(why)});
  }
  return review;
}

void shorten_reviews(sql::Connection& db, MatchId id, const History& before, const History& after) {
  std::vector<std::pair<LineId, int>> shortened;
  for (sql::Query row(db, "SELECT line, steps FROM reviews WHERE match = ?", id); row.next();) {
    const LineId line = row.number(0);
    const int kept = shared_steps(before, line, after, line);
    if (kept < row.number(1)) shortened.emplace_back(line, kept);
  }
  for (const auto& [line, kept] : shortened) {
    db.run("DELETE FROM grades WHERE match = ? AND line = ? AND step > ?", id, line, kept);
    db.run("UPDATE reviews SET steps = ? WHERE match = ? AND line = ?", kept, id, line);
    db.run("DELETE FROM reviews WHERE match = ? AND steps = 0", id);
    sum_losses(db, id);
  }
}

}  // namespace tric::tables
