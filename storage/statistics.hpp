#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "storage/match_store.hpp"

// The statistics count the main lines of whole, finished matches that are not deleted. They never
// mix games: a game here is the exact house rules and quotas.
namespace tric {

// One game, or else all of them, each apart.
using GameFilter = std::optional<RuleSet>;

struct PlayedGame {
  RuleSet rules;
  int matches = 0;
};
// The most played first.
std::vector<PlayedGame> played_games(Database& db);

// A name together with a kind: Gwen the novice and Gwen the expert are two players. Those who have
// no name are told apart by their seats.
struct PlayerIdentity {
  PlayerInfo info;
  std::optional<Seat> seat;  // only without a name

  bool operator==(const PlayerIdentity&) const = default;
};

// A match that a human won, making every move of their seat. Each human in a tie has an entry.
struct Ranking {
  int place = 0;  // in its game, from 1; equal scores share a place
  std::string name;
  Seat seat = Seat::south;
  int score = 0;
  MatchId match = 0;
  int rounds = 0;
  std::string date;  // local, "2026-03-05"
  bool tied = false;
  AidSet aids;
  RuleSet rules;
};

// Highest first, and the earlier match first among equals. A negative limit gives all.
std::vector<Ranking> rankings(Database& db, int limit = 100, const GameFilter& game = {});
int count_rankings(Database& db, const GameFilter& game = {});

struct RoundTally {
  int rounds = 0;
  int points = 0;
  int made = 0;  // rounds that lost no points

  double mean() const { return rounds == 0 ? 0 : static_cast<double>(points) / rounds; }
  RoundTally& operator+=(const RoundTally& other);
  bool operator==(const RoundTally&) const = default;
};

using PlayerId = std::int64_t;

// One player in one game. A match, or a round, counts for whoever made all of a seat's moves in it.
struct PlayerStatistics {
  PlayerId id = 0;
  PlayerIdentity who;
  int matches = 0;
  int wins = 0;
  std::array<std::array<RoundTally, all_roles.size()>, all_contracts.size()> tallies{};
  RuleSet rules;

  RoundTally tally(Contract contract, Role role) const;
  RoundTally tally(Contract contract) const;
  RoundTally tally(Role role) const;
  RoundTally tally() const;
};

// Humans first, and then by the number of matches. A negative limit gives all.
std::vector<PlayerStatistics> player_statistics(Database& db, int limit = 100,
                                                const GameFilter& game = {});
int count_players(Database& db, const GameFilter& game = {});

// One player's part in one match.
struct Performance {
  MatchId match = 0;
  std::string date;  // local, "2026-03-05"
  int total = 0;
  bool won = false;
};

// A player's latest matches, oldest first.
std::vector<Performance> recent_results(Database& db, PlayerId player, int limit = 50);

}  // namespace tric
