#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/idea.hpp"
#include "storage/match_store.hpp"

// The learners, and what belongs to each: attempts, finished lessons, and seats in matches.
// Letter case does not tell two names apart. There is always one learner without a name.
namespace tric {

using LearnerId = std::int64_t;  // the same in every database

// Where the database does not know the id, as for 0, the name says who is meant.
struct Learner {
  LearnerId id = 0;
  std::string name;

  bool operator==(const Learner&) const = default;
};

std::vector<Learner> learners(Database& db);  // by name, and the one without a name last
// Who that is after any renaming and merging; for one who is deleted, the one without a name.
// One who is not known yet is given back as asked.
Learner learner_now(Database& db, const Learner& learner);
bool is_deleted(Database& db, const Learner& learner);
LearnerId fresh_learner_id();
// Gives the one who has that name, if there is one. A new one gets the seats that have the name
// and are nobody's yet.
// Work that may be run in two databases chooses the `id` first, so that they get one learner.
Learner add_learner(Database& db, std::string_view name, LearnerId id = fresh_learner_id());
// Whom work is stored under, who is added if need be. That of one who was deleted a moment ago is
// still theirs, and nobody else's.
LearnerId id_for_work(Database& db, const Learner& learner);
// Without white space at its ends. Throws Error if it is too long.
std::string learner_name(std::string_view typed);

// Throws Error if another learner has the name, or if the old name or the new is empty.
void rename_learner(Database& db, LearnerId id, std::string_view name);
void merge_learners(Database& db, LearnerId from, LearnerId into);
// The learner's matches stay, under the names that they were played with.
void delete_learner(Database& db, LearnerId id);
// Undoes either of those two. Throws Error if a new learner has the name by now.
void restore_learner(Database& db, LearnerId id);

struct Attempt {
  std::string puzzle;  // any key that tells it from other puzzles
  std::optional<Idea> idea;
  bool solved = false;
  std::int64_t when = 0;  // seconds since 1970 began, in UTC

  bool operator==(const Attempt&) const = default;
};
// These two add the learner if need be.
void log_attempt(Database& db, const Learner& learner, const Attempt& attempt);
void finish_lesson(Database& db, const Learner& learner, std::string_view lesson);

std::vector<Attempt> attempts_of(Database& db, const Learner& learner);  // the earliest first
std::set<std::string> finished_lessons(Database& db, const Learner& learner);
// In matches that are not deleted.
int count_seats(Database& db, const Learner& learner);
// Those of the match's players, with each learner's present name.
PerSeat<std::string> present_names(Database& db, MatchId match);

// Adds the learners of another database, with their attempts and finished lessons. Those of one
// name become one. A learner that both have keeps the name that `into` gives them, and
// comes back if deleted, unless another has the name by now.
void add_learners(Database& into, Database& from);
// For a match that has just been copied: its seats belong to whom they did there.
void add_seat_learners(Database& into, MatchId copy, Database& from, MatchId original);

}  // namespace tric
