#include "engine/notation/spelling.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "engine/text/unicode.hpp"

namespace tric {
namespace {

constexpr std::size_t longest_word = 31;

// Letters added, dropped, changed or swapped with a neighbour.
std::size_t edits_between(std::string_view a, std::string_view b) {
  if (std::max(a.size(), b.size()) > longest_word) return longest_word;
  std::array<std::array<std::size_t, longest_word + 1>, longest_word + 1> cost;
  for (std::size_t i = 0; i <= a.size(); ++i) cost[i][0] = i;
  for (std::size_t j = 0; j <= b.size(); ++j) cost[0][j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    const auto code = static_cast<utf8proc_int32_t>(c == stray_byte ? U'\uFFFD' : c);
    append_character(lower, static_cast<char32_t>(utf8proc_tolower(code)));
  }
  return lower;
}

bool is_near(std::string_view word, std::string_view right) {
  const std::size_t allowed = std::min(word.size(), right.size()) <= 4 ? 1 : 2;
  if (word.size() > right.size() + allowed || right.size() > word.size() + allowed) return false;
  return edits_between(lower_case(word), right) <= allowed;
}

std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> choices) {
  const auto distance = [word](std::string_view choice) {
    return is_near(word, choice) ? edits_between(lower_case(word), choice) : longest_word;
  };
  const auto nearest = std::ranges::min_element(choices, {}, distance);
  return nearest != choices.end() && is_near(word, *nearest) ? std::optional(*nearest)
                                                             : std::nullopt;
}

Text advice(std::string_view word, std::span<const std::string_view> choices) {
  if (const auto nearest = nearest_word(word, choices)) {
    return msg("did you mean \"{0}\"?", *nearest);
  }
  std::string list;
  for (const std::string_view choice : choices) list.append(list.empty() ? "" : ", ") += choice;
  return msg("use one of: {0}", list);
}

std::string excerpt(std::string_view word) { return printable(shortened(word, 48)); }

}  // namespace tric
