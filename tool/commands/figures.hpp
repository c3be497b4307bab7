#pragma once

#include <string>

#include "engine/text/voice.hpp"

namespace tric {

// Two decimals, with the language's decimal mark: a Text's one is too few to compare players.
std::string figure(const Voice& voice, double value, bool with_plus = false);
// The same for a loss, which is never rounded up into a worse verdict.
std::string loss_figure(const Voice& voice, double loss);

}  // namespace tric
