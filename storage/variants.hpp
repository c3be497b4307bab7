#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/game/record.hpp"

// Records of one match that differ in their moves, branches, comments or notes.
namespace tric {

// For each line of one record, the line of another that begins with all of its steps.
using LineMap = std::map<LineId, LineId>;

// How many steps two paths have in common, from the start of the match.
int shared_steps(const std::vector<Step>& one, const std::vector<Step>& other);

// How many of a path's steps a line begins with.
struct Reach {
  LineId line = main_line;
  int steps = 0;
};
// The line that has most of `path`. Among equals it is `preferred`, or else the first.
Reach nearest_line(const History& history, const std::vector<Step>& path,
                   LineId preferred = main_line);

// Whether they have the same set-up and players, and their main lines have the same deals as far as
// both go.
bool are_variants(const Record& one, const Record& other);
// Whether `kept` has every line, comment and note of its variant `offered`.
bool includes(const Record& kept, const Record& offered);
// Adds to `kept` what it lacks of its variant `offered`. Its main line may grow, but never changes:
// other moves become a branch. The lines in `placed` bring only their words. False if a record's
// limits or unknown cards allow no such branch, and `kept` may then have gained a part.
bool merge_into(Record& kept, const Record& offered, LineMap placed = {});
// Removes the notes, comments and branches that `base` had and `other` no longer has, unless
// `record` has built on them.
void drop_withdrawn(Record& record, const Record& base, const Record& other);

// History::advance, with the notes on the step that a branch gives up going to the main line.
void advance_main_line(Record& record, const Step& step);

}  // namespace tric
