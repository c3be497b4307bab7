#include "engine/ai/search/search.hpp"

#include <chrono>

#include "engine/ai/search/reasons.hpp"
#include "engine/ideas/maxim.hpp"

namespace tric::ai {
namespace {

constexpr std::int64_t work_per_effort = 5000;
// Raise it with any change to the figures that a seed and an effort give.
constexpr std::uint64_t search_revision = 3;

}  // namespace

std::uint32_t version_with(const Model& model) {
  return static_cast<std::uint32_t>(mix_seed(model.mark, search_revision)) | 1U;
}

void run_to(Race& race, int effort) {
  while (!race.finished() && race.work() < effort * work_per_effort) race.advance();
}

Decision search(const Model& model, const PlayerView& view, const RaceRules& rules, Budget budget,
                const std::string& player, const Thinking& thinking) {
  using Clock = std::chrono::steady_clock;
  // A little time is left for the last unit of effort, and for the explanation.
  const auto deadline = Clock::now() + std::chrono::microseconds(budget.ms.value_or(0)) * 970;
  Race race(model, view, rules);
  const auto decision_at = [&](int effort) {
    const Choice choice = choice_of(race);
    const Explanation told = reason_for(race, choice);
    return Decision{.move = choice.order.front()->entrant.move,
                    .why = told.why(),
                    .idea = told.idea,
                    .maxim = std::string(told.maxim != nullptr ? told.maxim->keyword : ""),
                    .candidates = candidates_of(race, choice),
                    .player = player,
                    .version = version_with(model),
                    .seed = view.seed,
                    .effort = effort,
                    .deals = static_cast<int>(race.deal_count())};
  };
  int next_report = 30;
  for (int effort = 1;; ++effort) {
    run_to(race, effort);
    if (race.finished() || effort >= budget.effort || thinking.stop.stop_requested() ||
        (budget.ms && Clock::now() >= deadline)) {
      return decision_at(effort);
    }
    if (thinking.progress && effort >= next_report) {
      next_report += 70 + effort / 8;
      thinking.progress(decision_at(effort));
    }
  }
}

}  // namespace tric::ai
