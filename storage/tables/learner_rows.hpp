#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "storage/learners.hpp"
#include "storage/sql/connection.hpp"

// Work stays with the learner who did it, and a merge only points from one learner to another. So a
// merge can be undone, and an older copy of the database brings nothing in a second time.
namespace tric::tables {

// SQL that names `parts`: the learner ?1, and all who have been merged into them.
inline const std::string learner_parts =
    "WITH RECURSIVE parts (id) AS"
    " (SELECT ?1 UNION SELECT l.id FROM learners AS l JOIN parts ON merged_into = parts.id) ";

bool is_learner(sql::Connection& db, LearnerId id);  // or ever was
// Who has that one's work now. None if they are deleted or unknown.
std::optional<Learner> heir_of(sql::Connection& db, LearnerId id);
std::optional<Learner> learner_called(sql::Connection& db, std::string_view name);
// If the name is taken, the new one is merged into its owner.
void insert_learner(sql::Connection& db, const Learner& learner);

// Gives each human's seat that is nobody's yet to the learner who has its name.
void attach_seats(sql::Connection& db, MatchId id);
// `name` is the one that the record has.
std::string present_name(sql::Connection& db, MatchId id, std::string_view seat,
                         const std::string& name);

// Makes learners of the names in the tables of version 2, and drops those tables.
void migrate_learners(sql::Connection& db);

}  // namespace tric::tables
