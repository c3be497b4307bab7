#pragma once

#include <functional>
#include <memory>
#include <string>

#include "engine/ai/player_spec.hpp"
#include "engine/ai/policy/model.hpp"
#include "engine/text/error.hpp"

namespace tric {

// Any computer player, `cmd:` included; throws Error for `human`. This runs programs, so `spec`
// must come from the user, and never from a record or a database.
//
// An outside bot starts at its first decision, and again after a fault. It has no answer so far to
// give, so when it is told to stop, decide() throws BotError.
std::unique_ptr<Player> start_player(const PlayerSpec& spec);
using PlayerMaker = std::function<std::unique_ptr<Player>(const PlayerSpec&)>;

// The weights that the decision's player names, or null for the built-in ones. Throws Error if they
// can't be read.
std::shared_ptr<const ai::Model> model_behind(const Decision& decision);

// An outside bot could not be started, crashed, hung, or gave no legal move.
class BotError : public Error {
 public:
  BotError(const Text& cause, std::string log, bool started)
      : Error(cause), log_(std::move(log)), started_(started) {}
  const std::string& log() const { return log_; }  // its standard error, safe to show
  bool started() const { return started_; }

 private:
  std::string log_;
  bool started_;
};

}  // namespace tric
