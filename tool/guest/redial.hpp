#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tool/platform/uplink.hpp"

namespace tric {

// Keeps an Uplink open. A phone that has slept often holds a socket that is dead but never closes,
// so a line that has been silent is asked for an answer, and is opened anew if none comes.
class Redial {
 public:
  Redial() = default;
  Redial(const Redial&) = delete;
  Redial& operator=(const Redial&) = delete;

  // In place of the one before, which is closed.
  void use(std::shared_ptr<Uplink> line);
  void dial();
  void hang_up();
  void send(const std::string& message);
  // Gives each opening and each message since the last call.
  std::vector<Uplink::Event> update(double now);
  // When it next has something to do.
  std::optional<double> due() const;

  bool up() const { return state_ == State::up || state_ == State::asking; }
  // Whether it is down, and a try to open it has failed.
  bool failing() const { return !up() && failures_ > 1; }
  Uplink& line() const { return *line_; }

 private:
  enum class State : std::uint8_t { off, resting, opening, up, asking };

  void enter(State state, double seconds);
  void rest();

  std::shared_ptr<Uplink> line_;
  State state_ = State::off;
  double now_ = 0;
  double until_ = 0;
  int failures_ = 0;  // since the room was last heard
};

}  // namespace tric
