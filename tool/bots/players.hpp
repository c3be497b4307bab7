#pragma once

#include <memory>
#include <string>

#include "engine/ai/player_spec.hpp"
#include "engine/text/error.hpp"

namespace tric {

// Any computer player, `cmd:` included; throws Error for `human`. This runs programs, so `spec`
// must come from the user, and never from a record or a database.
//
// An outside bot starts at its first decision, and again after a fault. It has no answer so far to
// give, so when it is told to stop, decide() throws BotError.
std::unique_ptr<Player> start_player(const PlayerSpec& spec);

// An outside bot crashed, hung, or gave no legal move.
class BotError : public Error {
 public:
  BotError(const Text& cause, std::string log) : Error(cause), log_(std::move(log)) {}
  const std::string& log() const { return log_; }  // its standard error, safe to show

 private:
  std::string log_;
};

}  // namespace tric
