#pragma once

#include <cstdint>
#include <utility>

#include "engine/text/error.hpp"

namespace tric {

// Another window or command has changed or deleted the match since it was loaded. Nothing was
// written: load it again, or store the version in memory as a new match.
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
    gone,
    other
  };

  StorageFault(Cause cause, Text text) : Error(std::move(text)), cause_(cause) {}
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

// The file has been deleted, moved or replaced since it was opened. Nothing was written to the file
// that now has its name: Database::reopen() opens that one, or makes it.
class DatabaseGone : public StorageFault {
 public:
  explicit DatabaseGone(Text text) : StorageFault(Cause::gone, std::move(text)) {}
};

}  // namespace tric
