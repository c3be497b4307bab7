#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "engine/ai/player_spec.hpp"
#include "tool/bots/players.hpp"
#include "tool/session/background.hpp"

namespace tric {

// A decision, or why there is none.
struct Answer {
  std::optional<Decision> decision;
  Text fault;
  std::string log;  // an outside bot's standard error
};

// Puts views to computer players, one at a time, in the background.
class Computer {
 public:
  explicit Computer(PlayerMaker maker = start_player) : maker_(std::move(maker)) {}

  void ask(const PlayerSpec& player, const PlayerView& view);
  void cancel() { work_.cancel(); }
  // Ends the players, so that the next question goes to an outside bot's new process.
  void restart() {
    cancel();
    players_ = std::make_shared<Players>();
  }
  void poll() { work_.poll(); }

  bool thinking() const { return work_.busy() && !answer(); }
  const std::optional<Answer>& answer() const { return work_.latest(); }

 private:
  // Kept between questions, so that an outside bot starts once. Only the worker touches them.
  using Players = std::map<std::pair<std::string, Seat>, std::unique_ptr<Player>>;
  PlayerMaker maker_;
  std::shared_ptr<Players> players_ = std::make_shared<Players>();
  Background<Answer> work_;
};

}  // namespace tric
