#include "tool/platform/clock.hpp"

#include <atomic>
#include <ctime>

namespace tric {
namespace {

std::atomic<std::int64_t> seconds_ahead = 0;

}  // namespace

std::int64_t wall_time() { return std::time(nullptr) + seconds_ahead; }

void set_clock_ahead(std::chrono::seconds ahead) { seconds_ahead = ahead.count(); }

Day day_of(std::int64_t time) {
  const auto moment = static_cast<std::time_t>(time);
  std::tm local{};
  localtime_r(&moment, &local);
  return std::chrono::floor<std::chrono::days>(
      std::chrono::local_seconds(std::chrono::seconds(time + local.tm_gmtoff)));
}

}  // namespace tric
