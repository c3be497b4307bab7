#pragma once

#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// The tables `matches`, `seats`, `handovers` and `notes`, and through line_rows the whole of a
// Record.
namespace tric::tables {

MatchId insert_record_rows(sql::Connection& db, const Record& record);
// `before` is what is stored.
void update_record_rows(sql::Connection& db, MatchId id, const Record& record,
                        const Record& before);
// Only how far the main line has come, and the scores.
void write_progress(sql::Connection& db, MatchId id, const Record& record);
void write_title(sql::Connection& db, MatchId id, const std::string& title);
// What a search looks in, from the match's other rows.
void write_words(sql::Connection& db, MatchId id);

// Deleted or not. Throws Error if there is none, and StorageFault if its rows make no match.
LoadedMatch read_record_rows(sql::Connection& db, MatchId id);

// Throws Error if there is no such match.
bool is_deleted(sql::Connection& db, MatchId id);
// Throws Error if there is no such match, or if it is deleted.
void require_match(sql::Connection& db, MatchId id);

}  // namespace tric::tables
