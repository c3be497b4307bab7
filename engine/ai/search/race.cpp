#include "engine/ai/search/race.hpp"

#include <algorithm>
#include <cmath>

#include "engine/solver/parallel.hpp"

namespace tric::ai {
namespace {

constexpr std::size_t fewest_first_deals = 4;
constexpr std::size_t play_outs_at_once = 2 * batch_size;
constexpr std::size_t deals_for_a_choice = 48;
// Once the choice is clear, and has figures from so many deals, work counts several times over.
// So more effort still looks deeper, but an easy move is made quickly.
constexpr std::size_t deals_for_figures = 500;
constexpr int haste_when_clear = 8;
constexpr std::size_t thorough_places = 8;
// A runner is a contender while it is no more margins behind than the runner-up, and this many.
constexpr double margins_of_doubt = 0.5;
// So that runners which all but tie do not take up the deals.
constexpr double negligible = 0.01;
// How far the policy's guess at a gap is off, as a 95% range: its own size, and this much.
constexpr double guess_margin = 0.14;

}  // namespace

Race::Race(const Model& model, const PlayerView& view, const RaceRules& rules)
    : model_(model),
      view_(view),
      rules_(rules),
      sampler_(model, view, rules.inferences),
      match_odds_(rules.for_the_match ? MatchOdds::for_view(view) : std::nullopt) {
  for (Entrant& entrant : rules.required_only
                              ? entrants_of(model, view, rules.required)
                              : entrants_for(model, view, knowledge().now, rules.required)) {
    runners_.push_back({.entrant = std::move(entrant)});
  }
  const std::size_t first_deals = std::max(fewest_first_deals, batch_size / runners_.size());
  for (Runner& runner : runners_) runner.due = std::min(first_deals, rules.most_deals);
}

void Race::advance() {
  give_way();
  do try_deals(next_deal());
  while (deals_.size() < fewest_first_deals && next_deal() != none);
  if (next_deal() == none) take_stock();
}

// The earliest that some runner has still to meet.
std::size_t Race::next_deal() const {
  std::size_t deal = none;
  for (const Runner& runner : runners_) {
    if (runner.deals() < runner.due) deal = std::min(deal, runner.deals());
  }
  return deal;
}

// As many whole deals as fill the policy's batches.
void Race::try_deals(std::size_t first) {
  std::int64_t cards = -sampler_.work();
  batch_.clear();
  batch_runners_.clear();
  for (std::size_t deal = first;; ++deal) {
    const auto meets = [&](const Runner& runner) {
      return runner.deals() <= deal && deal < runner.due;
    };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(runners_, meets));
    if (count == 0 || (deal > first && batch_.size() + count > play_outs_at_once)) break;
    if (deal == deals_.size()) deals_.push_back(sampler_.next());
    const ImaginedRound start = sampler_.table_with(deals_[deal]);
    for (Runner& runner : runners_) {
      if (!meets(runner)) continue;
      batch_.push_back({start, noise_for(view_, deal), runner.entrant.move});
      batch_runners_.push_back(&runner);
    }
  }
  cards += sampler_.work();
  play_out(model_, batch_);
  for (std::size_t index = 0; index < batch_.size(); ++index) {
    Runner& runner = *batch_runners_[index];
    const ImaginedRound& table = batch_[index].table;
    if (runner.fates.size() < most_trials) runner.fates.push_back(batch_[index].fates);
    runner.points.push_back(static_cast<std::int8_t>(table.points_of(view_.seat)));
    if (match_odds_) runner.match_chance.push_back(match_odds_->after(table, runner.entrant.later));
    cards += view_.phase == Phase::play ? seat_count * view_.hand.size() + 2 : 64;
  }
  work_ += cards * (clear_ ? haste_when_clear : 1);
}

double Race::Placing::margins() const { return (behind.mean + negligible) / behind.margin; }

void Race::take_stock() {
  const Runner& best = favourite();
  if (best.deals() == deals_.size()) leader_ = static_cast<std::size_t>(&best - runners_.data());
  std::vector<Placing> field;
  for (Runner& runner : runners_) {
    if (&runner != &leader()) field.push_back({&runner, likely_gap(leader(), runner)});
  }
  std::ranges::stable_sort(field, {}, &Placing::margins);
  const auto beaten = [&](const Placing& placing) {
    return placing.behind.margin - placing.behind.mean <
               rules_.tolerance.value_or(2 * negligible) &&
           !may_win_more_matches(*placing.runner);
  };
  const bool all_beaten = std::ranges::all_of(field, beaten);
  clear_ = all_beaten && deals_.size() >= deals_for_figures && !rules_.thorough;
  finished_ = deals_.size() >= rules_.most_deals ||
              (all_beaten && deals_.size() >= deals_for_a_choice && rules_.tolerance);
  share_out_deals(field);
}

