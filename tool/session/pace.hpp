#pragma once

#include "tool/session/settings.hpp"

namespace tric {

// The seconds for which a computer's card is shown before the next.
inline double pace_of(const Settings& settings) {
  return settings[Setting::pace] == "quick" ? 0.15 : 0.7;
}

}  // namespace tric
