#include "engine/review/level.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/text.hpp"

namespace tric {
namespace {

// `level_bench` fits and checks these. A player's *share* is what their choices lost, over what the
// novice's lose on as many choices of each kind.
constexpr double flawless_level = 2.85;
constexpr double level_per_share = 2.86;
constexpr double scatter = 0.95;      // the variance of the loss, for each point that is expected
constexpr double model_error = 0.18;  // between ways of playing that lose alike

// A little worse than random play. Only a few unlucky rounds come to more.
constexpr double greatest_share = 2.35;
constexpr double least_exposure = 0.3;
// Before anything is seen, as if they had played like the novice for so much.
constexpr double prior_exposure = 0.8;
constexpr int even_rounds = 18;       // and the rounds in which the weight then halves
constexpr int least_spell = 9;        // of rounds on either side of a change
constexpr double clear_change = 3.0;  // standard errors

double novices_loss(Phase phase, Contract contract) {
  if (phase == Phase::contract) return 0.33;
  if (phase == Phase::discard) return 0.23;
  if (phase != Phase::play) return 0.114;
  return has_trumps(contract) ? 0.085 : contract == Contract::no_trump ? 0.113 : 0.265;
}

struct Losses {
  double own = 0;
  double exposure = 0;  // the novice's
  double squared = 0;   // the same with each weight squared, which gives the variance

  void add(const Losses& round, double weight = 1) {
    own += weight * round.own;
    exposure += weight * round.exposure;
    squared += weight * weight * round.exposure;
  }
  double share() const { return (own + prior_exposure) / (exposure + prior_exposure); }
  // Of the share, if that is truly `truth`. Those who err more also err by more.
  double variance(double truth) const {
    const double all = exposure + prior_exposure;
    return scatter * std::pow(truth, 1.3) * (squared + prior_exposure) / (all * all);
  }
};

// Where the latest spell of like play begins.
std::size_t latest_change(std::span<const Losses> rounds) {
  std::size_t start = 0;
  while (rounds.size() - start > even_rounds) {
    Losses all;
    for (const Losses& round : rounds.subspan(start)) all.add(round);
    Losses before;
    double clearest = clear_change;
    std::size_t change = start;
    for (std::size_t at = start; at + least_spell < rounds.size(); ++at) {
      before.add(rounds[at]);
      if (at + 1 - start < least_spell) continue;
      const double rest = all.exposure - before.exposure;
      const Losses after{all.own - before.own, rest, rest};
      const double errors = std::abs(after.share() - before.share()) /
                            std::sqrt(after.variance(all.share()) + before.variance(all.share()));
      if (errors <= clearest) continue;
      clearest = errors;
      change = at + 1;
    }
    if (change == start) break;
    start = change;
  }
  return start;
}

}  // namespace

std::vector<GradedRound> graded_rounds(const History& history, const Review& review, Seat seat,
                                       LineId line) {
  std::vector<GradedRound> rounds;
  const Match reviewed = history.at(std::min(review.steps, history.length(line)), line);
  for (const RoundResult& result : reviewed.results()) {
    GradedRound& round = rounds.emplace_back(GradedRound{.contract = result.contract});
    for (const Grade& grade : review.grades) {
      if (grade.seat == seat && grade.round == result.number) round.grades.push_back(grade);
    }
  }
  return rounds;
}

std::optional<Level> level_of(std::span<const GradedRound> rounds) {
  std::vector<Losses> told;
  for (const GradedRound& round : rounds) {
    if (round.grades.empty()) continue;
    Losses& sum = told.emplace_back();
    for (const Grade& grade : round.grades) {
      sum.own += grade.loss;
      sum.exposure += novices_loss(grade.move.phase(), round.contract);
    }
  }
  const std::span<const Losses> spell = std::span(told).subspan(latest_change(told));
  Losses all;
  for (std::size_t at = 0; at < spell.size(); ++at) {
    const double age = static_cast<double>(spell.size() - at) / even_rounds;
    all.add(spell[at], std::min(1.0, std::exp2(1 - age)));
  }
  if (all.exposure < least_exposure) return std::nullopt;
  const double share = std::min(all.share(), greatest_share);
  // A few rounds can be free of errors by chance, so the scatter is that of a share somewhat
  // higher.
  const double cautious = share + std::sqrt(all.variance(share)) / 2;
  const double error = level_per_share * std::sqrt(all.variance(cautious));
  // The grader is the expert, and can tell no better play from its own.
  return Level{std::min(flawless_level - level_per_share * share, ladder.back().points),
               1.96 * std::hypot(error, model_error), static_cast<int>(spell.size())};
}

double rungs_climbed(double points) {
  std::size_t rung = 0;
  while (rung + 2 < ladder.size() && points > ladder[rung + 1].points) ++rung;
  return static_cast<double>(rung) +
         (points - ladder[rung].points) / (ladder[rung + 1].points - ladder[rung].points);
}

Text in_words(const Level& level) {
  const std::array near{msg("like random play"), msg("like the novice"), msg("like the pupil"),
                        msg("like the club player"), msg("like the expert")};
  const std::array between{
      msg("between random play and the novice"), msg("between the novice and the pupil"),
      msg("between the pupil and the club player"), msg("between the club player and the expert")};
  for (std::size_t rung = 0; rung + 1 < ladder.size(); ++rung) {
    const double way = rungs_climbed(level.points) - static_cast<double>(rung);
    if (way < 0.15) return near[rung];
    if (way < 0.85) return between[rung];
  }
  return near.back();
}

Text tell(const Level& level) {
  return msg("Level: {0} ± {1} points a round against two novices, which is {2}.",
             Points{level.points}, Decimal{level.range}, in_words(level));
}

PlayerSpec opponent_for(const std::optional<Level>& level) {
  if (!level) return {PlayerSpec::Kind::novice};
  // A lucky round or two must not bring the expert, nor a bad one random play.
  const double doubt = level->range / 4;
  const double shown = level->points - std::clamp(level->points, -doubt, doubt);
  return {std::ranges::min(ladder, {}, [shown](const Rung& rung) {
            return std::abs(rung.points - shown);
          }).player};
}

}  // namespace tric
