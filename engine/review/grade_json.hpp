#pragma once

#include "engine/game/review.hpp"
#include "engine/notation/json_support.hpp"
#include "engine/text/voice.hpp"

namespace tric {

// One of the `decisions` of `review --json`.
Json grade_json(const Grade& grade, const Voice& voice);

}  // namespace tric
