// arena_bench [MATCHES]: how often the interval of one match, or of a few, covers the mean of many,
// how often the sequential test errs on matches drawn from them, and how often the intervals of a
// league cover. See docs/figures.md.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>
#include <vector>

#include "engine/notation/words.hpp"
#include "tool/bots/arena.hpp"
#include "tool/bots/league.hpp"
#include "tool/bots/league_results.hpp"

namespace tric::test {
namespace {

constexpr int trials = 2000;
constexpr double gap = 0.2;  // between the two gains, in points a round

// Each trial draws matches until the test decides.
void print_errors(const std::vector<PointsSample>& matches, Hypotheses gains, TestOutcome truth) {
  Rng rng(1);
  int errors = 0;
  int drawn = 0;
  for (int trial = 0; trial < trials; ++trial) {
    TestOutcome outcome = TestOutcome::undecided;
    for (PointsTally tally; outcome == TestOutcome::undecided; outcome = judge(tally, gains)) {
      tally.add(matches[static_cast<std::size_t>(rng.below(static_cast<int>(matches.size())))]);
      ++drawn;
    }
    errors += outcome == truth ? 0 : 1;
  }
  std::cout << "; if " << keyword(truth) << " is true it errs in " << 100.0 * errors / trials
            << "%, after " << drawn / trials << " matches";
}

void print_cover(const char* name, const std::vector<PointsSample>& matches, double variance) {
  const double mean = estimate(matches, 0).points_per_round.value();
  Rng rng(1);
  std::cout << "\n  " << name << ", by matches:";
  for (const int count : {2, 3, 5, 10, 20, 50}) {
    int given = 0;
    int covering = 0;
    for (int trial = 0; trial < 10 * trials; ++trial) {
      std::vector<PointsSample> drawn(static_cast<std::size_t>(count));
      for (PointsSample& match : drawn) {
        match = matches[static_cast<std::size_t>(rng.below(static_cast<int>(matches.size())))];
      }
      const PointsPerRound found = estimate(drawn, variance);
      if (!found.ci95) continue;
      ++given;
      covering += std::abs(found.points_per_round.value() - mean) <= *found.ci95 ? 1 : 0;
    }
    std::cout << ' ' << count << ": " << 100.0 * covering / given << '%';
  }
}

PointsSample sample_of(const PointsPerRound& found) {
  return {found.points_per_round.value_or(0) * found.rounds, found.rounds};
}

void measure(const char* player, const char* field, int rounds, int count) {
  ArenaPlan plan{parse_player(player), parse_player(field), {.rounds = rounds}, 1};
  std::vector<PointsPerRound> singles;
  std::vector<PointsSample> matches;
  std::vector<PointsSample> no_tricks;
  std::vector<PointsSample> wins;
  for (; std::ssize(singles) < count; ++plan.seed) {
    const ArenaResult result = run_arena(plan);
    matches.push_back(sample_of(singles.emplace_back(result.overall)));
    no_tricks.push_back(sample_of(result.no_tricks));
    wins.push_back(sample_of(result.wins));
  }
  const double mean = estimate(matches, 0).points_per_round.value();
  const auto covering = std::ranges::count_if(singles, [mean](const PointsPerRound& one) {
    return std::abs(one.points_per_round.value() - mean) <= one.ci95.value();
  });
  std::cout << player << " against " << field << ", " << rounds << " rounds: gains " << mean
            << ", which one match covers in " << 100.0 * static_cast<double>(covering) / count
            << '%';
  print_errors(matches, {mean, mean + gap}, TestOutcome::low);
  print_errors(matches, {mean - gap, mean}, TestOutcome::high);
  print_cover("points", matches, usual_points_variance);
  print_cover("No tricks", no_tricks, usual_points_variance);
  print_cover("wins", wins, usual_wins_variance);
  std::cout << std::endl;
}

// Small leagues are drawn from the matches of a long one, whose ratings count as the truth.
void measure_league(const std::vector<std::string>& names, const Setup& setup, int count) {
  const LeagueTerms terms{names, setup, count, 1};
  std::vector<PlayerSpec> players(names.size());
  std::ranges::transform(names, players.begin(), parse_player);
  std::vector<LeaguePlay> plays;
  play_league(terms, players, {}, 1, [&](LeaguePlay play) {
    play.moves = {};
    plays.push_back(std::move(play));
  });
  const LeagueResults truth(terms, plays);
  std::vector<double> points(names.size());
  for (const Rating& rating : truth.ratings()) {
    points[static_cast<std::size_t>(rating.player)] = rating.points;
    std::cout << names[static_cast<std::size_t>(rating.player)] << ' ' << rating.points << ", ";
  }
  std::cout << setup.rounds
            << " rounds; by matches, the ratings cover (the least, the most) and a lead:";
  Rng rng(1);
  for (const int matches : {1, 2, 3, 5, 10, 20, 50}) {
    std::vector<int> covering(names.size());
    int leads = 0;
    for (int trial = 0; trial < trials; ++trial) {
      std::vector<LeaguePlay> drawn;
      for (int match = 0; match < matches; ++match) {
        const auto first = plays.begin() + rng.below(count) * terms.seatings_a_match();
        for (auto play = first; play != first + terms.seatings_a_match(); ++play) {
          drawn.emplace_back(*play).match = match;
        }
      }
      const LeagueResults found(terms, drawn);
      for (const Rating& rating : found.ratings()) {
        const auto player = static_cast<std::size_t>(rating.player);
        covering[player] += std::abs(rating.points - points[player]) <= rating.ci95.value() ? 1 : 0;
      }
      const Rating lead = found.lead(0, 1);
      leads += std::abs(lead.points - (points[0] - points[1])) <= lead.ci95.value() ? 1 : 0;
    }
    const auto [least, most] = std::ranges::minmax(covering);
    std::cout << "\n  " << matches << ": " << 100.0 * least / trials << "% "
              << 100.0 * most / trials << "% " << 100.0 * leads / trials << '%';
  }
  std::cout << std::endl;
}

void measure_leagues(int count) {
  for (const int rounds : {3, 18}) {
    measure_league({"pupil", "novice", "random"}, {.rounds = rounds}, count);
    measure_league({"pupil", "pupil:without=finesse", "novice", "random"}, {.rounds = rounds},
                   count);
  }
  measure_league({"pupil", "novice", "random"}, {.rules = {HouseRule::twelve_wins}}, count);
}

}  // namespace
}  // namespace tric::test

int main(int count, char** arguments) try {
  using namespace tric;
  const int matches = count > 1 ? parse_number(arguments[1]) : 1000;
  std::cout.precision(3);
  test::measure_leagues(matches);
  for (const auto& [player, field] :
       {std::pair{"novice", "random"}, {"pupil", "novice"}, {"pupil:without=finesse", "pupil"}}) {
    for (const int rounds : {3, 18}) test::measure(player, field, rounds, matches);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
