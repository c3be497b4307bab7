#pragma once

#include "engine/notation/packed.hpp"
#include "storage/sql/connection.hpp"

// The table `phrases`. A few hundred sentences make up all the reasoning, so each is stored once.
namespace tric::tables {

// Gives each pattern's id. It remembers them, so it must not outlast its transaction.
Shorthand phrase_ids(sql::Connection& db);
// Puts the patterns in place of the ids.
void expand(sql::Connection& db, Text& text);

}  // namespace tric::tables