void Race::share_out_deals(std::span<const Placing> field) {
  // With fewer new deals than this, the policy's batches would be half empty.
  const std::size_t fewest = batch_size / std::min<std::size_t>(runners_.size(), 4);
  const std::size_t all =
      std::min(deals_.size() + (deals_.size() / 6 / fewest + 1) * fewest, rules_.most_deals);
  runners_[leader_].due = all;
  for (std::size_t place = 0; place < field.size(); ++place) {
    Runner& runner = *field[place].runner;
    const bool contends =
        field[place].margins() <= std::max(field[0].margins(), 0.0) + margins_of_doubt ||
        gap(leader(), runner).mean < 0 || may_win_more_matches(runner) ||
        (rules_.thorough && place + 1 < thorough_places);
    // After the last deals there is no catching up, for any that could then be the favourite.
    const bool last_chance = all == rules_.most_deals && (contends || 2 * runner.deals() >= all);
    if (runner.entrant.required || last_chance) {
      runner.due = all;
    } else {
      // One that comes back catches up by stages, in case it soon falls behind again.
      runner.due = std::max(all / (runners_.size() + 8),
                            contends ? std::min(2 * runner.deals(), all) : runner.deals());
    }
  }
}

bool Race::may_win_more_matches(const Runner& runner) const {
  if (!match_odds_) return false;
  const Estimate gain = match_gap(runner, leader());
  return gain.mean + gain.margin / 2 > 2 * least_match_gain && gain.mean > -gain.margin / 4;
}

const Runner& Race::favourite() const {
  const Runner* best = &leader();
  double most = 0;
  for (const Runner& runner : runners_) {
    const double ahead = likely_gap(runner, leader()).mean;
    // One that is still catching up may only have been lucky.
    if (ahead <= most || 2 * runner.deals() < leader().deals()) continue;
    most = ahead;
    best = &runner;
  }
  return *best;
}

template <typename Outcome>
Estimate Race::average(std::size_t deals, Outcome outcome) const {
  return ideas::estimate(
      deals, [&](std::size_t deal) { return deals_[deal].weight; }, outcome);
}

template <typename Outcome>
Estimate Race::by_the_leader(const Runner& runner, Outcome outcome) const {
  return ai::by_the_leader([&](std::size_t deal) { return deals_[deal].weight; }, runner.deals(),
                           [&](std::size_t deal) { return outcome(runner, deal); },
                           leader().deals(),
                           [&](std::size_t deal) { return outcome(leader(), deal); });
}

Estimate Race::value(const Runner& runner) const {
  Estimate found =
      by_the_leader(runner, [](const Runner& of, std::size_t deal) { return of.points[deal]; });
  found.mean += runner.entrant.later;
  return found;
}

double Race::makes(const Runner& runner) const {
  const auto made = [](const Runner& of, std::size_t deal) { return int{of.points[deal] >= 0}; };
  return std::clamp(by_the_leader(runner, made).mean, 0.0, 1.0);
}

double Race::match_chance(const Runner& runner) const {
  const auto chance = [](const Runner& of, std::size_t deal) { return of.match_chance[deal]; };
  return std::clamp(by_the_leader(runner, chance).mean, 0.0, 1.0);
}

Estimate Race::gap(const Runner& one, const Runner& other) const {
  if (&one == &other) return {};
  Estimate found = average(std::min(one.deals(), other.deals()),
                           [&](std::size_t deal) { return one.points[deal] - other.points[deal]; });
  found.mean += one.entrant.later - other.entrant.later;
  return found;
}

Estimate Race::likely_gap(const Runner& one, const Runner& other) const {
  const Estimate found = gap(one, other);
  if (&one == &other || !one.entrant.guess || !other.entrant.guess) return found;
  const double guess = *one.entrant.guess - *other.entrant.guess;
  const double doubt = guess_margin + std::abs(guess);
  const double trust = doubt * doubt / (doubt * doubt + found.margin * found.margin);
  return {guess + trust * (found.mean - guess), found.margin * std::sqrt(trust)};
}

Estimate Race::match_gap(const Runner& one, const Runner& other) const {
  // In steps of about what a point is worth, since a range allows for a step not yet met.
  const double step = match_odds_.value().worth_of_a_point();
  const Estimate found = average(std::min(one.deals(), other.deals()), [&](std::size_t deal) {
    return (one.match_chance[deal] - other.match_chance[deal]) / step;
  });
  return {found.mean * step, found.margin * step};
}

ideas::Evidence Race::evidence(const Runner& best, const Runner& other) const {
  ideas::Evidence found{best.entrant.move, other.entrant.move,
                        best.entrant.later - other.entrant.later};
  const std::size_t deals = std::min(best.fates.size(), other.fates.size());
  found.trials.reserve(deals);
  for (std::size_t deal = 0; deal < deals; ++deal) {
    found.trials.push_back({deals_[deal].weight, best.points[deal] - other.points[deal],
                            best.fates[deal], other.fates[deal]});
  }
  return found;
}

}  // namespace tric::ai
