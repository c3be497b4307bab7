#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/game/record.hpp"
#include "storage/leagues.hpp"

// What a league's plays tell. Only the matches whose every seating is played count, so that all the
// players have met the same cards and opponents.
namespace tric {

struct Rating {
  int player = 0;
  double points = 0;           // a round
  std::optional<double> ci95;  // half the width
};

class LeagueResults {
 public:
  LeagueResults(LeagueTerms terms, std::span<const LeaguePlay> plays);

  int matches() const { return static_cast<int>(scores_.size()); }
  // Beside the league's average, the best first. None until a match is whole.
  std::vector<Rating> ratings() const;
  // How far `player` is ahead of `other`, compared match by match. A match must be whole.
  Rating lead(int player, int other) const;

 private:
  struct Score {
    std::int64_t points = 0;
    int rounds = 0;
  };
  Rating estimate_of(int player, const std::vector<double>& weights) const;

  LeagueTerms terms_;
  std::vector<std::vector<std::vector<Score>>> scores_;  // by whole match, player and deal
};

// A deal on which two players had the same cards in the same seat, and made different moves.
struct PartedDeal {
  int match = 0;
  int round = 0;
  Seat seat = Seat::south;
  std::array<Move, 2> moves;
  std::array<int, 2> points{};  // that each then scored in the round
  Record record;                // the round as the first played it, with the other's as a branch
  int at = 0;                   // the steps before the moves
};

// Those on which their points differ most. `moves_of` gives the moves of one of the plays.
std::vector<PartedDeal> parted_deals(
    const LeagueTerms& terms, std::span<const LeaguePlay> plays, std::array<int, 2> players,
    std::size_t most, const std::function<std::vector<Move>(const LeaguePlay&)>& moves_of);

}  // namespace tric
