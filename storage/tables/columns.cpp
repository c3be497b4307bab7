#include "storage/tables/columns.hpp"

#include "engine/notation/limits.hpp"
#include "engine/review/grading.hpp"
#include "engine/text/unicode.hpp"

namespace tric::tables {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    if (end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

void add_part(std::string& text, std::string_view part, std::string_view separator) {
  if (!text.empty()) text += separator;
  text += part;
}

std::vector<Card> stored_cards(std::string_view text) {
  std::vector<Card> cards;
  for (const std::string_view word : split(text)) {
    const std::size_t rank = rank_letters.find(word.front());
    const std::size_t suit = suit_letters.find(word.back());
    if (word.size() != 2 || rank >= rank_letters.size() || suit >= suit_letters.size()) {
      refuse_word(word);
    }
    cards.emplace_back(all_suits[suit], static_cast<int>(rank));
  }
  return cards;
}

std::string_view column(Role role) {
  constexpr std::array<std::string_view, all_roles.size()> words{"caller", "third", "dealer"};
  return words[static_cast<std::size_t>(role)];
}

std::string_view column(Verdict verdict) { return keyword(verdict); }

std::optional<std::string_view> column(std::optional<Idea> idea) {
  return idea ? std::optional(keyword(*idea)) : std::nullopt;
}

std::string rules_column(const RuleSet& rules) { return column(rules.house, all_house_rules); }

RuleSet rules_from(std::string_view rules, std::string_view quotas) {
  const std::vector<std::string_view> words = split(quotas);
  Quotas numbers{};
  if (words.size() != numbers.size()) refuse_word(quotas);
  for (std::size_t at = 0; at < numbers.size(); ++at) numbers[at] = parse_number(words[at]);
  return {set_of(rules, all_house_rules), numbers};
}

void check_name(std::string_view name) {
  if (count_characters(name) <= max_name_length) return;
  throw Error(msg("a name can have at most {0} characters", max_name_length));
}

void refuse_word(std::string_view word) {
  throw Error(msg("the database holds a value that makes no sense: {0}", shortened(word, 40)));
}

}  // namespace tric::tables
