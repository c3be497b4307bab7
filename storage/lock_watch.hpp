#pragma once

#include <functional>
#include <stop_token>

namespace tric {

// What happens while a call waits for another program's lock on the database.
struct LockWatch {
  // Called on the waiting thread: with true once the wait is long enough to be noticed, and with
  // false when it ends. It must not throw, or use the database.
  std::function<void(bool waiting)> report;
  // After a stop, a call waits no more than a second for a lock.
  std::stop_token stop;
};

}  // namespace tric
