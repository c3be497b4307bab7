#pragma once

#include "engine/ai/belief_check.hpp"
#include "engine/notation/json_support.hpp"

namespace tric {

inline Json score_json(const BeliefScore& score) {
  return {{"cards", score.cards},
          {"bot", four_decimals(score.mean(&BeliefScore::bot))},
          {"rules", four_decimals(score.mean(&BeliefScore::rules))},
          {"expert", four_decimals(score.mean(&BeliefScore::expert))}};
}

}  // namespace tric
