#include "storage/tables/decision_rows.hpp"

#include "engine/notation/packed.hpp"
#include "storage/tables/phrase_rows.hpp"
#include "storage/variants.hpp"

namespace tric::tables {
namespace {

void change_texts(sql::Connection& db, Decision& decision,
                  void (*change)(sql::Connection&, Text&)) {
  change(db, decision.why);
  for (Candidate& candidate : decision.candidates) change(db, candidate.note);
}

constexpr const char* replace_decision = "REPLACE INTO decisions VALUES (?, ?, ?, ?)";

}  // namespace

void write_decision(sql::Connection& db, MatchId id, LineId line, int index,
                    const Decision& decision) {
  Decision brief = decision;
  change_texts(db, brief, abridge);
  db.run(replace_decision, id, line, index + 1, pack(brief));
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

std::vector<MovedDecision> lift_decisions(sql::Connection& db, MatchId id, const History& before,
                                          const History& after) {
  // A branch's number may be used again once it is deleted, so the steps decide, not the number.
  const auto same_in_both = [&](const Line& line) {
    return before.has_line(line.id) && after.has_line(line.id) &&
           before.line(line.id).fork == after.line(line.id).fork &&
           before.line(line.id).steps == after.line(line.id).steps;
  };
  std::vector<MovedDecision> moved;
  for (const Line& old : before.lines()) {
    if (same_in_both(old)) continue;
    // Steps count from 1 here: a line owns those above its fork, up to its length.
    for (const Line& heir : after.lines()) {
      if (same_in_both(heir)) continue;
      sql::Query row(db,
                     "SELECT step, reasoning FROM decisions"
                     " WHERE match = ? AND line = ? AND step > ? AND step <= ?",
                     id, old.id, heir.fork, shared_steps(before, old.id, after, heir.id));
      while (row.next()) moved.push_back({heir.id, row.number(0), row.text(1)});
    }
    db.run("DELETE FROM decisions WHERE match = ? AND line = ?", id, old.id);
  }
  return moved;
}

void put_decisions(sql::Connection& db, MatchId id, const std::vector<MovedDecision>& moved) {
  for (const MovedDecision& decision : moved) {
    db.run(replace_decision, id, decision.line, decision.step, decision.reasoning);
  }
}

}  // namespace tric::tables
