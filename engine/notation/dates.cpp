#include "engine/notation/dates.hpp"

#include <array>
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

std::tm calendar_of(std::int64_t seconds) {
  const auto time = static_cast<std::time_t>(seconds);
  std::tm fields{};
  gmtime_r(&time, &fields);
  return fields;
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
  if (zone == "z" || zone == "utc" || zone == "gmt") return timegm(&fields);
  if (*text == '\0') {
    fields.tm_isdst = -1;
    return std::mktime(&fields);
  }
  if (!take_fields(text, " %z", fields) || *text != '\0') return {};
  const std::int64_t offset = fields.tm_gmtoff;  // timegm clears it
  return timegm(&fields) - offset;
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
  std::tm normal = fields;
  Date date{timegm(&normal), true};
  if (normal.tm_mday != fields.tm_mday) return std::nullopt;  // such as 30 February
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
