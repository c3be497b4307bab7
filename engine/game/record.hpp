#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/game/history.hpp"

namespace tric {

struct PlayerInfo {
  std::string kind;  // "human", "expert:ms=50", "cmd:..."; empty if the record does not say
  std::string name;  // may be empty

  bool is_human() const { return kind == "human"; }
  bool operator==(const PlayerInfo&) const = default;
};

// Help that a human had in a match. The Rankings mark it.
enum class Aid : std::uint8_t { open_hands, hints, take_backs };
inline constexpr std::array all_aids{Aid::open_hands, Aid::hints, Aid::take_backs};
using AidSet = EnumSet<Aid>;

// Words attached to the main line. Lessons and edge cases are made of these.
struct Note {
  int step = 0;     // how many steps come before it
  std::string key;  // one word, which says what the text is for
  std::string text;

  bool operator==(const Note&) const = default;
};

// Everything that a record file holds.
struct Record {
  std::string title;
  PerSeat<PlayerInfo> players;
  std::optional<std::uint64_t> seed;  // gives the deals still to come
  AidSet aids;
  std::vector<Note> notes;
  History history;

  PerSeat<std::string> names() const {
    return {{players[Seat::south].name, players[Seat::west].name, players[Seat::east].name}};
  }
  bool operator==(const Record&) const = default;
};

}  // namespace tric
