#include "engine/ai/search/reasons.hpp"

#include "engine/ideas/claim.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/ideas/telling.hpp"

namespace tric::ai {
namespace {

// The runner-up, unless that would be no error. Of those further back, most were dropped after few
// deals, so the first whose loss holds on both halves of them has the most to tell.
const Runner& rival_in(const Race& race, const std::vector<const Runner*>& order) {
  const Runner& best = *order.front();
  const Runner* first_error = nullptr;
  for (std::size_t place = 1; place < order.size(); ++place) {
    const Runner& runner = *order[place];
    const Estimate gap = race.gap(best, runner);
    if (!is_error(gap.mean, gap.margin)) continue;
    if (place == 1 || ideas::is_confirmed(race.evidence(best, runner))) return runner;
    if (first_error == nullptr) first_error = &runner;
  }
  return first_error != nullptr ? *first_error : *order[1];
}

}  // namespace

PerSeat<CardSet> possible_cards(const Knowledge& known) {
  PerSeat<CardSet> cards;
  for (std::size_t place = 0; place < aside; ++place) {
    if (known.room[place] > 0) cards[known.opponent(place)] = known.unseen - known.barred[place];
  }
  return cards;
}

Explanation reason_between(const Race& race, const PlayerView& view, const Runner& best,
                           const Runner& other) {
  return ideas::tell(view, possible_cards(race.knowledge()), race.evidence(best, other));
}

Explanation reason_for_leader(const Race& race, const PlayerView& view) {
  const std::vector<const Runner*> order = race.standings();
  const Runner& best = *order.front();
  if (order.size() == 1) return ideas::without_rival(view, best.entrant.move);
  const Runner& second = *order[1];
  Explanation told = reason_between(race, view, best, rival_in(race, order));
  if (told.move != second.entrant.move) {
    ideas::add_level(told, second.entrant.move, race.gap(best, second));
  }
  return told;
}

}  // namespace tric::ai
