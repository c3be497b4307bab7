#pragma once

#include <optional>
#include <stop_token>

#include "engine/game/player_view.hpp"
#include "engine/game/record.hpp"
#include "engine/ideas/explanation.hpp"

namespace tric {

// A record of the view's round on an imagined deal that fits all that the seat knows. Its main line
// goes on with the explanation's `move`, and its one branch with `best`, both to the round's end,
// and the branch scores more. The branch's `fork` is the step of the decision.
//
// There is none before the play, on a stop, or if `best` does better on none of several hundred
// deals. A view forgets which six cards the seat saw first; `first_six` may tell.
std::optional<Record> example_of(const PlayerView& view, const Explanation& explanation,
                                 const std::stop_token& stop = {}, CardSet first_six = {});

}  // namespace tric
