#pragma once

#include <optional>

#include "engine/game/match.hpp"
#include "engine/game/viewer.hpp"

namespace tric {

// One line on a legal `step` made in `before`: "East has no hearts and must trump: ...".
Text narrate(const Match& before, const Step& step, SeenAs seen_as = {});

// A short line on one exchange of a Round: "Siân gave 3♣ to Gwen and got K♣".
Text describe(const Exchange& exchange, SeenAs seen_as = {});

// Who has won a match that is over, or how a position ended.
Text outcome(const Match& match);

}  // namespace tric
