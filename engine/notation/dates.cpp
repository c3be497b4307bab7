#include "engine/notation/dates.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <ctime>

#include "engine/notation/spelling.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

constexpr int earliest_year = 1900;
constexpr int latest_year = 2999;

// Where time_t has 32 bits, as in a browser, the C library knows only 1902 to 2037.
std::chrono::year_month_day day_of(const std::tm& fields) {
  return std::chrono::year(1900 + fields.tm_year) / (fields.tm_mon + 1) / fields.tm_mday;
}

std::int64_t seconds_in_utc(const std::tm& fields) {
  const std::chrono::sys_seconds midnight = std::chrono::sys_days(day_of(fields));
  return midnight.time_since_epoch().count() + (fields.tm_hour * 60 + fields.tm_min) * 60 +
         fields.tm_sec;
}

std::int64_t local_offset(std::tm fields) {
  fields.tm_year = std::clamp(fields.tm_year, 1902 - 1900, 2037 - 1900);
  fields.tm_isdst = -1;
  const std::int64_t in_utc = seconds_in_utc(fields);
  return in_utc - std::mktime(&fields);
}

std::tm calendar_of(std::int64_t seconds) {
  const std::chrono::sys_seconds time{std::chrono::seconds(seconds)};
  const auto midnight = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day day(midnight);
  const auto of_day = static_cast<int>((time - midnight).count());
  return {.tm_sec = of_day % 60,
          .tm_min = of_day / 60 % 60,
          .tm_hour = of_day / 3600,
          .tm_mday = static_cast<int>(static_cast<unsigned>(day.day())),
          .tm_mon = static_cast<int>(static_cast<unsigned>(day.month())) - 1,
          .tm_year = static_cast<int>(day.year()) - 1900};
}

// Reads the fields of `format` off the front of `text`, as strptime does.
bool take_fields(const char*& text, const char* format, std::tm& fields) {
  std::tm read = fields;
  const char* end = strptime(text, format, &read);
  if (end == nullptr) return false;
  text = end;
  fields = read;
  return true;
}

std::optional<std::int64_t> seconds_at_time(const char* text, std::tm fields) {
  if (!take_fields(text, "t%H:%M", fields) && !take_fields(text, " %H:%M", fields)) return {};
  if (take_fields(text, ":%S", fields) && *text == '.')
    text += std::strspn(text + 1, "0123456789") + 1;
  const std::string zone = squeezed(text);
  if (zone == "z" || zone == "utc" || zone == "gmt") return seconds_in_utc(fields);
  if (*text == '\0') return seconds_in_utc(fields) - local_offset(fields);
  if (!take_fields(text, " %z", fields) || *text != '\0') return {};
  return seconds_in_utc(fields) - fields.tm_gmtoff;
}

}  // namespace

std::optional<Date> find_date(std::string_view text) {
  const std::string plain = folded(only_words(text));
  const char* rest = plain.c_str();
  std::tm fields{};
  if (!take_fields(rest, "%Y-%m-%d", fields) && !take_fields(rest, "%Y/%m/%d", fields) &&
      !take_fields(rest, "%Y.%m.%d", fields)) {
    return std::nullopt;
  }
  if (!day_of(fields).ok()) return std::nullopt;  // such as 30 February
  Date date{seconds_in_utc(fields), true};
  if (*rest != '\0') {
    const std::optional<std::int64_t> seconds = seconds_at_time(rest, fields);
    if (!seconds) return std::nullopt;
    date = {*seconds, false};
  }
  const int year = 1900 + calendar_of(date.seconds).tm_year;
  return year >= earliest_year && year <= latest_year ? std::optional(date) : std::nullopt;
}

Date parse_date(std::string_view text) {
  if (const auto date = find_date(text)) return *date;
  throw Error(
      msg("\"{0}\" is not a date; write the year, the month and the day, as in 2026-03-01 "
          "or 2026-03-01T19:30:00Z",
          excerpt(only_words(text))));
}

std::string to_string(const Date& date) {
  const std::tm fields = calendar_of(date.seconds);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(),
                                     date.day_only ? "%Y-%m-%d" : "%Y-%m-%dT%H:%M:%SZ", &fields)};
}

}  // namespace tric
