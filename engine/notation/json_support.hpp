#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "engine/cards/seat.hpp"

// For all that reads or writes JSON. No installed header includes the JSON library.
namespace tric {

using Json = nlohmann::ordered_json;

// Throws Error for text that is not JSON, or that is too large or too deeply nested.
nlohmann::json parse_json(std::string_view text);
// One line, with no control character. What is not UTF-8, as in a file's name, becomes U+FFFD.
std::string dumped(const Json& value);

inline double rounded(double value, int decimals) {
  const double scale = std::pow(10.0, decimals);
  return std::round(value * scale) / scale + 0.0;
}
// Four decimals are finer than any sampled figure, and print short.
inline double four_decimals(double value) { return rounded(value, 4); }

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <typename Enum>
Json keyword_or_null(std::optional<Enum> value) {
  return value ? Json(keyword(*value)) : Json();
}

template <typename Enum, typename All>
Json keyword_list(EnumSet<Enum> set, const All& all) {
  Json list = Json::array();
  for (const Enum value : all) {
    if (set.contains(value)) list.push_back(keyword(value));
  }
  return list;
}

template <typename Value>
void to_json(Json& json, const PerSeat<Value>& values) {
  for (const Seat seat : all_seats) json[keyword(seat)] = values[seat];
}

}  // namespace tric
