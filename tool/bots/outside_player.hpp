#pragma once

#include <chrono>
#include <optional>

#include "engine/ai/player_spec.hpp"
#include "tool/platform/child_process.hpp"

namespace tric {

// A program that speaks the bot protocol. Each fault ends it and throws BotError.
class OutsidePlayer : public Player {
 public:
  OutsidePlayer(PlayerSpec spec, std::chrono::seconds patience);
  Decision decide(const PlayerView& view, const Thinking& thinking) override;

 private:
  std::string ask(const PlayerView& view, const std::stop_token& stop);
  Decision read_reply(const std::string& line, const PlayerView& view, const std::stop_token& stop);
  bool true_reply_follows(const PlayerView& view, std::chrono::seconds time,
                          const std::stop_token& stop);
  std::string take_log();

  PlayerSpec spec_;
  std::chrono::seconds patience_;
  std::optional<ChildProcess> process_;
  std::string last_reply_;
};

}  // namespace tric
