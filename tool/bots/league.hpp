#pragma once

#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "storage/leagues.hpp"
#include "tool/bots/kept_play.hpp"

namespace tric {

inline constexpr int max_league_players = 100;

// Plays the seatings that are not among `played`. `players` are those that the terms name, but
// from the user. `done` gets each new play, on one thread at a time. Faults are as in the arena.
std::optional<BotFault> play_league(const LeagueTerms& terms,
                                    const std::vector<PlayerSpec>& players,
                                    std::span<const LeaguePlay> played, int threads,
                                    const std::function<void(LeaguePlay)>& done,
                                    const std::stop_token& stop = {});

// The play must have its moves. Throws Error if they don't fit the deals.
Record league_record(const LeagueTerms& terms, const LeaguePlay& play);

// Whether the player now answers some views of a seat in `record` otherwise, and does so each time
// that it is asked: so one that leaves its moves to chance or the clock is not taken for changed.
bool plays_otherwise(const PlayerSpec& player, const Record& record, Seat seat,
                     const std::stop_token& stop = {});

}  // namespace tric
