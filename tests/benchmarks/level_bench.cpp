// How near the level comes to what the arena finds, and how often its range holds. See
// docs/figures.md.
//   level_bench grade PLAYER FIELD MATCHES SEED [slices] >>rounds
//   level_bench fit <rounds
//   level_bench check <rounds
// PLAYER may be a mix: novice+pupil@30 makes 30% of its choices as the pupil, and
// pupil+random@play all those of that phase. With `slices`, a match is 18 slices of one round.
#include <cmath>
#include <cstdio>
#include <iostream>
#include <map>
#include <sstream>

#include "engine/review/grading.hpp"
#include "engine/review/level.hpp"
#include "engine/study/slice.hpp"
#include "tool/bots/match_loop.hpp"

namespace tric::test {
namespace {

constexpr int match_rounds = 18;

class Mix final : public Player {
 public:
  explicit Mix(const std::string& name) {
    const std::size_t plus = name.find('+');
    const std::size_t at = name.find('@');
    usual_ = make_player(parse_player(name.substr(0, plus)));
    if (plus == std::string::npos) return;
    other_ = make_player(parse_player(name.substr(plus + 1, at - plus - 1)));
    when_ = name.substr(at + 1);
  }
  Decision decide(const PlayerView& view, const Thinking& thinking) override {
    const bool swaps = when_ == keyword(view.phase) ||
                       static_cast<int>(mix_seed(view.seed, 77) % 100) < std::atoi(when_.c_str());
    return (swaps ? other_ : usual_)->decide(view, thinking);
  }

 private:
  std::unique_ptr<Player> usual_;
  std::unique_ptr<Player> other_;
  std::string when_;
};

History played(const Setup& setup, Player& player, Seat seat, Player& field, std::uint64_t seed) {
  PerSeat<Player*> players{{&field, &field, &field}};
  players[seat] = &player;
  History history(setup);
  play_match(history, players, seed);
  return history;
}

// The ladder has the arena's figures for its players. A mix is quick enough to be measured here.
double arena_points(const std::string& name) {
  for (const Rung& rung : ladder) {
    if (to_string(PlayerSpec{rung.player}) == name) return rung.points;
  }
  constexpr int matches = 600;
  Mix player(name);
  Mix novice("novice");
  double points = 0;
  for (int match = 0; match < matches; ++match) {
    const Seat seat = left_of(Seat::south, match % seat_count);
    const auto seed = static_cast<std::uint64_t>(match / seat_count);
    points += played({}, player, seat, novice, seed).end().totals()[seat];
  }
  return points / matches / match_rounds;
}

void print_rounds(const std::string& head, const History& history, Seat seat) {
  Review review{.steps = history.length()};
  for (Match match(history.setup()); match.steps() < history.length();
       match.apply(history.step(match.steps()))) {
    if (match.turn() != seat) continue;
    const auto grade = grade_move(match, std::get<Move>(history.step(match.steps())));
    if (grade) review.grades.push_back(*grade);
  }
  for (const GradedRound& round : graded_rounds(history, review, seat)) {
    std::cout << head << ' ' << static_cast<int>(round.contract);
    for (const Grade& grade : round.grades) {
      std::cout << ' ' << static_cast<int>(grade.move.kind) << ' ' << grade.loss;
    }
    std::cout << std::endl;
  }
}

void grade(const std::vector<std::string>& words) {
  const bool slices = words.size() > 5;
  Mix player(words.at(1));
  Mix field(words.at(2));
  const std::string head = words[1] + '/' + words[2] + (slices ? "/slices " : " ") +
                           std::to_string(arena_points(words[1]));
  for (int number = 0; number < std::stoi(words.at(3)) * (slices ? match_rounds : 1); ++number) {
    const std::uint64_t seed = mix_seed(std::stoull(words.at(4)), static_cast<unsigned>(number));
    const Seat seat = left_of(Seat::south, slices ? 0 : number % seat_count);
    const Setup setup = slices ? setup_of({1, number}, {}, seed) : Setup();
    print_rounds(head, played(setup, player, seat, field, seed), seat);
  }
}

struct Sample {
  double truth = 0;
  std::vector<GradedRound> rounds;

