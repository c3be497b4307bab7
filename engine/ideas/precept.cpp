#include "engine/ideas/precept.hpp"

#include <algorithm>
#include <climits>

namespace tric {

std::vector<Condition> Precept::unmet(const Facts& facts) const {
  std::vector<Condition> failed = conditions;
  std::erase_if(failed, [&](const Condition& condition) { return condition.is_met(facts); });
  return failed;
}

int Precept::merit(const Facts& facts) const {
  for (const Condition& condition : conditions) {
    if (!condition.is_met(facts)) return 0;
  }
  if (stance == Stance::avoid) return -1;
  return sorting ? 1 + sorting->of(facts[sorting->fact]) - Facts::none : 1;
}

void Precept::sift(std::vector<std::size_t>& places, const std::vector<Facts>& moves) const {
  int top = INT_MIN;
  std::size_t kept = 0;
  for (const std::size_t place : places) {
    const int own = merit(moves[place]);
    if (own > top) kept = 0;
    top = std::max(top, own);
    if (own == top) places[kept++] = place;
  }
  places.resize(kept);
}

}  // namespace tric
