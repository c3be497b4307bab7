#include "storage/tables/decision_rows.hpp"

#include "storage/tables/phrase_rows.hpp"

namespace tric::tables {

void write_decision(sql::Connection& db, MatchId id, LineId line, int index,
                    const Decision* decision, const Shorthand& phrases) {
  if (decision == nullptr) {
    db.run("DELETE FROM decisions WHERE match = ? AND line = ? AND step = ?", id, line, index + 1);
    return;
  }
  db.run("REPLACE INTO decisions VALUES (?, ?, ?, ?)", id, line, index + 1,
         pack(*decision, phrases));
}

Decisions read_decisions(sql::Connection& db, MatchId id) {
  Decisions decisions;
  sql::Query row(db, "SELECT line, step, reasoning FROM decisions WHERE match = ?", id);
  while (row.next()) {
    Decision decision = unpack_decision(row.text(2));
    expand(db, decision.why);
    expand(db, decision.left_out);
    for (Candidate& candidate : decision.candidates) expand(db, candidate.note);
    decisions.emplace(std::pair(row.number(0), row.number(1) - 1), std::move(decision));
  }
  return decisions;
}

}  // namespace tric::tables
