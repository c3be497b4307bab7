#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/study/puzzle.hpp"

namespace tric {

inline constexpr int deal_levels = 5;
inline constexpr int least_keys = 2;
inline constexpr int most_keys = 4;

// A decision by which a deal is judged.
struct KeyDecision {
  int at = 0;  // the steps before it
  Task task;   // `avoid` begins with the tempting move
  const Maxim* maxim = nullptr;
};

// A whole round for South to play. Its history is the line on which the key decisions arise.
struct SetDeal {
  static constexpr Seat seat = Seat::south;

  std::string id;  // from the cards, so that progress never passes to another deal
  int level = 1;
  int number = 1;  // within its level; 0 for one that came alone
  History history;
  std::vector<KeyDecision> keys;
};

Text title(const SetDeal& deal);  // "Deal 3.4"

// From 1, by how many of its key decisions the novice gets wrong.
int deal_level(int keys, int missed);

// Records whose puzzles are the key decisions. They come by level, and otherwise in the file's
// order. Throws Error as "FILE:LINE: cause".
std::vector<SetDeal> read_set_deals(std::string_view bytes, std::string_view file);
SetDeal read_set_deal(std::string_view text);
std::string write_set_deal(const SetDeal& deal);

}  // namespace tric
