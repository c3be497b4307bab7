#pragma once

#include <cstdint>

#include "engine/game/record.hpp"

namespace tric::tables {

// A hash of the set-up, the players and the main line's first `steps` steps. It is stored, so a
// change to it needs a migration.
std::int64_t fingerprint(const Record& record, int steps);

}  // namespace tric::tables
