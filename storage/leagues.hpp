#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/game/match.hpp"
#include "storage/database.hpp"

namespace tric {

// What a league plays: every three of its players in every order, in each of its matches.
struct LeagueTerms {
  std::vector<std::string> players;  // only ever shown: a `cmd:` among them is never run
  Setup setup;
  int matches = 1;
  std::uint64_t seed = 0;

  std::int64_t seatings_a_match() const {
    const std::int64_t count = std::ssize(players);
    return count * (count - 1) * (count - 2);
  }
  std::int64_t seatings() const { return seatings_a_match() * matches; }
  bool operator==(const LeagueTerms&) const = default;
};

struct League {
  std::string key;  // the same in every database
  LeagueTerms terms;
  std::string date;         // when it began, as the user's clock shows it
  std::int64_t played = 0;  // seatings

  bool finished() const { return played >= terms.seatings(); }
  bool operator==(const League&) const = default;
};

// One seating, played to its end.
struct LeaguePlay {
  int match = 0;
  PerSeat<int> players;              // indices into the league's
  std::vector<PerSeat<int>> points;  // by round
  std::vector<Move> moves;           // the deals follow from the seed

  bool operator==(const LeaguePlay&) const = default;
};

bool has_leagues(Database& db);
std::vector<League> leagues(Database& db);  // newest first
League begin_league(Database& db, const LeagueTerms& terms);
// A seating that is there already stays as it is. Throws Error if the league has been deleted.
void add_league_plays(Database& db, const std::string& key, std::span<const LeaguePlay> plays);
// In order, and without their moves.
std::vector<LeaguePlay> league_scores(Database& db, const std::string& key);
std::vector<Move> league_moves(Database& db, const std::string& key, const LeaguePlay& play);
void delete_league(Database& db, const std::string& key);
// Adds the leagues and seatings of `backup` that `db` lacks.
void add_leagues(Database& db, Database& backup);

}  // namespace tric
