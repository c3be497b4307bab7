#include "tool/bots/league.hpp"

#include <mutex>
#include <set>
#include <utility>

#include "tool/bots/seatings.hpp"

namespace tric {
namespace {

Seating league_seating(const LeagueTerms& terms, std::int64_t job) {
  const auto count = static_cast<int>(terms.players.size());
  const auto order = static_cast<int>(job % terms.seatings_a_match());
  const int south = order / ((count - 1) * (count - 2));
  int west = order / (count - 2) % (count - 1);
  int east = order % (count - 2);
  if (west >= south) ++west;
  if (east >= std::min(south, west)) ++east;
  if (east >= std::max(south, west)) ++east;
  return {static_cast<int>(job / terms.seatings_a_match()), {{south, west, east}}};
}

LeaguePlay league_play(const PlayedSeating& played) {
  const History& history = played.play.record.history;
  LeaguePlay play{played.seating.match, played.seating.players};
  for (const RoundResult& round : history.end().results()) play.points.push_back(round.points);
  for (const Step& step : history.line(main_line).steps) {
    if (const auto* move = std::get_if<Move>(&step)) play.moves.push_back(*move);
  }
  return play;
}

}  // namespace

std::optional<BotFault> play_league(const LeagueTerms& terms,
                                    const std::vector<PlayerSpec>& players,
                                    std::span<const LeaguePlay> played, int threads,
                                    const std::function<void(LeaguePlay)>& done,
                                    const std::stop_token& stop) {
  std::set<std::pair<int, std::array<int, seat_count>>> known;
  for (const LeaguePlay& play : played) known.emplace(play.match, play.players.values);
  const auto unplayed = [&](std::int64_t job) {
    const Seating seating = league_seating(terms, job);
    return known.contains({seating.match, seating.players.values}) ? std::nullopt
                                                                   : std::optional(seating);
  };
  std::mutex mutex;
  const auto keep = [&](const PlayedSeating& seating) {
    LeaguePlay play = league_play(seating);
    const std::lock_guard lock(mutex);
    done(std::move(play));
    return true;
  };
  return play_seatings({.players = players,
                        .setup = terms.setup,
                        .seed = terms.seed,
                        .threads = threads,
                        .jobs = terms.seatings(),
                        .seating = unplayed},
                       keep, stop);
}

Record league_record(const LeagueTerms& terms, const LeaguePlay& play) {
  Record record{.seed = match_seed(terms.seed, play.match), .history = History(terms.setup)};
  for (const Seat seat : all_seats) {
    record.players[seat].kind = terms.players.at(static_cast<std::size_t>(play.players[seat]));
  }
  History& history = record.history;
  for (const Move& move : play.moves) {
    if (history.end().phase() == Phase::deal) {
      history.append(seeded_deal(*record.seed, history.end().next_round_number()));
    }
    history.append(move);
  }
  return record;
}

bool plays_otherwise(const PlayerSpec& player, const Record& record, Seat seat,
                     const std::stop_token& stop) {
  constexpr std::size_t most_views = 60;
  std::vector<PlayerView> views;
  std::vector<Move> made;
  Match match(record.history.setup());
  for (const Step& step : record.history.line(main_line).steps) {
    if (match.turn() == seat && !match.legal().forced() && views.size() < most_views) {
      views.push_back(view_of(match, seat));
      made.push_back(std::get<Move>(step));
    }
    match.apply(step);
  }
  const auto answers = [&] {
    const std::unique_ptr<Player> started = start_player(player);
    std::vector<Move> moves;
    for (std::size_t at = 0; at < views.size() && !stop.stop_requested(); ++at) {
      moves.push_back(started->decide(views[at], {.stop = stop}).move);
    }
    return moves;
  };
  if (player.ms) return false;
  const std::vector<Move> now = answers();
  return now != made && answers() == now && !stop.stop_requested();
}

}  // namespace tric
