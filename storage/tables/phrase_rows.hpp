#pragma once

#include "engine/text/text.hpp"
#include "storage/sql/connection.hpp"

// The table `phrases`. A few hundred sentences make up all the reasoning, so each is stored once.
namespace tric::tables {

// Replaces each pattern in `text` by its id, and back.
void abridge(sql::Connection& db, Text& text);
void expand(sql::Connection& db, Text& text);

}  // namespace tric::tables
