#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/ai/analysis.hpp"
#include "engine/ai/policy/policy.hpp"
#include "engine/ideas/evidence.hpp"

namespace tric::ai {

// A round for the policy to finish.
struct PlayOut {
  ImaginedRound table;  // afterwards it is over, and tells only the contract and the tricks
  Noise noise;
  std::optional<Move> move;                // the seat to move makes this first
  std::vector<LineStep>* steps = nullptr;  // if given, it is told every move
  ideas::Fates fates;                      // afterwards, of that seat's cards
};

// They must have the same rules, and be all before the play or else all have as many cards left.
void play_out(const Model& model, std::span<PlayOut> rounds);
// Many times slower for each than the above.
PlayOut play_out_one(const Model& model, PlayOut round);

}  // namespace tric::ai
