#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "storage/match_store.hpp"

// The statistics count the main lines of finished matches. Positions and deleted matches stay out.
namespace tric {

// A name together with a kind: Gwen the novice and Gwen the expert are two players. Those who have
// no name are told apart by their seats.
struct PlayerIdentity {
  PlayerInfo info;
  std::optional<Seat> seat;  // only without a name

  bool operator==(const PlayerIdentity&) const = default;
};

// A match that a human won. Each human in a tie has an entry.
struct Ranking {
  int place = 0;  // from 1; equal scores share a place
  std::string name;
  Seat seat = Seat::south;
  int score = 0;
  MatchId match = 0;
  int rounds = 0;
  std::string date;  // local, "2026-03-05"
  bool tied = false;
  AidSet aids;
};

// Highest first, and the earlier match first among equals. A negative limit gives all.
std::vector<Ranking> rankings(Database& db, int limit = 100);
int count_rankings(Database& db);

struct RoundTally {
  int rounds = 0;
  int points = 0;
  int made = 0;  // rounds that lost no points

  double mean() const { return rounds == 0 ? 0 : static_cast<double>(points) / rounds; }
  RoundTally& operator+=(const RoundTally& other);
  bool operator==(const RoundTally&) const = default;
};

using PlayerId = std::int64_t;

struct PlayerStatistics {
  PlayerId id = 0;
  PlayerIdentity who;
  int matches = 0;
  int wins = 0;
  std::array<std::array<RoundTally, all_roles.size()>, all_contracts.size()> tallies{};

  RoundTally tally(Contract contract, Role role) const;
  RoundTally tally(Contract contract) const;
  RoundTally tally(Role role) const;
  RoundTally tally() const;
};

// Humans first, and then by the number of matches. A negative limit gives all.
std::vector<PlayerStatistics> player_statistics(Database& db, int limit = 100);
int count_players(Database& db);

// One player's part in one match.
struct Performance {
  MatchId match = 0;
  std::string date;  // local, "2026-03-05"
  int total = 0;
  bool won = false;
  std::optional<double> loss;  // the review's, in expected points a round
};

// A player's latest matches, or latest reviewed matches, oldest first.
std::vector<Performance> recent_results(Database& db, PlayerId player, int limit = 50);
std::vector<Performance> recent_losses(Database& db, PlayerId player, int limit = 50);

}  // namespace tric
