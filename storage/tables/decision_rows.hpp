#pragma once

#include "engine/notation/packed.hpp"
#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// The table `decisions`.
namespace tric::tables {

// Null removes it. `phrases` is from phrase_ids().
void write_decision(sql::Connection& db, MatchId id, LineId line, int index,
                    const Decision* decision, const Shorthand& phrases);
Decisions read_decisions(sql::Connection& db, MatchId id);

}  // namespace tric::tables
