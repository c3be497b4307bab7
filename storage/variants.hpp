#pragma once

#include <map>
#include <optional>

#include "engine/game/record.hpp"

// Records of one match that differ in their moves, branches, comments or notes.
namespace tric {

// For each line of one record, the line of another that begins with all of its steps.
using LineMap = std::map<LineId, LineId>;

// How many steps two lines have in common, from the start of the match.
int shared_steps(const History& one, LineId one_line, const History& other, LineId other_line);

// Whether they have the same set-up and players, and their main lines have the same deals as far as
// both go.
bool are_variants(const Record& one, const Record& other);
// Whether `kept` has every line, comment and note of its variant `offered`.
bool includes(const Record& kept, const Record& offered);
// Adds to `kept` what it lacks of its variant `offered`. Its main line may grow, but never changes:
// other moves become a branch. Gives none if a record's limits leave no room, and `kept` may then
// have gained a part.
std::optional<LineMap> merge_into(Record& kept, const Record& offered);

// History::advance, with the notes on the step that a branch gives up going to the main line.
void advance_main_line(Record& record, const Step& step);

}  // namespace tric
