#include "storage/tables/review_rows.hpp"

#include <utility>

#include "engine/notation/packed.hpp"
#include "storage/tables/columns.hpp"
#include "storage/tables/phrase_rows.hpp"

namespace tric::tables {
namespace {

constexpr std::array stored_verdicts{Verdict::fine, Verdict::inaccuracy, Verdict::mistake,
                                     Verdict::blunder};
constexpr std::array stored_phases{Phase::contract, Phase::exchange, Phase::give_back,
                                   Phase::discard, Phase::play};

std::optional<std::string> packed_why(sql::Connection& db, const Text& why) {
  if (why.empty()) return std::nullopt;
  return pack(why, phrase_ids(db));
}

// The columns are those of `grades`, from `step` on.
Grade grade_in(sql::Connection& db, const sql::Query& row) {
  const auto tricks = [&](int at) {
    return row.is_null(at) ? std::nullopt : std::optional(row.number(at));
  };
  Text why = row.is_null(11) ? Text() : unpack_text(row.text(11));
  expand(db, why);
  return {row.number(0),
          row.number(1),
          one_of(row.text(2), all_seats),
          parse_move(row.text(3)),
          parse_move(row.text(4)),
          row.real(5),
          row.real(6),
          one_of(row.text(7), stored_verdicts),
          tricks(8),
          tricks(9),
          idea_named(row.text(10)),
          std::move(why),
          std::string(row.text(12)),
          std::string(row.text(13))};
}

void write_first_attempt(sql::Connection& db, MatchId id, const Juncture& at,
                         const FirstAttempt& attempt) {
  db.run(
      "REPLACE INTO first_attempts (match, round, seat, phase, place, step, move, position)"
      " VALUES (?, ?, ?, ?, ?, ?, nullif(?, ''), nullif(?, ''))",
      id, at.round, column(at.seat), column(at.phase), at.index, attempt.step,
      attempt.move ? to_string(*attempt.move) : "", attempt.position);
  if (!attempt.grade) return;
  const Grade& grade = *attempt.grade;
  db.run(
      "UPDATE first_attempts SET best = ?, loss = ?, margin = ?, verdict = ?, idea = ?, why = ?,"
      " maxim = nullif(?, ''), exception = nullif(?, '')"
      " WHERE match = ? AND round = ? AND seat = ? AND phase = ? AND place = ?",
      to_string(grade.best), grade.loss, grade.margin, column(grade.verdict), column(grade.idea),
      packed_why(db, grade.why), grade.maxim, grade.exception, id, at.round, column(at.seat),
      column(at.phase), at.index);
}

}  // namespace

void write_review(sql::Connection& db, MatchId id, LineId line, const Review* review) {
  db.run("DELETE FROM reviews WHERE match = ? AND line = ?", id, line);
  if (review == nullptr) return;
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
  while (row.next()) review.grades.push_back(grade_in(db, row));
  return review;
}

Reviews read_reviews(sql::Connection& db, MatchId id) {
  Reviews reviews;
  for (sql::Query row(db, "SELECT line FROM reviews WHERE match = ?", id); row.next();) {
    reviews[row.number(0)] = read_review(db, id, row.number(0)).value_or(Review());
  }
  return reviews;
}

Review read_losses(sql::Connection& db, MatchId id, Seat seat) {
  Review review{static_cast<int>(
      db.value("SELECT steps FROM reviews WHERE match = ? AND line = 0", id).value_or(0))};
  sql::Query row(db,
                 "SELECT step, round, seat, move, best, loss, margin, verdict, NULL, NULL, idea,"
                 " NULL, maxim, exception FROM grades"
                 " WHERE match = ? AND line = 0 AND seat = ? ORDER BY step",
                 id, column(seat));
  while (row.next()) review.grades.push_back(grade_in(db, row));
  return review;
}

bool write_first_attempts(sql::Connection& db, MatchId id, const FirstAttempts& before,
                          const FirstAttempts& after) {
  if (before == after) return false;
  db.run("UPDATE matches SET open_round = ? WHERE id = ?", after.open_round, id);
  for (const auto& [juncture, attempt] : after.made) {
    const auto old = before.made.find(juncture);
    if (old == before.made.end() || old->second != attempt)
      write_first_attempt(db, id, juncture, attempt);
  }
  return true;
}

FirstAttempts read_first_attempts(sql::Connection& db, MatchId id) {
  FirstAttempts attempts{
      .open_round = static_cast<int>(
          db.value("SELECT open_round FROM matches WHERE id = ?", id).value_or(0))};
  sql::Query row(db,
                 "SELECT step, round, seat, move, best, loss, margin, verdict, NULL, NULL, idea,"
                 " why, maxim, exception, phase, place, position FROM first_attempts"
                 " WHERE match = ?",
                 id);
  while (row.next()) {
    FirstAttempt attempt{.step = row.number(0), .position = row.text(16)};
    if (!row.is_null(3)) attempt.move = parse_move(row.text(3));
    if (!row.is_null(4)) attempt.grade = grade_in(db, row);
    attempts.made[{row.number(1), one_of(row.text(2), all_seats),
                   one_of(row.text(14), stored_phases), row.number(15)}] = std::move(attempt);
  }
  return attempts;
}

}  // namespace tric::tables
