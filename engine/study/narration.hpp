#pragma once

#include <optional>

#include "engine/game/match.hpp"

namespace tric {

// The seat whose secrets a text must keep: it says only what that seat may know. None: all hands.
using SeenAs = std::optional<Seat>;

constexpr bool sees_hand(SeenAs seen_as, Seat seat) { return !seen_as || *seen_as == seat; }

// One line on a legal `step` made in `before`: "East has no hearts and must trump: ...".
Text narrate(const Match& before, const Step& step, SeenAs seen_as = {});

// A short line on one exchange of a Round: "Siân gave 3♣ to Gwen and got K♣".
Text describe(const Exchange& exchange, SeenAs seen_as = {});

// Who has won a match that is over, or how a position ended.
Text outcome(const Match& match);

}  // namespace tric
