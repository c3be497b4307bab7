#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

// Private to this folder: no public header includes the JSON library.
namespace tric {

// Throws Error for text that is not JSON, or that is too large or too deeply nested.
nlohmann::json parse_json(std::string_view text);

// Four decimals are finer than any sampled figure, and print short.
inline double four_decimals(double value) { return std::round(value * 10'000) / 10'000 + 0.0; }

}  // namespace tric
