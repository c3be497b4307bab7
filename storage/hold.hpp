#pragma once

#include <cstdint>
#include <string>

namespace tric {

// 128 random bits, as text.
std::string fresh_key();
// Revisions follow the clock, so that an earlier copy of the database is known by its lower ones.
std::int64_t revision_after(std::int64_t revision);

// Which stored thing a value is, and which state of it.
struct Hold {
  std::int64_t id = 0;            // 0 until it is first stored
  std::string key = fresh_key();  // the same in every database that has the thing
  std::int64_t revision = 0;      // 0 with an id: some state that has been merged into a later one
  bool deleted = false;

  bool operator==(const Hold&) const = default;
};

}  // namespace tric
