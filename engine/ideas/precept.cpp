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
  for (const std::size_t place : places) top = std::max(top, merit(moves[place]));
  std::erase_if(places, [&](std::size_t place) { return merit(moves[place]) < top; });
}

}  // namespace tric
