#pragma once

#include <cstdint>

#include "engine/game/player_view.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/session/settings.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// How much of the cards out a learner has the aid show.
enum class AidShown : std::uint8_t { cards, counts, nothing };
AidShown aid_shown(const Settings& settings);  // for the present learner
// To the next of those, and from the last back to the first.
void fade_aid(Settings& settings);

// What a careful player would have counted by now: the cards out in each suit, trumps first, and
// who has shown a void. Where room is short, the suits stand side by side.
void draw_counting_aid(ui::Flow& flow, const PlayerView& view);
// The same, as far as the learner still wants it, with a link that fades it.
void draw_counting_aid(ui::Flow& flow, const PlayerView& view, ReadOnly<Settings> settings);

}  // namespace tric
