#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/idea.hpp"
#include "engine/game/record.hpp"
#include "engine/game/review.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"

// Values as the words that the tables hold.
namespace tric::tables {

// The parts between the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, char separator = ' ');
void add_part(std::string& text, std::string_view part, std::string_view separator = " ");

std::vector<Card> stored_cards(std::string_view text);

// SQL for the column `created` as the user's clock shows it. A plain day is the same everywhere.
inline const std::string local_time =
    "iif(length(created) = 10, created, strftime('%Y-%m-%d %H:%M', created, 'localtime'))";
inline const std::string local_day = "substr(" + local_time + ", 1, 10)";

std::optional<std::string_view> column(std::optional<Idea> idea);
std::string_view column(Role role);
std::string_view column(Verdict verdict);
template <typename Enum>
std::string_view column(Enum value) {
  return keyword(value);
}

template <typename Enum, std::size_t count>
std::string column(EnumSet<Enum> set, const std::array<Enum, count>& all) {
  std::string text;
  for (const Enum value : all) {
    if (set.contains(value)) add_part(text, column(value));
  }
  return text;
}

// The house rules have one column, and the quotas another.
std::string rules_column(const RuleSet& rules);
RuleSet rules_from(std::string_view rules, std::string_view quotas);

// Throws Error if a name that a user has typed is too long.
void check_name(std::string_view name);
// Throws Error for a word that a table should not hold.
[[noreturn]] void refuse_word(std::string_view word);

template <typename Enum, std::size_t count>
Enum one_of(std::string_view word, const std::array<Enum, count>& all) {
  for (const Enum value : all) {
    if (column(value) == word) return value;
  }
  refuse_word(word);
}

template <typename Enum, std::size_t count>
EnumSet<Enum> set_of(std::string_view text, const std::array<Enum, count>& all) {
  EnumSet<Enum> set;
  for (const std::string_view word : split(text)) set.add(one_of(word, all));
  return set;
}

}  // namespace tric::tables
