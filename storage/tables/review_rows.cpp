#include "storage/tables/review_rows.hpp"

#include "storage/tables/columns.hpp"

namespace tric::tables {
namespace {

constexpr std::array stored_verdicts{Verdict::fine, Verdict::inaccuracy, Verdict::mistake,
                                     Verdict::blunder};

void sum_losses(sql::Connection& db, MatchId id) {
  db.run(
      "UPDATE seats SET loss ="
      " (SELECT total(iif(g.seat = seats.seat, g.loss, 0)) / nullif(count(DISTINCT g.round), 0)"
      "  FROM grades AS g WHERE g.match = ?1) WHERE match = ?1",
      id);
}

}  // namespace

void write_review(sql::Connection& db, MatchId id, const Review& review) {
  db.run("DELETE FROM grades WHERE match = ?", id);
  for (const Grade& grade : review.grades) {
    db.run("INSERT INTO grades VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, grade.step,
           grade.round, column(grade.seat), to_string(grade.move), to_string(grade.best),
           grade.loss, grade.margin, column(grade.verdict), grade.open_tricks,
           grade.best_open_tricks);
  }
  db.run("UPDATE matches SET reviewed = ? WHERE id = ?", review.steps, id);
  sum_losses(db, id);
}

std::optional<Review> read_review(sql::Connection& db, MatchId id) {
  const auto steps = db.value("SELECT reviewed FROM matches WHERE id = ?", id);
  if (!steps) return std::nullopt;
  Review review{.steps = static_cast<int>(*steps)};
  sql::Query row(db,
                 "SELECT step, round, seat, move, best, loss, margin, verdict, open_tricks,"
                 " best_open_tricks FROM grades WHERE match = ? ORDER BY step",
                 id);
  const auto tricks = [&](int at) {
    return row.is_null(at) ? std::nullopt : std::optional(row.number(at));
  };
  while (row.next()) {
    review.grades.push_back({row.number(0), row.number(1), one_of(row.text(2), all_seats),
                             parse_move(row.text(3)), parse_move(row.text(4)), row.real(5),
                             row.real(6), one_of(row.text(7), stored_verdicts), tricks(8),
                             tricks(9)});
  }
  return review;
}

void shorten_review(sql::Connection& db, MatchId id, int steps) {
  if (db.run("UPDATE matches SET reviewed = nullif(?2, 0) WHERE id = ?1 AND reviewed > ?2", id,
             steps) == 0) {
    return;
  }
  db.run("DELETE FROM grades WHERE match = ? AND step > ?", id, steps);
  sum_losses(db, id);
}

}  // namespace tric::tables
