#pragma once

#include <string>
#include <string_view>

#include "engine/game/decision.hpp"
#include "engine/game/player_view.hpp"
#include "engine/game/record.hpp"
#include "engine/text/voice.hpp"

// Each form is one line of JSON, with no line feed and no control character.
namespace tric {

// What `show --json` prints: the table after `count` steps of the main line, with every card known.
std::string table_to_json(const Record& record, int count);

std::string view_to_json(const PartView& part);
inline std::string view_to_json(const PlayerView& view) { return view_to_json(PartView{view}); }
// Throws Error, naming the key, for a view that is malformed or contradicts itself.
PlayerView view_from_json(std::string_view text);

// `move`, `why` in the words of `voice`, and `idea`, `values` and `ranges` where it has them.
std::string reply_to_json(const Decision& decision, const Voice& voice = {});
// Fills in the move, why, idea, candidates and seed. Throws Error unless `view` allows the move.
Decision reply_from_json(std::string_view text, const PlayerView& view);

}  // namespace tric
