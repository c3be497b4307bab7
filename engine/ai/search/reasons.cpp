#include "engine/ai/search/reasons.hpp"

#include <algorithm>

#include "engine/ideas/loss.hpp"
#include "engine/ideas/telling.hpp"

namespace tric::ai {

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
  const auto rival = std::find_if(order.begin() + 1, order.end(), [&](const Runner* runner) {
    const Estimate gap = race.gap(best, *runner);
    return is_error(gap.mean, gap.margin);
  });
  const Runner& second = *order[1];
  Explanation told = reason_between(race, view, best, rival == order.end() ? second : **rival);
  if (told.move != second.entrant.move) {
    ideas::add_level(told, second.entrant.move, race.gap(best, second));
  }
  return told;
}

}  // namespace tric::ai
