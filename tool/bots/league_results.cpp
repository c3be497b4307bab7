#include "tool/bots/league_results.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "engine/game/parting.hpp"
#include "engine/solver/parallel.hpp"
#include "tool/bots/league.hpp"
#include "tool/bots/points_per_round.hpp"

namespace tric {
namespace {

// As usual_points_variance, for a player's mean over all the seatings of one deal.
constexpr double usual_league_variance = 1.5;

// One round of two seatings that differ only in that the two players have changed places.
struct TwinRound {
  std::array<const LeaguePlay*, 2> plays;
  Seat seat;  // the first player's in the first, and the other's in the other
  std::size_t round;

  int points(std::size_t which) const { return plays[which]->points[round][seat]; }
};

std::vector<TwinRound> twin_rounds(std::span<const LeaguePlay> plays, std::array<int, 2> players) {
  std::map<std::pair<int, std::array<int, seat_count>>, const LeaguePlay*> by_seating;
  for (const LeaguePlay& play : plays) by_seating[{play.match, play.players.values}] = &play;
  std::vector<TwinRound> rounds;
  for (const LeaguePlay& play : plays) {
    for (const Seat seat : all_seats) {
      if (play.players[seat] != players[0]) continue;
      PerSeat<int> swapped = play.players;
      std::ranges::replace(swapped.values, players[1], players[0]);
      swapped[seat] = players[1];
      const auto twin = by_seating.find({play.match, swapped.values});
      if (twin == by_seating.end()) continue;
      const std::size_t both = std::min(play.points.size(), twin->second->points.size());
      for (std::size_t round = 0; round < both; ++round) {
        const TwinRound found{{&play, twin->second}, seat, round};
        if (found.points(0) != found.points(1)) rounds.push_back(found);
      }
    }
  }
  std::ranges::stable_sort(rounds, std::greater(), [](const TwinRound& round) {
    return std::abs(round.points(0) - round.points(1));
  });
  return rounds;
}

// The steps of a main line up to the end of the round in play after `count` of them.
int end_of_round(const History& history, int count) {
  while (count < history.length() && std::holds_alternative<Move>(history.step(count))) ++count;
  return count;
}

// None if another seat left the common way first, or if their pasts gave them other choices.
std::optional<PartedDeal> parted_deal(const TwinRound& twin, const std::array<Record, 2>& records) {
  const History& other = records[1].history;
  const int round = static_cast<int>(twin.round) + 1;
  const std::vector<Parting> found = partings(std::array{&records[0].history, &other}, round);
  if (found.empty() || found[0].seat != twin.seat) return std::nullopt;
  const std::vector<Parting::Way>& ways = found[0].ways;
  const int at = ways[0].plays[0].at;
  const int other_at = ways[1].plays[0].at;
  if (other.at(other_at).refusal(ways[0].move)) return std::nullopt;

  PartedDeal deal{.match = twin.plays[0]->match,
                  .round = round,
                  .seat = twin.seat,
                  .moves = {ways[0].move, ways[1].move},
                  .points = {twin.points(0), twin.points(1)},
                  .record = round_alone(records[0], end_of_round(records[0].history, at)),
                  .at = at - records[0].history.round_start(at)};
  History& history = deal.record.history;
  try {
    const LineId branch = history.branch(main_line, deal.at, ways[1].move);
    for (int index = other_at + 1, end = end_of_round(other, other_at); index < end; ++index) {
      history.append(other.step(index), branch);
    }
  } catch (const Error&) {
    return std::nullopt;
  }
  return deal;
}

}  // namespace

LeagueResults::LeagueResults(LeagueTerms terms, std::span<const LeaguePlay> plays)
    : terms_(std::move(terms)) {
  std::map<int, std::vector<const LeaguePlay*>> by_match;
  for (const LeaguePlay& play : plays) by_match[play.match].push_back(&play);
  for (const auto& [match, seatings] : by_match) {
    if (std::ssize(seatings) < terms_.seatings_a_match()) continue;
    auto& scores = scores_.emplace_back(
        terms_.players.size(), std::vector<Score>(static_cast<std::size_t>(terms_.setup.rounds)));
    for (const LeaguePlay* play : seatings) {
      for (const Seat seat : all_seats) {
        std::vector<Score>& deals = scores.at(static_cast<std::size_t>(play->players[seat]));
        for (std::size_t deal = 0; deal < play->points.size(); ++deal) {
          deals.at(deal).points += play->points[deal][seat];
          ++deals[deal].rounds;
        }
      }
    }
  }
}

// A weighted sum of the players' points a round. Where a match can end early, their rounds differ
// in number; so each deal counts by what a player scored beyond their own mean, which is exact for
// the sum and right to first order for its spread.
Rating LeagueResults::estimate_of(int player, const std::vector<double>& weights) const {
  const auto deals = static_cast<std::size_t>(terms_.setup.rounds);
  std::vector matches(scores_.size(), std::vector<PointsSample>(deals, {0, 1}));
  double points = 0;
  double usual_variance = 0;
  for (std::size_t each = 0; each < weights.size(); ++each) {
    usual_variance += weights[each] * weights[each] * usual_league_variance;
    PointsSample all;
    for (const auto& match : scores_) {
      for (const Score& score : match[each]) {
        all.points += static_cast<double>(score.points);
        all.rounds += score.rounds;
      }
    }
    const double mean = all.points / all.rounds;
    const double rounds_a_deal = all.rounds / static_cast<double>(scores_.size() * deals);
    points += weights[each] * mean;
    for (std::size_t match = 0; match < scores_.size(); ++match) {
      for (std::size_t deal = 0; deal < deals; ++deal) {
        const Score& score = scores_[match][each][deal];
        const double beyond = static_cast<double>(score.points) - mean * score.rounds;
        matches[match][deal].points += weights[each] * beyond / rounds_a_deal;
      }
    }
  }
  // Rounded, so that equal players are exactly equal.
  return {player, std::round(points * 1e9) / 1e9 + 0.0,
          estimate_of_matches(matches, usual_variance).ci95};
}

std::vector<Rating> LeagueResults::ratings() const {
  std::vector<Rating> found;
  const std::size_t count = scores_.empty() ? 0 : terms_.players.size();
  for (std::size_t player = 0; player < count; ++player) {
    std::vector weights(count, -1 / static_cast<double>(count));
    weights[player] += 1;
    found.push_back(estimate_of(static_cast<int>(player), weights));
  }
  std::ranges::stable_sort(found, std::greater(), &Rating::points);
  return found;
}

Rating LeagueResults::lead(int player, int other) const {
  std::vector weights(terms_.players.size(), 0.0);
  weights.at(static_cast<std::size_t>(player)) += 1;
  weights.at(static_cast<std::size_t>(other)) -= 1;
  return estimate_of(player, weights);
}

std::vector<PartedDeal> parted_deals(
    const LeagueTerms& terms, std::span<const LeaguePlay> plays, std::array<int, 2> players,
    std::size_t most, const std::function<std::vector<Move>(const LeaguePlay&)>& moves_of) {
  const auto record_of = [&](LeaguePlay play) {
    play.moves = moves_of(play);
    return league_record(terms, play);
  };
  const auto place = [](const auto& deal) { return std::tuple(deal.match, deal.round, deal.seat); };
  std::vector<PartedDeal> deals;
  std::size_t tries = 20 * most;
  for (const TwinRound& twin : twin_rounds(plays, players)) {
    if (deals.size() == most || tries == 0) break;
    // Against other opponents the two mostly part in the same way, so a deal is listed once a seat.
    const std::tuple here(twin.plays[0]->match, static_cast<int>(twin.round) + 1, twin.seat);
    if (std::ranges::find(deals, here, place) != deals.end()) continue;
    --tries;
    give_way();
    auto deal = parted_deal(twin, {record_of(*twin.plays[0]), record_of(*twin.plays[1])});
    if (deal) deals.push_back(std::move(*deal));
  }
  return deals;
}

}  // namespace tric
