#pragma once

#include <optional>
#include <vector>

#include "engine/ai/player.hpp"
#include "engine/ai/policy/policy.hpp"

namespace tric {

// What the policy makes of a move. Of equal cards it takes only the lowest, and it calls by a rule
// of thumb: those others have no score.
struct PolicyScore {
  Move move;
  std::optional<double> score;  // beside its favourite's; 1 less is e times less likely
  double chance = 0;            // of making the move, where it chooses by chance
};

// For the seat to move, and a legal move.
PolicyScore policy_score(const ai::Model& model, const ai::ImaginedRound& table, const Move& move);
// Each call, one card of each run or the likeliest discards: its favourite first, then by chance.
std::vector<PolicyScore> policy_scores(const ai::Model& model, const ai::ImaginedRound& table);
// Throws Error if it is not this seat's turn.
std::vector<PolicyScore> policy_scores(const PlayerView& view);

// The expert's policy, with no search. It moves as the expert imagines itself to in a play-out.
class PolicyPlayer final : public Player {
 public:
  Decision decide(const PlayerView& view, const Thinking& thinking) override;
};

}  // namespace tric
