#pragma once

#include "engine/ideas/maxim.hpp"
#include "engine/study/mining.hpp"

// What the miners share: whether a decision has one clear answer, and which maxim gives it.
namespace tric::mining {

// What every other move must lose, at the near end of its 95% range. It is more than makes an
// error, so that a puzzle still holds when it is checked on other deals.
inline constexpr double clear_gap = 0.3;
inline constexpr int screening_effort = 3;
// With fewer cards in hand, there is too little to think about.
inline constexpr int least_cards = 3;

Move answer_of(const char* player, const PlayerView& view);

// A search's choice, and the least by which any move that is not equal to it falls behind.
struct Lead {
  Move best;
  std::vector<Move> rivals;  // the least bad first
  double gap = 0;
  double sure_gap = 0;  // at the near end of the 95% ranges
};

// None if all the moves are equal.
std::optional<Lead> lead_in(const PlayerView& view, int effort, const std::stop_token& stop);

// The first maxim that tells two moves apart.
struct Ruling {
  const Maxim* maxim = nullptr;
  bool in_favour = false;
};

Ruling ruling_on(const Situation& now, const Move& move, const Move& other);

// What a puzzle would teach, and the move to tell that against.
struct Moral {
  Ruling ruling;
  Move tempting;
};

// If the answer goes against a maxim, that is the only one. Otherwise there is one for each wrong
// move that a maxim warns of: those `favoured` first, then the novice's, then the least bad.
std::vector<Moral> morals_of(const PlayerView& view, const Lead& lead,
                             std::vector<Move> favoured = {});

// As proven_puzzle(), where every other move must lose `gap`.
std::optional<Puzzle> puzzle_with_gap(const History& round, double gap,
                                      const MiningOptions& options,
                                      const std::vector<Move>& favoured);

}  // namespace tric::mining
