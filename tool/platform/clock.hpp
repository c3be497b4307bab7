#pragma once

#include <chrono>
#include <cstdint>

namespace tric {

// Seconds since 1970 began, in UTC.
std::int64_t wall_time();
// Puts that so far ahead of the system's clock, so that days can be made to pass.
void set_clock_ahead(std::chrono::seconds ahead);

using Day = std::chrono::local_days;
// The date on the user's own calendar.
Day day_of(std::int64_t time);

}  // namespace tric
