#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "engine/game/move.hpp"

// What a guest can say. See docs/hosting.md.
namespace tric {
namespace said {

struct Join {
  std::string code;
  std::string name;
  std::optional<std::string> key;
  bool paced = false;  // it shows the steps at a pace of its own, so it is waited for longer
};
struct Play {
  std::int64_t step = 0;
  std::optional<std::int64_t> epoch;
  Move move;
};
struct Hint {
  std::int64_t step = 0;
};
struct Vote {
  std::int64_t question = 0;
  Move move;
};
struct Homework {
  std::string link;
};
struct Ping {
  std::int64_t number = 0;
};
enum class Wish : std::uint8_t { ready, again, leave, record };

}  // namespace said

// The first stands for a message that this version does not know.
using GuestMessage = std::variant<std::monostate, said::Join, said::Play, said::Hint, said::Vote,
                                  said::Homework, said::Ping, said::Wish>;

// Throws Error, and nothing else, for one that is malformed or past a limit.
GuestMessage read_guest_message(std::string_view text);

// Without the space around it. Throws Error if it is empty, too long or not one line of text.
std::string guest_name(std::string_view typed);

}  // namespace tric
