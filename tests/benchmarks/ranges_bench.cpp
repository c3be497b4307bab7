// Measures how often the 95% ranges of the expert and of the review hold the mean over other seeds.
//
//   ranges_bench EFFORT POSITIONS SEEDS
//
// The positions are spread evenly over a match between a novice, a club player and the pupil.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "engine/ai/analysis.hpp"
#include "engine/ai/player_spec.hpp"
#include "engine/ideas/estimate.hpp"
#include "engine/notation/words.hpp"
#include "engine/review/explain.hpp"
#include "tool/bots/match_loop.hpp"

namespace tric {
namespace {

// What each seed made of one figure.
using Readings = std::vector<ideas::Estimate>;

struct Coverage {
  int held = 0;
  int ranges = 0;

  void add(const Readings& readings) {
    if (readings.size() < 2) return;
    double total = 0;
    for (const ideas::Estimate& reading : readings) total += reading.mean;
    for (const ideas::Estimate& reading : readings) {
      if (reading.margin == 0) continue;  // the review gives none if the move made was its own
      const double others = (total - reading.mean) / static_cast<double>(readings.size() - 1);
      held += static_cast<int>(std::abs(reading.mean - others) <= reading.margin);
      ++ranges;
    }
  }
  double percent() const { return ranges == 0 ? 100 : 100.0 * held / ranges; }
};

void print_coverage(const char* name, const std::vector<Coverage>& positions) {
  Coverage all;
  for (const Coverage& position : positions) {
    all.held += position.held;
    all.ranges += position.ranges;
  }
  const Coverage worst = std::ranges::min(positions, {}, &Coverage::percent);
  std::printf("%s: %.1f%% of %d; in the worst position %.1f%% of %d\n", name, all.percent(),
              all.ranges, worst.percent(), worst.ranges);
}

std::vector<std::pair<PlayerView, Move>> decisions_of_a_match() {
  const auto player = [](const char* name) { return make_player(parse_player(name)); };
  const auto novice = player("novice");
  const auto club = player("club");
  const auto pupil = player("pupil");
  History history;
  play_match(history, {{novice.get(), club.get(), pupil.get()}}, 9201);
  std::vector<std::pair<PlayerView, Move>> found;
  Match match;
  for (const Step& step : history.path()) {
    if (match.turn() && !match.legal().forced()) {
      found.emplace_back(view_of(match, match.turn().value()), std::get<Move>(step));
    }
    match.apply(step);
  }
  return found;
}

void measure_ranges(int effort, int positions, int seeds) {
  const auto decisions = decisions_of_a_match();
  std::vector<Coverage> of_values;
  std::vector<Coverage> of_losses;
  for (int position = 0; position < positions; ++position) {
    auto [view, made] = decisions.at(decisions.size() * static_cast<std::size_t>(position) /
                                     static_cast<std::size_t>(positions));
    std::map<std::string, Readings> values;
    Readings losses;
    for (int seed = 0; seed < seeds; ++seed, ++view.seed) {
      for (const Candidate& each : analyse(view, {.effort = effort}).candidates) {
        values[to_string(each.move)].push_back({each.value.value(), each.margin.value()});
      }
      const Explanation told = explain_move(view, made).value();
      losses.push_back({told.loss, told.margin});
    }
    of_values.emplace_back();
    for (const auto& move : values) of_values.back().add(move.second);
    of_losses.emplace_back().add(losses);
  }
  print_coverage("the expert's ranges", of_values);
  print_coverage("the review's margins", of_losses);
}

}  // namespace
}  // namespace tric

int main(int count, char** words) {
  if (count != 4) {
    std::cerr << "usage: ranges_bench EFFORT POSITIONS SEEDS\n";
    return 2;
  }
  try {
    tric::measure_ranges(tric::parse_number(words[1]), std::max(tric::parse_number(words[2]), 1),
                         tric::parse_number(words[3]));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
