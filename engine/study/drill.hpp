#pragma once

#include <cstdint>
#include <vector>

#include "engine/game/history.hpp"

namespace tric {

inline constexpr int drill_stages = 6;
inline constexpr int drill_questions = 4;

// Something that whoever has watched the tricks so far can know for certain.
struct CountQuestion {
  enum class Kind : std::uint8_t { trumps_out, suit_out, top, voids };

  Kind kind = Kind::trumps_out;
  int after = 0;  // tricks
  Suit suit = Suit::spades;
  std::vector<Text> options;
  std::size_t right = 0;
  Text reason;

  Text words() const;
  Text warning() const;  // what to watch for
};

// A round that pupils play, to be watched a trick at a time from South, who is the caller.
struct Drill {
  int stage = 1;
  History history;
  std::vector<CountQuestion> questions;  // in the order in which they are asked

  Match after(int tricks) const;
  // The early stages say beforehand what will be asked.
  bool warns() const { return stage <= 2; }
};

// The same arguments give the same drill. Later stages leave more tricks between the questions.
Drill make_drill(int stage, std::uint64_t seed);

}  // namespace tric
