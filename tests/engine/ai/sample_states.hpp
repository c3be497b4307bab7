#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "engine/game/match.hpp"
#include "engine/game/player_view.hpp"

namespace tric::test {

// Hearts are trumps. The top trump draws the last one, and then both aces are safe.
inline constexpr const char* one_trump_unseen = R"(position
contract hearts
taken south 6 west 4 east 3
hand south AH AS AD
hand west 2H 3D 4D
hand east 5S 6D 7D
)";

// Calls `visit` before every move of a random three-round match.
void each_random_state(std::uint64_t seed, RuleSet rules,
                       const std::function<void(const Match&)>& visit);
// The end of a record, as the seat whose turn it is sees it.
PlayerView view_after(std::string_view record);
// The record of a round 2, in which South calls and is up by 3 on West.
std::string second_round(std::string_view moves = {});

}  // namespace tric::test
