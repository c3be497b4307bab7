#include "tool/session/set_deals.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "tool/resources/resources.hpp"

namespace tric {
namespace {

constexpr int passes_a_level = 3;

std::string deal_prefix(const SetDeal& deal) { return "deal/" + deal.id + "/"; }

}  // namespace

const std::vector<SetDeal>& built_in_deals() {
  static const std::vector<SetDeal> deals =
      read_set_deals(resource("deals/built-in.358"), "built-in.358");
  return deals;
}

const SetDeal* deal_named(std::string_view id) {
  const auto found = std::ranges::find(built_in_deals(), id, &SetDeal::id);
  return found == built_in_deals().end() ? nullptr : &*found;
}

std::string attempt_key(const SetDeal& deal, std::size_t decision) {
  return deal_prefix(deal) + std::to_string(decision + 1);
}

DealProgress progress_at(const SetDeal& deal, std::span<const Attempt> attempts) {
  const std::string prefix = deal_prefix(deal);
  DealProgress progress;
  std::size_t met = 0;  // in this run
  int right = 0;
  for (const Attempt& attempt : attempts) {
    if (!attempt.puzzle.starts_with(prefix)) continue;
    if (attempt.puzzle == attempt_key(deal, 0)) met = right = 0;
    if (attempt.puzzle != attempt_key(deal, met)) continue;
    if (met == progress.first.size()) progress.first.push_back(attempt.solved);
    right += attempt.solved ? 1 : 0;
    if (++met < deal.keys.size()) continue;
    ++progress.runs;
    progress.best = std::max(progress.best, right);
  }
  progress.passed = progress.best == std::ssize(deal.keys);
  return progress;
}

const SetDeal* next_deal(std::span<const Attempt> attempts) {
  const std::vector<SetDeal>& deals = built_in_deals();
  std::vector<DealProgress> made;
  std::array<int, deal_levels + 1> clean{};
  std::array<int, deal_levels + 1> fresh{};
  for (const SetDeal& deal : deals) {
    const DealProgress& progress = made.emplace_back(progress_at(deal, attempts));
    const auto level = static_cast<std::size_t>(deal.level);
    clean[level] += std::ranges::count(progress.first, true) == std::ssize(deal.keys) ? 1 : 0;
    fresh[level] += progress.runs == 0 ? 1 : 0;
  }
  std::size_t reached = 1;
  while (reached < deal_levels && (clean[reached] >= passes_a_level || fresh[reached] == 0))
    ++reached;
  const auto lateness = [&](const SetDeal& deal) {
    const DealProgress& progress = made[static_cast<std::size_t>(&deal - deals.data())];
    return std::tuple(progress.passed, progress.runs,
                      std::abs(deal.level - static_cast<int>(reached)));
  };
  return deals.empty() ? nullptr : &*std::ranges::min_element(deals, {}, lateness);
}

}  // namespace tric
