#pragma once

#include <string>
#include <string_view>

#include "engine/game/decision.hpp"

// Compact JSON for storage. A Text keeps its pattern and values, so each later reader gets it in
// their own language. Figures keep four decimals. Unpacking throws Error for damaged data.
namespace tric {

std::string pack(const Text& text);
Text unpack_text(std::string_view packed);

std::string pack(const Decision& decision);
Decision unpack_decision(std::string_view packed);

}  // namespace tric
