#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/game/decision.hpp"

// Compact JSON for storage. A Text keeps its pattern and values, so each later reader gets it in
// their own language. Figures keep four decimals. Unpacking throws Error for damaged data.
namespace tric {

// Gives what is to be written in place of a text's pattern and its plural.
using Shorthand = std::function<std::string(const Text&)>;

std::string pack(const Text& text, const Shorthand& shorthand = {});
Text unpack_text(std::string_view packed);

std::string pack(const Decision& decision, const Shorthand& shorthand = {});
Decision unpack_decision(std::string_view packed);

}  // namespace tric
