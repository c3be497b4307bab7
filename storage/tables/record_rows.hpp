#pragma once

#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// The tables `matches`, `seats`, `handovers` and `notes`, and through line_rows the whole of a
// Record.
namespace tric::tables {

// `before` is what is stored, or null for a match that has only its row in `matches`.
void write_record_rows(sql::Connection& db, MatchId id, const Record& record, const Record* before);
// What a search looks in, from the match's other rows.
void write_words(sql::Connection& db, MatchId id);

// Deleted or not. Throws Error if there is none, and StorageFault if its rows make no match.
LoadedMatch read_record_rows(sql::Connection& db, MatchId id);

// Throws Error if there is no such match.
bool is_deleted(sql::Connection& db, MatchId id);
// Throws Error if there is no such match, or if it is deleted.
void require_match(sql::Connection& db, MatchId id);

}  // namespace tric::tables
