#include "engine/fit/maxim_trial.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>
#include <utility>

#include "engine/ideas/call_count.hpp"

namespace tric::ai {
namespace {

// With less weight than this, nothing is known of a maxim.
constexpr double least_weight = 15;

double mean_loss(const Label& label, const std::vector<std::size_t>& places) {
  double sum = 0;
  for (const std::size_t place : places) sum += label.options[place].loss;
  return sum / static_cast<double>(places.size());
}

}  // namespace

void Showing::add(const Precept& precept, const std::vector<Facts>& facts,
                  const std::vector<std::size_t>& worse) {
  const int merit = precept.merit(facts.front());
  for (const std::size_t place : worse) {
    const int lead = merit - precept.merit(facts[place]);
    if (lead != 0) (lead > 0 ? right : wrong) += 1 / static_cast<double>(worse.size());
  }
}

void MaximTrial::add(const Label& label) {
  const Occasion occasion = Situation(label.view).occasion;
  const std::vector<Facts> facts = label.facts();
  const std::vector<std::size_t> worse = label.clearly_worse();
  const std::vector<std::size_t> grounds = trial_grounds(label.view.rules);
  for (const Maxim* maxim : maxims_for(occasion)) {
    tally_of(*maxim).by_grounds[grounds].add(maxim->precept, facts, worse);
  }
  if (!is_standard(label.view.rules)) return;
  add_worth(label, occasion, facts);
  if (occasion != Occasion::call) return;
  ++rounds_;
  add_first_call(label);
}

void MaximTrial::add_worth(const Label& label, Occasion occasion, const std::vector<Facts>& facts) {
  std::vector<std::size_t> open(facts.size());
  std::iota(open.begin(), open.end(), 0);
  for (const Maxim* maxim : maxims_for(occasion)) {
    const double before = mean_loss(label, open);
    maxim->precept.sift(open, facts);
    tally_of(*maxim).gain += label.stands_for() * (before - mean_loss(label, open));
  }
}

// Where neither the exchange nor a later call has a part in the value.
void MaximTrial::add_first_call(const Label& label) {
  if (label.view.round > 1 || later_calls(label.view) > 0) return;
  for (const Label::Option& option : label.options) {
    Mean& mean = ordinary_[kind_of_call(option.move.contract)];
    mean.sum += label.best_value - option.loss;
    ++mean.count;
  }
}

MaximTrial::Tally& MaximTrial::tally_of(const Maxim& maxim) {
  return tallies_[static_cast<std::size_t>(&maxim - all_maxims().data())];
}

const MaximTrial::Tally& MaximTrial::tally_of(const Maxim& maxim) const {
  return tallies_[static_cast<std::size_t>(&maxim - all_maxims().data())];
}

std::array<Showing, trial_ground_count> MaximTrial::showings(const Maxim& maxim) const {
  std::map<std::size_t, Showing> failed;
  for (;;) {
    std::array<Showing, trial_ground_count> sums;
    for (const auto& [grounds, shown] : tally_of(maxim).by_grounds) {
      if (std::ranges::any_of(grounds, [&](std::size_t each) { return failed.contains(each); }))
        continue;
      for (const std::size_t ground : grounds) {
        sums[ground].right += shown.right;
        sums[ground].wrong += shown.wrong;
      }
    }
    const auto trust = [](const Showing& shown) {
      return shown.weight() < least_weight ? 1 : shown.reliability();
    };
    const auto worst = std::ranges::min_element(sums, {}, trust);
    if (trust(*worst) < least_reliability) {
      failed[static_cast<std::size_t>(worst - sums.begin())] = *worst;
      continue;
    }
    for (const auto& [ground, shown] : failed) sums[ground] = shown;
    return sums;
  }
}

double MaximTrial::worth(const Maxim& maxim) const {
  return tally_of(maxim).gain / (seat_count * std::max(rounds_, 1));
}

std::string MaximTrial::figures() const {
  std::ostringstream text;
  text << "// Written by `maxims_bench figures`, from " << rounds_
       << " rounds of the standard game and more under other rules.\n"
          "constexpr MaximFigures maxim_figures[] = {\n";
  for (const Maxim& maxim : all_maxims()) {
    text << "    {\"" << maxim.keyword << "\", " << std::lround(1000 * worth(maxim)) << ", {";
    const char* comma = "";
    for (const Showing& shown : showings(maxim)) {
      text << std::exchange(comma, ",")
           << (shown.weight() < least_weight ? 0 : static_cast<int>(100 * shown.reliability()));
    }
    text << "}},\n";
  }
  text << "};\nconstexpr int ordinary_hundredths[] = {";
  for (const Mean& mean : ordinary_) {
    text << std::lround(100 * mean.sum / std::max(mean.count, 1)) << ',';
  }
  text << "};\n";
  return text.str();
}

}  // namespace tric::ai
