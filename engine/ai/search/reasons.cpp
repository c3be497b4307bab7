#include "engine/ai/search/reasons.hpp"

#include "engine/ideas/claim.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/ideas/telling.hpp"

namespace tric::ai {
namespace {

// The runner-up, unless that would be no error. Of those further back, most have met few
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

Explanation for_the_match(const Race& race, const Runner& chosen, const Runner& other) {
  const Move& move = chosen.entrant.move;
  const Move& rival = other.entrant.move;
  const Text reason =
      msg("This is played for the match, not for points: the chance of winning it is {0} after "
          "{1}, against {2} after {3}.",
          Percent{race.match_chance(chosen)}, ideas::mention(move, rival),
          Percent{race.match_chance(other)}, ideas::mention(rival, move));
  return {.best = move, .move = rival, .reason = reason, .plain_reason = reason};
}

}  // namespace

Explanation reason_between(const Race& race, const Runner& best, const Runner& other) {
  return ideas::tell(race.view(), race.evidence(best, other));
}

Explanation reason_for(const Race& race, const Choice& choice) {
  const Runner& best = *choice.order.front();
  if (choice.order.size() == 1) return ideas::without_rival(race.view(), best.entrant.move);
  const Runner& second = *choice.order[1];
  if (choice.ground == Ground::match) return for_the_match(race, best, second);
  Explanation told = reason_between(race, best, rival_in(race, choice.order));
  if (told.move != second.entrant.move) {
    ideas::add_level(told, second.entrant.move, race.gap(best, second));
  }
  if (choice.ground == Ground::points) return told;
  const Text move = ideas::mention(best.entrant.move, second.entrant.move);
  told.reason = joined({told.reason, choice.ground == Ground::habit
                                         ? msg("The rules of thumb decide for {0}.", move)
                                         : msg("Experience decides for {0}.", move)});
  return told;
}

}  // namespace tric::ai
