// arena_bench [MATCHES]: how often the interval of one match, or of a few, covers the mean of many,
// and how often the sequential test errs on matches drawn from them. See docs/figures.md.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>
#include <vector>

#include "engine/notation/words.hpp"
#include "tool/bots/arena.hpp"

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

}  // namespace
}  // namespace tric::test

int main(int count, char** arguments) try {
  using namespace tric;
  const int matches = count > 1 ? parse_number(arguments[1]) : 1000;
  std::cout.precision(3);
  for (const auto& [player, field] :
       {std::pair{"novice", "random"}, {"pupil", "novice"}, {"pupil:without=finesse", "pupil"}}) {
    for (const int rounds : {3, 18}) test::measure(player, field, rounds, matches);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
