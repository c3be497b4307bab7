#include "storage/tables/review_rows.hpp"

#include <utility>

#include "engine/notation/packed.hpp"
#include "storage/tables/columns.hpp"
#include "storage/tables/phrase_rows.hpp"

namespace tric::tables {
namespace {

constexpr std::array stored_verdicts{Verdict::fine, Verdict::inaccuracy, Verdict::mistake,
                                     Verdict::blunder};

std::optional<std::string> packed_why(sql::Connection& db, Text why) {
  if (why.empty()) return std::nullopt;
  abridge(db, why);
  return pack(why);
}

}  // namespace

void write_review(sql::Connection& db, MatchId id, LineId line, const Review* review) {
  db.run("DELETE FROM reviews WHERE match = ? AND line = ?", id, line);
  if (review == nullptr) return sum_losses(db, id);
  db.run("INSERT INTO reviews VALUES (?, ?, ?)", id, line, review->steps);
  for (const Grade& grade : review->grades) {
    db.run(
        "INSERT INTO grades VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), "
        "nullif(?, ''))",
        id, line, grade.step, grade.round, column(grade.seat), to_string(grade.move),
        to_string(grade.best), grade.loss, grade.margin, column(grade.verdict), grade.open_tricks,
        grade.best_open_tricks, column(grade.idea), packed_why(db, grade.why), grade.maxim,
        grade.exception);
  }
  sum_losses(db, id);
}

std::optional<Review> read_review(sql::Connection& db, MatchId id, LineId line) {
  const auto steps = db.value("SELECT steps FROM reviews WHERE match = ? AND line = ?", id, line);
  if (!steps) return std::nullopt;
  Review review{.steps = static_cast<int>(*steps)};
  sql::Query row(db,
                 "SELECT step, round, seat, move, best, loss, margin, verdict, open_tricks,"
                 " best_open_tricks, idea, why, maxim, exception FROM grades"
                 " WHERE match = ? AND line = ? ORDER BY step",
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
                             tricks(9), idea_named(row.text(10)), std::move(why),
                             std::string(row.text(12)), std::string(row.text(13))});
  }
  return review;
}

Reviews read_reviews(sql::Connection& db, MatchId id) {
  Reviews reviews;
  for (sql::Query row(db, "SELECT line FROM reviews WHERE match = ?", id); row.next();) {
    reviews[row.number(0)] = read_review(db, id, row.number(0)).value_or(Review());
  }
  return reviews;
}

void sum_losses(sql::Connection& db, MatchId id) {
  db.run(
      "UPDATE seats SET loss ="
      " (SELECT total(iif(g.seat = seats.seat, g.loss, 0)) / nullif(count(DISTINCT g.round), 0)"
      "  FROM grades AS g JOIN reviews AS r USING (match, line) JOIN matches AS m ON m.id = ?1"
      "  WHERE g.match = ?1 AND g.line = 0 AND r.steps = m.steps) WHERE match = ?1",
      id);
}

}  // namespace tric::tables
