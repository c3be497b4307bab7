#pragma once

#include <string>

#include "engine/game/record.hpp"

// What is written starts with "format 1", ends in a line feed, holds no other control character,
// and reads back equal.
namespace tric {

std::string write_record(const Record& record);
// Only the first `count` steps of a line, as the main line of a record with no branches.
std::string write_record(const Record& record, int count, LineId line = main_line);
// The table as a `position` at the start of this trick, then the trick's cards so far. Throws
// Error outside the play phase.
std::string write_position(const Match& match);

}  // namespace tric
