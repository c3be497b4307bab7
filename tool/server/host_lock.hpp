#pragma once

#include <filesystem>

namespace tric {

// While it lives, no other program can host from a database: two would deal to the same tables.
// The system lets go of it when a host is killed.
class HostLock {
 public:
  explicit HostLock(const std::filesystem::path& database);  // throws Error if it is taken
  HostLock(const HostLock&) = delete;
  HostLock& operator=(const HostLock&) = delete;
  ~HostLock();

 private:
  std::filesystem::path file_;
  int descriptor_ = -1;
};

}  // namespace tric
