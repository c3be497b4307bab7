#pragma once

#include <cstdint>

#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// All the rows of one match, with the summaries kept in step.
namespace tric::tables {

// `no` is for variants that another match had no room for.
enum class Counted : std::uint8_t { yes, no };

// These two bring the match's hold up to date.
void insert_whole(sql::Connection& db, WholeMatch& match, Counted counted = Counted::yes);
// `before` is what is stored. Writes nothing if they are the same.
void write_changes(sql::Connection& db, const WholeMatch& before, WholeMatch& after);

WholeMatch read_whole(sql::Connection& db, MatchId id);
Hold read_hold(sql::Connection& db, MatchId id);

// Gives the new revision.
std::int64_t mark_changed(sql::Connection& db, MatchId id);
void mark_played(sql::Connection& db, MatchId id);

}  // namespace tric::tables
