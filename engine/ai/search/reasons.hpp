#pragma once

#include "engine/ai/search/race.hpp"
#include "engine/ideas/explanation.hpp"

namespace tric::ai {

// The unseen cards that each opponent may hold.
PerSeat<CardSet> possible_cards(const Knowledge& known);

// Why `best` is ahead of `other`, from the deals on which the race tried both.
Explanation reason_between(const Race& race, const PlayerView& view, const Runner& best,
                           const Runner& other);

// Why the leader leads: against a runner that would be an error, if any would.
Explanation reason_for_leader(const Race& race, const PlayerView& view);

}  // namespace tric::ai
