// arena_bench [MATCHES]: how often the interval of a single match covers the mean of many, and how
// often the sequential test errs on matches drawn from them. See docs/debugging.md.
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

void measure(const char* player, const char* field, int rounds, int count) {
  ArenaPlan plan{parse_player(player), parse_player(field), {.rounds = rounds}, 1};
  std::vector<PointsPerRound> singles;
  std::vector<PointsSample> matches;
  for (; std::ssize(singles) < count; ++plan.seed) {
    const PointsPerRound& one = singles.emplace_back(run_arena(plan).overall);
    PointsSample& match = matches.emplace_back();
    match.points = static_cast<int>(std::lround(one.points_per_round.value() * one.rounds));
    match.rounds = one.rounds;
  }
  const double mean = estimate(matches).points_per_round.value();
  const auto covering = std::ranges::count_if(singles, [mean](const PointsPerRound& one) {
    return std::abs(one.points_per_round.value() - mean) <= one.ci95.value();
  });
  std::cout << player << " against " << field << ", " << rounds << " rounds: gains " << mean
            << ", which one match covers in " << 100.0 * static_cast<double>(covering) / count
            << '%';
  print_errors(matches, {mean, mean + gap}, TestOutcome::low);
  print_errors(matches, {mean - gap, mean}, TestOutcome::high);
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
