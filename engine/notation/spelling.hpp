#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/text/text.hpp"

namespace tric {

// The one choice of which `word` is probably a slip, in any letter case.
std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> choices);
// "did you mean ...?" if one choice is near, or else the list of choices.
Text advice(std::string_view word, std::span<const std::string_view> choices);
// A user's word as an error message may show it: short, and with no control characters.
std::string excerpt(std::string_view word);
std::string lower_case(std::string_view ascii);

}  // namespace tric
