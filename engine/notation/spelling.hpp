#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/text.hpp"

namespace tric {

// Whether `word`, in any letter case, is `right` or a likely slip for it.
bool is_near(std::string_view word, std::string_view right);
// The choice of which `word` is the likeliest slip.
std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> choices);
// "did you mean ...?" if one choice is near, or else the list of choices.
Text advice(std::string_view word, std::span<const std::string_view> choices);
// A user's word as an error message may show it: short, and with no control characters.
std::string excerpt(std::string_view word);
std::string lower_case(std::string_view text);

// The keyword of each of `values`.
template <typename Values>
std::vector<std::string_view> keywords_of(const Values& values) {
  std::vector<std::string_view> words;
  words.reserve(values.size());
  for (const auto value : values) words.push_back(keyword(value));
  return words;
}

}  // namespace tric
