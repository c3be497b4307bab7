#pragma once

#include <cstdint>
#include <utility>

#include "engine/text/error.hpp"

namespace tric {

// Another window or command has changed or deleted what was to be added to. Nothing was written.
class Conflict : public Error {
 public:
  using Error::Error;
};

// The database can't be used as asked. Nothing was written.
class StorageFault : public Error {
 public:
  enum class Cause : std::uint8_t {
    disk_full,
    read_only,
    damaged,
    foreign,
    newer,
    busy,
    gone,  // deleted, moved or replaced: open whatever has its name now
    other
  };

  StorageFault(Cause cause, Text text) : Error(std::move(text)), cause_(cause) {}
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

}  // namespace tric
