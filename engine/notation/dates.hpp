#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/game/record.hpp"

namespace tric {

// The year comes first: "2026-03-01", "2026-03-01T19:30:00Z", "2026/03/01 19:30 +01:00". A time
// with no zone is local.
std::optional<Date> find_date(std::string_view text);
Date parse_date(std::string_view text);   // throws Error
std::string to_string(const Date& date);  // in the first or the second of those forms

}  // namespace tric
