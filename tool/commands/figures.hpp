#pragma once

#include <string>

#include "tool/words/figure.hpp"

namespace tric {

// A figure() for a loss, which is never rounded up into a worse verdict.
std::string loss_figure(const Voice& voice, double loss);

}  // namespace tric
