#include "engine/ai/search/choice.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace tric::ai {
namespace {

// Two moves tie if they scored the same in every deal, or are this close, and known to be.
constexpr Estimate tie{.mean = 0.005, .margin = 0.04};

bool is_tie(const Race& race, const Runner& best, const Runner& other) {
  const Estimate gap = race.gap(best, other);
  if (gap.mean > tie.mean) return false;
  const bool never_differ =
      std::ranges::mismatch(other.points, best.points).in1 == other.points.end();
  return gap.margin <= tie.margin || (never_differ && 16 * other.deals() >= best.deals());
}

// The higher, the sooner a person would make the move if it made no difference.
int naturalness(const ImaginedRound& table, const Move& move) {
  if (move.kind == Move::Kind::play) return glance_at(table).rate(move.card()).rating;
  const int height =
      rank_sum(move.cards) + rank_count * (move.cards & trumps(table.play.contract)).size();
  return table.play.contract == Contract::no_tricks ? height : -height;
}

const Runner& most_natural(const Race& race, const Runner& best) {
  const ImaginedRound& table = race.knowledge().now;
  const Runner* natural = &best;
  for (const Runner& runner : race.runners()) {
    if (naturalness(table, runner.entrant.move) > naturalness(table, natural->entrant.move) &&
        is_tie(race, best, runner)) {
      natural = &runner;
    }
  }
  return *natural;
}

const Runner& best_for_the_match(const Race& race, const Runner& best) {
  const Runner* bold = &best;
  double most = least_match_gain;
  for (const Runner& runner : race.runners()) {
    const Estimate gain = race.match_gap(runner, best);
    const double sure = gain.mean - gain.margin / 2;
    if (sure <= most || 2 * runner.deals() < best.deals()) continue;
    most = sure;
    bold = &runner;
  }
  return *bold;
}

Ground ground_between(const Race& race, const Runner& chosen, const Runner& second) {
  const double lead = race.gap(chosen, second).mean;
  if (lead > 0) return Ground::points;
  if (&chosen != &race.favourite()) return Ground::habit;
  return race.likely_gap(chosen, second).mean > lead ? Ground::experience : Ground::points;
}

// The few deals that a runner has met may have been lucky ones, so it is measured from the top one
// on those deals. That is also the gap that a reason tells. One that they flattered is shown level.
Estimate value_beside(const Race& race, const Runner& top, const Runner& runner) {
  const Estimate base = race.value(top);
  const Estimate gap = race.gap(top, runner);
  const bool same_deals = runner.deals() == top.deals();
  return {base.mean - std::max(gap.mean, 0.0),
          same_deals ? race.value(runner).margin
                     : std::sqrt(base.margin * base.margin + gap.margin * gap.margin)};
}

}  // namespace

Choice choice_of(const Race& race) {
  const Runner& favourite = race.favourite();
  const Runner& natural = most_natural(race, favourite);
  const Runner& chosen = race.for_the_match() ? best_for_the_match(race, natural) : natural;
  Choice choice{.order = {&chosen}, .top = &natural};
  if (&chosen != &natural) choice.order.push_back(&natural);

  std::vector<std::tuple<double, double, const Runner*>> others;
  for (const Runner& runner : race.runners()) {
    if (&runner == &chosen || &runner == &natural) continue;
    others.emplace_back(std::max(race.gap(natural, runner).mean, 0.0),
                        race.likely_gap(natural, runner).mean, &runner);
  }
  std::ranges::sort(others);
  for (const auto& other : others) choice.order.push_back(std::get<const Runner*>(other));

  if (&chosen != &natural) {
    choice.ground = Ground::match;
  } else if (choice.order.size() > 1) {
    choice.ground = ground_between(race, chosen, *choice.order[1]);
  }
  return choice;
}

std::vector<Candidate> candidates_of(const Race& race, const Choice& choice) {
  std::vector<Candidate> found;
  for (const Runner* runner : choice.order) {
    const Entrant& entrant = runner->entrant;
    const Estimate worth = value_beside(race, *choice.top, *runner);
    Candidate candidate{.move = entrant.move,
                        .value = worth.mean,
                        .margin = worth.margin,
                        .gap_margin = race.gap(*choice.order.front(), *runner).margin,
                        .makes = race.makes(*runner),
                        .deals = static_cast<int>(runner->deals())};
    if (entrant.later != 0) {
      candidate.note = msg("{0} now, {1} on later calls", Points{worth.mean - entrant.later},
                           Points{entrant.later});
    }
    found.push_back(candidate);
    candidate.note = msg("the same as {0}", label(entrant.move));
    for (const Move& move : entrant.equals) {
      candidate.move = move;
      found.push_back(candidate);
    }
  }
  return found;
}

}  // namespace tric::ai
