#pragma once

#include "engine/notation/json_support.hpp"
#include "tool/bots/audit_figures.hpp"

namespace tric {

inline Json score_json(const BeliefScore& score) {
  return {{"cards", score.cards},
          {"bot", four_decimals(score.mean(&BeliefScore::bot))},
          {"rules", four_decimals(score.mean(&BeliefScore::rules))},
          {"expert", four_decimals(score.mean(&BeliefScore::expert))}};
}

inline Json tally_json(const BeliefTally& tally) {
  if (tally.decisions == 0) return nullptr;
  Json json{{"decisions", tally.decisions}, {"impossible", tally.impossible}};
  json.update(score_json(tally.score));
  return json;
}

}  // namespace tric
