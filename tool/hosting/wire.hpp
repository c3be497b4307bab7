#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace tric {

using Caller = std::int64_t;  // one connection to a room, from 1

// The room's end of a connection. None of these may wait, or call the room.
struct Wire {
  std::function<void(std::string)> send;
  std::function<void()> close;  // after all that was sent
  // Asks for Room::fenced(), once all that the guest said before it got this far has been received.
  // Without it, nothing is ever on its way.
  std::function<void()> fence;
  std::string from;              // its address
  std::function<void()> joined;  // may be empty
};

}  // namespace tric
