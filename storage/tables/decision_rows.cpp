#include "storage/tables/decision_rows.hpp"

#include "engine/notation/packed.hpp"
#include "storage/tables/phrase_rows.hpp"

namespace tric::tables {
namespace {

void change_texts(sql::Connection& db, Decision& decision,
                  void (*change)(sql::Connection&, Text&)) {
  change(db, decision.why);
  change(db, decision.left_out);
  for (Candidate& candidate : decision.candidates) change(db, candidate.note);
}

}  // namespace

void write_decision(sql::Connection& db, MatchId id, LineId line, int index,
                    const Decision* decision) {
  if (decision == nullptr) {
    db.run("DELETE FROM decisions WHERE match = ? AND line = ? AND step = ?", id, line, index + 1);
    return;
  }
  Decision brief = *decision;
  change_texts(db, brief, abridge);
  db.run("REPLACE INTO decisions VALUES (?, ?, ?, ?)", id, line, index + 1, pack(brief));
}

Decisions read_decisions(sql::Connection& db, MatchId id) {
  Decisions decisions;
  sql::Query row(db, "SELECT line, step, reasoning FROM decisions WHERE match = ?", id);
  while (row.next()) {
    Decision decision = unpack_decision(row.text(2));
    change_texts(db, decision, expand);
    decisions.emplace(std::pair(row.number(0), row.number(1) - 1), std::move(decision));
  }
  return decisions;
}

}  // namespace tric::tables