  // The levels of its runs of so many rounds, which don't overlap.
  std::vector<Level> levels(std::size_t length) const {
    std::vector<Level> found;
    for (std::size_t at = 0; at + length <= rounds.size(); at += length) {
      if (const auto level = level_of(std::span(rounds).subspan(at, length)))
        found.push_back(*level);
    }
    return found;
  }
};
using Samples = std::map<std::string, Sample>;

Samples read_samples() {
  Samples samples;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    std::string name;
    int number = 0;
    words >> name;
    words >> samples[name].truth >> number;
    GradedRound& round = samples[name].rounds.emplace_back();
    round.contract = static_cast<Contract>(number);
    for (double loss = 0; words >> number >> loss;) {
      round.grades.push_back({.move = {static_cast<Move::Kind>(number)}, .loss = loss});
    }
  }
  return samples;
}

// The novice's mean losses, and the line that would take the players' mean levels to the arena's.
void fit(const Samples& samples) {
  std::map<std::string, std::pair<double, int>> losses;
  double count = 0;
  double x = 0;
  double y = 0;
  double xx = 0;
  double xy = 0;
  for (const auto& [name, sample] : samples) {
    const std::vector<Level> levels = sample.levels(match_rounds);
    const auto matches = static_cast<double>(levels.size());
    double mean = 0;
    for (const Level& level : levels) mean += level.points / matches;
    count += matches;
    x += matches * mean;
    y += matches * sample.truth;
    xx += matches * mean * mean;
    xy += matches * mean * sample.truth;
    if (!name.starts_with("novice/")) continue;
    for (const GradedRound& round : sample.rounds) {
      for (const Grade& grade : round.grades) {
        std::string kind(keyword(grade.move.phase()));
        if (grade.move.phase() == Phase::play)
          kind = has_trumps(round.contract) ? "trumps" : keyword(round.contract);
        losses[kind].first += grade.loss;
        ++losses[kind].second;
      }
    }
  }
  for (const auto& [kind, sum] : losses)
    std::printf("%s %.3f\n", kind.c_str(), sum.first / sum.second);
  const double slope = (count * xy - x * y) / (count * xx - x * x);
  std::printf("arena = %.3f + %.3f level\n", (y - slope * x) / count, slope);
}

struct Errors {
  double count = 0;
  double sum = 0;
  double sizes = 0;
  double ranges = 0;
  double held = 0;

  void add(const std::vector<Level>& levels, double truth) {
    for (const Level& level : levels) {
      ++count;
      sum += level.points - truth;
      sizes += std::abs(level.points - truth);
      ranges += level.range;
      held += std::abs(level.points - truth) <= level.range ? 1 : 0;
    }
  }
  void print(const std::string& name) const {
    std::printf("%-34s %5.0f levels, mean error %+.2f, of size %.2f; range %.2f holds %.1f%%\n",
                name.c_str(), count, sum / count, sizes / count, ranges / count,
                100 * held / count);
  }
};

// A novice of 54 rounds who then plays as the pupil does.
void check_following(const Sample& before, const Sample& after) {
  constexpr std::size_t past = 54;
  for (const std::size_t since : {9U, 18U, 36U}) {
    Errors errors;
    for (std::size_t at = 0; at + past <= before.rounds.size() && at + since <= after.rounds.size();
         at += match_rounds) {
      std::vector<GradedRound> rounds;
      for (std::size_t round = 0; round < past + since; ++round) {
        rounds.push_back(round < past ? before.rounds[at + round]
                                      : after.rounds[at + round - past]);
      }
      errors.add({level_of(rounds).value()}, after.truth);
    }
    errors.print(std::to_string(since) + " rounds after becoming the pupil");
  }
}

void check(const Samples& samples) {
  for (const auto& [name, sample] : samples) {
    Errors errors;
    errors.add(sample.levels(match_rounds), sample.truth);
    errors.print(name);
  }
  for (const std::size_t length : {1U, 3U, 6U, 18U, 54U, 108U}) {
    Errors errors;
    for (const auto& [name, sample] : samples) errors.add(sample.levels(length), sample.truth);
    errors.print("all, by " + std::to_string(length) + " rounds");
  }
  if (samples.contains("novice/novice") && samples.contains("pupil/novice"))
    check_following(samples.at("novice/novice"), samples.at("pupil/novice"));
}

}  // namespace
}  // namespace tric::test

int main(int count, char** values) {
  using namespace tric::test;
  const std::vector<std::string> words(values + 1, values + count);
  if (words.size() >= 5 && words[0] == "grade") {
    grade(words);
  } else if (words == std::vector<std::string>{"fit"}) {
    fit(read_samples());
  } else if (words == std::vector<std::string>{"check"}) {
    check(read_samples());
  } else {
    std::cerr << "usage: level_bench grade PLAYER FIELD MATCHES SEED [slices] | fit | check\n";
    return 2;
  }
}
