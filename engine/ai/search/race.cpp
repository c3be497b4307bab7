#include "engine/ai/search/race.hpp"

#include <algorithm>
#include <cmath>

namespace tric::ai {
namespace {

constexpr std::size_t deals_a_step = 4;
constexpr std::size_t first_check = 48;
// Fewer would leave the figures too rough to show, however clear the choice.
constexpr std::size_t least_deals = 300;
// A move is beaten when even this many margins would not put it ahead by `negligible` points.
constexpr double margins_of_doubt = 1.25;
constexpr double negligible = 0.015;
// A required move is being graded, so its gap must be known this well.
constexpr double required_margin = 0.12;

}  // namespace

Noise noise_for(const PlayerView& view, std::size_t deal) {
  return {mix_seed(view.seed, 2 + deal), {left_of(view.seat), right_of(view.seat)}};
}

ideas::Fates play_out_after(const Model& model, ImaginedRound& table, const Move& move,
                            const Noise& noise) {
  const Seat seat = table.turn();
  const CardSet kitty = table.kitty;
  const CardSet dealt = table.play.hands[seat];
  ideas::Fates fates;
  FinishedTricks tricks;
  if (move.kind == Move::Kind::play) tricks.note(table.play.trick, move.card());
  table.apply(move);
  if (move.kind == Move::Kind::call) {
    while (table.phase < Phase::discard) table.make(choose(model, table, noise));
    fates.traded = dealt ^ (table.play.hands[seat] - kitty);
  }
  play_out(model, table, noise, tricks);
  if (table.play.contract == Contract::no_tricks) fates.worth = -1;
  for (const Trick& trick : tricks.all()) fates.note(trick, seat, table.play.contract);
  return fates;
}

Race::Race(const Model& model, const PlayerView& view, const RaceRules& rules)
    : model_(model),
      view_(view),
      thorough_(rules.thorough),
      most_deals_(rules.most_deals),
      sampler_(model, view, rules.inferences),
      next_check_(first_check) {
  for (Entrant& entrant : rules.required_only
                              ? entrants_of(model, view, rules.required)
                              : entrants_for(model, view, knowledge().now, rules.required)) {
    runners_.push_back({.entrant = std::move(entrant)});
  }
}

void Race::advance() {
  for (std::size_t count = 0; count < deals_a_step; ++count) {
    const SampledDeal deal = sampler_.next();
    const ImaginedRound start = sampler_.table_with(deal);
    const Noise noise = noise_for(view_, weights_.size());
    const int cards = view_.phase == Phase::play ? seat_count * view_.hand.size() : 64;
    for (Runner& runner : runners_) {
      if (runner.beaten_by) continue;
      ImaginedRound table = start;
      const ideas::Fates fates = play_out_after(model_, table, runner.entrant.move, noise);
      if (runner.fates.size() < most_trials) runner.fates.push_back(fates);
      runner.points.push_back(static_cast<std::int8_t>(table.points_of(view_.seat)));
      work_ += cards;
    }
    weights_.push_back(static_cast<float>(deal.weight));
  }
  if (weights_.size() < next_check_) return;
  next_check_ += next_check_ / 4;
  drop_laggards();
}

template <typename Outcome>
Estimate Race::average(std::size_t deals, Outcome outcome) const {
  return ideas::estimate(
      deals, [&](std::size_t deal) -> double { return weights_[deal]; }, outcome);
}

Estimate Race::gap(const Runner& one, const Runner& other) const {
  if (&one == &other) return {};
  Estimate found = average(std::min(one.points.size(), other.points.size()),
                           [&](std::size_t deal) { return one.points[deal] - other.points[deal]; });
  found.mean += one.entrant.later - other.entrant.later;
  return found;
}

ideas::Evidence Race::evidence(const Runner& best, const Runner& other) const {
  ideas::Evidence found{best.entrant.move, other.entrant.move,
                        best.entrant.later - other.entrant.later};
  const std::size_t deals = std::min(best.fates.size(), other.fates.size());
  found.trials.reserve(deals);
  for (std::size_t deal = 0; deal < deals; ++deal) {
    found.trials.push_back({weights_[deal], best.points[deal] - other.points[deal],
                            best.fates[deal], other.fates[deal]});
  }
  return found;
}

// A dropped runner saw fewer deals, which may have been lucky ones. So its figures are those of the
// runner that beat it, less the gap between them on those deals.
Estimate Race::value(const Runner& runner) const {
  if (runner.beaten_by) {
    const Estimate winner = value(runners_[*runner.beaten_by]);
    const Estimate behind = gap(runners_[*runner.beaten_by], runner);
    return {winner.mean - std::max(behind.mean, 0.0),
            std::sqrt(winner.margin * winner.margin + behind.margin * behind.margin)};
  }
  Estimate found =
      average(runner.points.size(), [&](std::size_t deal) { return runner.points[deal]; });
  found.mean += runner.entrant.later;
  return found;
}

double Race::makes(const Runner& runner) const {
  const auto share = [&](const Runner& of) {
    const auto made = [&](std::size_t deal) { return static_cast<int>(of.points[deal] >= 0); };
    return average(runner.points.size(), made).mean;
  };
  if (!runner.beaten_by) return share(runner);
  const Runner& winner = runners_[*runner.beaten_by];
  return std::clamp(makes(winner) + share(runner) - share(winner), 0.0, 1.0);
}

std::vector<const Runner*> Race::standings() const {
  std::vector<std::pair<double, const Runner*>> valued;
  valued.reserve(runners_.size());
  for (const Runner& runner : runners_) valued.emplace_back(value(runner).mean, &runner);
  std::stable_sort(valued.begin(), valued.end(), [](const auto& a, const auto& b) {
    return a.first != b.first ? a.first > b.first : !a.second->beaten_by && b.second->beaten_by;
  });
  std::vector<const Runner*> order;
  order.reserve(valued.size());
  for (const auto& each : valued) order.push_back(each.second);
  return order;
}

void Race::drop_laggards() {
  std::vector<std::pair<double, std::size_t>> running;
  for (std::size_t index = 0; index < runners_.size(); ++index) {
    if (!runners_[index].beaten_by) running.emplace_back(-value(runners_[index]).mean, index);
  }
  std::sort(running.begin(), running.end());
  // The runner-up always stays, since the explanation compares the choice with it.
  const std::size_t staying = thorough_ ? 8 : 2;
  const std::size_t leader = running.front().second;
  bool all_beaten = true;
  for (std::size_t place = 1; place < running.size(); ++place) {
    Runner& runner = runners_[running[place].second];
    const Estimate behind = gap(runners_[leader], runner);
    const bool beaten = behind.mean + negligible > margins_of_doubt * behind.margin;
    if (beaten && place >= staying && !runner.entrant.required) runner.beaten_by = leader;
    if (!beaten || (runner.entrant.required && behind.margin > required_margin)) all_beaten = false;
  }
  clear_ = all_beaten && !thorough_ && weights_.size() >= least_deals;
}

std::vector<Candidate> Race::candidates() const {
  const std::vector<const Runner*> order = standings();
  std::vector<Candidate> found;
  for (const Runner* runner : order) {
    const Estimate worth = value(*runner);
    Candidate candidate{.move = runner->entrant.move,
                        .value = worth.mean,
                        .margin = worth.margin,
                        .gap_margin = gap(*order.front(), *runner).margin,
                        .makes = makes(*runner)};
    if (runner->entrant.later != 0) {
      candidate.note =
          msg("{0} now, {1} on later calls", Points{worth.mean - runner->entrant.later},
              Points{runner->entrant.later});
    }
    found.push_back(candidate);
    candidate.note = msg("the same as {0}", label(runner->entrant.move));
    for (const Move& move : runner->entrant.equals) {
      candidate.move = move;
      found.push_back(candidate);
    }
  }
  return found;
}

}  // namespace tric::ai
