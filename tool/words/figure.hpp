#pragma once

#include <string>

#include "engine/text/voice.hpp"

namespace tric {

// Two decimals, with the language's decimal mark: a Text's one is too few to compare players.
std::string figure(const Voice& voice, double value, bool with_plus = false);

}  // namespace tric
