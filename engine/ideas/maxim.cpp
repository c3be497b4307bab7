#include "engine/ideas/maxim.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ideas/call_count.hpp"

namespace tric {
namespace {

struct MaximFigures {
  std::string_view keyword;
  int worth;                                        // in thousandths of a point
  std::array<int, trial_ground_count> reliability;  // per cent; 0 where it seldom spoke
};

#include "engine/ideas/maxim_figures.inc"

// Null for a maxim that has yet to be measured.
const MaximFigures* figures_of(const Maxim& maxim) {
  const auto found = std::ranges::find(maxim_figures, maxim.keyword, &MaximFigures::keyword);
  return found == std::end(maxim_figures) ? nullptr : &*found;
}

}  // namespace

const Maxim* maxim_named(std::string_view keyword) {
  const auto found = std::ranges::find(all_maxims(), keyword, &Maxim::keyword);
  return found == all_maxims().end() ? nullptr : &*found;
}

std::span<const Maxim* const> maxims_for(Occasion occasion) {
  static const auto lists = [] {
    std::array<std::vector<const Maxim*>, all_occasions.size()> by_occasion;
    for (const Maxim& maxim : all_maxims()) {
      by_occasion[static_cast<std::size_t>(maxim.precept.occasion)].push_back(&maxim);
    }
    return by_occasion;
  }();
  return lists[static_cast<std::size_t>(occasion)];
}

std::span<const Idea> taught_ideas() {
  static const std::vector<Idea> ideas = [] {
    std::vector<Idea> taught(all_ideas().begin(), all_ideas().end());
    std::erase_if(taught, [](Idea idea) {
      return std::ranges::count(all_maxims(), idea, &Maxim::idea) == 0;
    });
    return taught;
  }();
  return ideas;
}

std::vector<std::size_t> trial_grounds(const RuleSet& rules) {
  if (const std::optional<Game> game = game_of(rules)) return {static_cast<std::size_t>(*game)};
  std::vector<std::size_t> grounds;
  for (const HouseRule rule : all_house_rules) {
    if (rules.contains(rule)) grounds.push_back(all_games.size() + static_cast<std::size_t>(rule));
  }
  if (rules.quotas != standard_quotas) grounds.push_back(trial_ground_count - 1);
  return grounds;
}

std::optional<double> reliability(const Maxim& maxim, const RuleSet& rules) {
  const MaximFigures* figures = figures_of(maxim);
  if (figures == nullptr) return std::nullopt;
  int lowest = 100;
  for (const std::size_t ground : trial_grounds(rules)) {
    lowest = std::min(lowest, figures->reliability[ground]);
  }
  const double share = lowest / 100.0;
  return share >= least_reliability ? std::optional(share) : std::nullopt;
}

double worth(const Maxim& maxim) {
  const MaximFigures* figures = figures_of(maxim);
  return figures == nullptr ? 0 : figures->worth / 1000.0;
}

Text how_often(double reliability) {
  if (reliability > 0.975) return msg("Almost always right.");
  const int of = reliability > 0.925 ? 20 : reliability > 0.775 ? 10 : 4;
  return msg("Right {0} times in {1}.", std::lround(reliability * of), of);
}

double ordinary_points(Contract contract) {
  return ordinary_hundredths[kind_of_call(contract)] / 100.0;
}

std::vector<Preference> preferences(const PlayerView& view, std::span<const Move> moves) {
  const Situation now(view);
  const std::vector<Facts> facts = now.facts_of(moves);
  std::vector<Preference> found;
  for (const Maxim* maxim : maxims_for(now.occasion)) {
    if (!reliability(*maxim, view.rules)) continue;
    for (std::size_t one = 0; one < moves.size(); ++one) {
      for (std::size_t other = 0; other < moves.size(); ++other) {
        if (maxim->precept.merit(facts[one]) > maxim->precept.merit(facts[other])) {
          found.push_back({maxim, moves[one], moves[other]});
        }
      }
    }
  }
  return found;
}

}  // namespace tric
