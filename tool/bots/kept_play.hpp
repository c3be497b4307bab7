#pragma once

#include <map>

#include "engine/game/record.hpp"
#include "tool/bots/players.hpp"

namespace tric {

// What the arena or an audit keeps of a match, or of a part of one.
struct KeptPlay {
  Record record;
  std::map<int, Decision> decisions;  // by the index of the step in `record`
};

struct BotFault {
  BotError error;
  KeptPlay play;  // the match, up to the move that the bot did not give
};

// The round that a line has reached after `count` steps, so far, as a record of its own. Its past
// is stated, so every seat has the view that it had.
Record round_alone(const Record& record, int count, LineId line = main_line);

}  // namespace tric
