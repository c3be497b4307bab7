#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "storage/match_store.hpp"

namespace tric {

// What the list shows of a match, had without replaying it.
struct MatchSummary {
  MatchId id = 0;
  std::string title;
  std::string created;  // UTC, "2026-03-05 18:30:00"; or a plain day, if its record gave no more
  std::string local;    // the same in the user's time zone, to the minute
  PerSeat<PlayerInfo> players;
  PerSeat<int> totals;
  SeatSet winners;  // none until it is over
  RuleSet rules;
  AidSet aids;
  int rounds = 0;
  int round = 0;  // the one that it has reached
  int steps = 0;
  int branches = 0;
  bool position = false;
  bool finished = false;
  bool reviewed = false;  // all of its main line
  int first_round = 1;    // above 1, it is only part of a match

  // Those to be shown as winners: nobody wins a position, or part of a match.
  SeatSet crowned() const { return position || first_round > 1 ? SeatSet() : winners; }
};

struct MatchQuery {
  enum class Show : std::uint8_t { all, unfinished, finished, deleted };

  // Each word must be part of the title, a player's name or kind, a game, a house rule or `local`,
  // or be the id. Letter case and accents don't count.
  std::string search;
  Show show = Show::all;
  int offset = 0;
  int limit = 50;
  std::optional<MatchId> before;  // only lower ids: a way to page that others' writes can't shift
};

// Newest first.
std::vector<MatchSummary> list_matches(Database& db, const MatchQuery& query = {});
// How many there are on all pages together.
int count_matches(Database& db, const MatchQuery& query = {});

}  // namespace tric
