// puzzles_bench rate >tool/session/puzzle_ratings.inc   rates the built-in puzzles
// puzzles_bench serve [DAYS] [LEARNERS]                 how many of a day's puzzles learners solve
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

#include "engine/ai/player_spec.hpp"
#include "engine/text/error.hpp"
#include "tool/resources/resources.hpp"
#include "tool/session/day_plan.hpp"
#include "tool/session/ratings.hpp"

namespace tric {
namespace {

// A built-in player, who may know only some of the ideas, and now and then slips to a random move.
struct Answerer {
  const char* name;
  const char* player;
  double ideas = 1;  // the share that a pupil knows
  double slips = 0;
  const char* otherwise = nullptr;  // answers where the puzzle's own idea is not known

  bool solves(const Puzzle& puzzle, std::uint64_t person, std::uint64_t moment) const {
    PlayerSpec spec = parse_player(player);
    Rng knowledge(person);
    for (const Idea idea : taught_ideas()) {
      if (knowledge.unit() >= ideas) spec.without.push_back(idea);
    }
    if (otherwise != nullptr && std::ranges::count(spec.without, puzzle.idea) > 0) {
      spec = parse_player(otherwise);
    }
    Rng luck(moment);
    if (luck.unit() < slips) spec = parse_player("random");
    PlayerView view = puzzle.view();
    view.seed = luck.next();
    return puzzle.is_right(make_player(spec)->decide(view, {}).move);
  }
};

const std::vector<Answerer> panel{{"novice", "novice", 1, 0.1},
                                  {"random", "random"},
                                  {"novice, a third of the ideas", "pupil", 0.33, 0.1, "novice"},
                                  {"pupil, no counting", "pupil:without=counting", 0.8, 0.1},
                                  {"pupil, two thirds of the ideas", "pupil", 0.67, 0.1},
                                  {"pupil", "pupil", 1, 0.1},
                                  {"club", "club", 1, 0.1},
                                  {"expert", "expert:effort=1", 1, 0.1}};

// The likeliest ratings of puzzles and solvers together, by turns of Newton's method.
void rate() {
  constexpr int tries = 24;
  constexpr double step = 400 / 2.302585;
  const std::vector<Exercise>& puzzles = built_in_exercises();
  std::vector<std::vector<double>> shares(puzzles.size(), std::vector<double>(panel.size()));
  for (std::size_t puzzle = 0; puzzle < puzzles.size(); ++puzzle) {
    for (std::size_t solver = 0; solver < panel.size(); ++solver) {
      Rng rng(mix_seed(std::stoull(puzzles[puzzle].key, nullptr, 16), solver));
      double solved = 0.5;  // of one try more, so that no rating is infinite
      for (int attempt = 0; attempt < tries; ++attempt) {
        const std::uint64_t person = rng.next();
        solved += panel[solver].solves(puzzles[puzzle].puzzle, person, rng.next()) ? 1 : 0;
      }
      shares[puzzle][solver] = solved / (tries + 1);
    }
  }
  std::vector<double> hardness(puzzles.size());
  std::vector<double> strength(panel.size());
  const auto improve = [&](std::vector<double>& ratings, bool of_puzzles) {
    for (std::size_t one = 0; one < ratings.size(); ++one) {
      double surprise = 0;
      double weight = 0;
      for (std::size_t other = 0; other < (of_puzzles ? strength : hardness).size(); ++other) {
        const auto [puzzle, solver] = of_puzzles ? std::pair(one, other) : std::pair(other, one);
        const double expected = chance_to_solve(strength[solver], hardness[puzzle]);
        surprise += shares[puzzle][solver] - expected;
        weight += expected * (1 - expected);
      }
      ratings[one] += (of_puzzles ? -step : step) * std::clamp(surprise / weight, -1.0, 1.0);
    }
  };
  for (int turn = 0; turn < 100; ++turn) {
    improve(hardness, true);
    improve(strength, false);
  }
  const double shift = novice_rating - strength.front();
  std::printf("// Made by `puzzles_bench rate`.\n");
  for (std::size_t puzzle = 0; puzzle < puzzles.size(); ++puzzle) {
    std::printf("{\"%s\", %.0f},\n", puzzles[puzzle].key.c_str(), hardness[puzzle] + shift);
  }
  for (std::size_t solver = 0; solver < panel.size(); ++solver) {
    std::fprintf(stderr, "%-32s %5.0f\n", panel[solver].name, strength[solver] + shift);
  }
}

// None of these is on the panel. Each person keeps their own gaps, and answers by playing.
const std::vector<Answerer> pupils{{"novice, 20% slips", "novice", 1, 0.2},
                                   {"a quarter of the ideas", "pupil", 0.25, 0.15, "novice"},
                                   {"half of the ideas", "pupil", 0.5, 0.15, "novice"},
                                   {"three quarters of the ideas", "pupil", 0.75, 0.15, "novice"},
                                   {"pupil, 20% slips", "pupil", 1, 0.2},
                                   {"pupil, 5% slips", "pupil", 1, 0.05},
                                   {"club, 20% slips", "club", 1, 0.2}};

struct Served {
  Score served;
  Score fresh;     // of those, the ones not met before
  Score unchosen;  // had they been picked at random
  int shortest = 1'000'000;
  int longest = 0;
};

void count(Score& score, bool right) {
  ++score.asked;
  score.right += right ? 1 : 0;
}

double percent(const Score& score) { return 100.0 * score.right / score.asked; }

void live(const Answerer& solver, std::uint64_t person, int days, std::vector<CourseLesson> lessons,
          Served& tally) {
  const std::vector<Exercise>& all = built_in_exercises();
  std::vector<Attempt> log;
  Rng rng(person);
  for (int day = 0; day < days; ++day) {
    const std::int64_t now = 1'800'000'000 + std::int64_t{day} * 86'400;
    int seconds = 0;
    for (const Item& item : plan_day({lessons, log}, now, rng.next()).items) {
      seconds += seconds_for(item, lessons);
      if (item.kind == Item::Kind::lesson) {
        std::ranges::find(lessons, item.subject, &CourseLesson::id)->done = true;
      }
      if (item.kind != Item::Kind::puzzle) continue;
      const Puzzle& puzzle = std::ranges::find(all, item.subject, &Exercise::key)->puzzle;
      log.push_back({item.subject, puzzle.idea, solver.solves(puzzle, person, rng.next()), now});
      count(tally.served, log.back().solved);
      if (std::ranges::count(log, item.subject, &Attempt::puzzle) == 1)
        count(tally.fresh, log.back().solved);
      const Puzzle& any =
          all[static_cast<std::size_t>(rng.below(static_cast<int>(all.size())))].puzzle;
      count(tally.unchosen, solver.solves(any, person, rng.next()));
    }
    tally.shortest = std::min(tally.shortest, seconds);
    tally.longest = std::max(tally.longest, seconds);
  }
}

void serve(int days, int people) {
  std::vector<Lesson> read;
  const std::vector<Resource> files = resources_in("lessons/");
  read.reserve(files.size());
  std::vector<CourseLesson> lessons;
  for (const Resource& file : files) {
    const Lesson& lesson = read.emplace_back(read_lesson(file.bytes, file.name));
    if (lesson.group() != LessonGroup::games) lessons.push_back({std::string(file.name), &lesson});
  }
  std::printf("%-30s puzzles  right    new  right  at random  minutes\n", "learner");
  for (const Answerer& solver : pupils) {
    Served tally;
    for (int person = 1; person <= people; ++person) {
      live(solver, mix_seed(7, static_cast<std::uint64_t>(person)), days, lessons, tally);
    }
    std::printf("%-30s %7d %5.0f%% %6d %5.0f%% %9.0f%%  %.1f to %.1f\n", solver.name,
                tally.served.asked, percent(tally.served), tally.fresh.asked, percent(tally.fresh),
                percent(tally.unchosen), tally.shortest / 60.0, tally.longest / 60.0);
  }
}

}  // namespace
}  // namespace tric

int main(int count, char** words) try {
  const std::vector<std::string> arguments(words + 1, words + count);
  const auto number = [&](std::size_t place, int usual) {
    return place < arguments.size() ? std::stoi(arguments[place]) : usual;
  };
  if (arguments == std::vector<std::string>{"rate"}) {
    tric::rate();
  } else if (!arguments.empty() && arguments[0] == "serve") {
    tric::serve(number(1, 30), number(2, 10));
  } else {
    std::cerr << "usage: puzzles_bench rate | serve [DAYS] [LEARNERS]\n";
    return 2;
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
