#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/ai/policy/imagined_round.hpp"
#include "engine/ai/policy/model.hpp"
#include "engine/ai/policy/noise.hpp"
#include "engine/ai/policy/thumb.hpp"

// The fitted policy: a quick guess at the best choice, from what the seat to move knows.
namespace tric::ai {

// The policy is several times quicker for so many rounds at once. It is the same on every
// processor, as a search's course depends on it.
inline constexpr std::size_t batch_size = 32;

// Sixteen cards for either of two receivers, or stop.
inline constexpr std::size_t max_choices = 2 * hand_size + 1;

// One choice for each run of equal cards.
struct Choices {
  std::array<Pick, max_choices> items;
  std::size_t size = 0;

  std::span<const Pick> all() const { return {items.data(), size}; }
};

// How well a player is supposed to follow the policy.
struct Fidelity {
  int sharpness = 100;  // in hundredths: scores are multiplied by it
  double slips = 0;     // the share of choices made at random
};

using Chances = std::array<double, max_choices>;

// What the seat to play would notice, if it went by the rules of thumb.
Glance glance_at(const ImaginedRound& table);
// The table must be in the exchange, the return, the discard or the play.
Choices weigh(const Model& model, const ImaginedRound& table);
// The same for many, under one set of rules: all before the play, or all with as many cards left.
void weigh(const Model& model, std::span<const ImaginedRound* const> tables,
           std::span<Choices> found);
std::vector<Choices> weigh(const Model& model, std::span<const ImaginedRound> tables);
Pick top_choice(const ImaginedRound& table, const Choices& choices, const Noise& noise);
// The top choice, or a call that is made on all 16 cards, which it makes by rule of thumb.
Pick choose(const Model& model, const ImaginedRound& table, const Noise& noise);
Chances chances_of(const Choices& choices, Fidelity fidelity);

}  // namespace tric::ai
