#pragma once

#include <cstdint>
#include <vector>

#include "engine/game/record.hpp"
#include "storage/database.hpp"

namespace tric {

using OwnCaseId = std::int64_t;  // from 1, and never used twice

// An entry that the user has added to the gallery: a record, with its title, and its text in notes.
// It is not a match, and is in no list or statistics.
struct OwnCase {
  OwnCaseId id = 0;
  Record record;
};

std::vector<OwnCase> own_cases(Database& db);  // oldest first
// Throws Error if the record breaks one of a record's limits.
OwnCaseId add_own_case(Database& db, const Record& record);
void delete_own_case(Database& db, OwnCaseId id);

}  // namespace tric
