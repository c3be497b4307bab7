#include "engine/notation/hints.hpp"

#include <algorithm>

#include "engine/notation/vocabulary.hpp"
#include "engine/notation/word_list.hpp"

namespace tric {
namespace {

std::vector<Term> terms_in(std::string_view line) {
  std::vector<Term> terms;
  while (const std::optional<Term> term = take_term(line)) {
    if (term->kind != Term::Kind::small) terms.push_back(*term);
  }
  return terms;
}

}  // namespace

std::string Hint::statement() const {
  if (value < 0) return std::string(example_of(word));
  if (word == Keyword::rounds) return "rounds " + std::to_string(value);
  return word == Keyword::rule ? "rule " + std::string(keyword(static_cast<HouseRule>(value)))
                               : "game " + std::string(keyword(static_cast<Game>(value)));
}

bool Hint::holds(const Setup& setup) const {
  if (word == Keyword::rounds) return value == setup.rounds;
  if (word == Keyword::rule) return setup.rules.contains(static_cast<HouseRule>(value));
  const RuleSet named = rules_of(static_cast<Game>(value));
  const auto agrees = [&](HouseRule rule) {
    return !named.contains(rule) || setup.rules.contains(rule);
  };
  return named.quotas == standard_quotas ? std::ranges::all_of(all_house_rules, agrees)
                                         : named.quotas == setup.rules.quotas;
}

std::vector<Hint> hints_in(std::string_view line) {
  using enum Term::Kind;
  const std::vector<Term> terms = terms_in(line);
  const bool firm = std::ranges::count(terms, other, &Term::kind) == 0 ||
                    find_term<Keyword>(statement, line.substr(0, line.find(':'))) == Keyword::rule;
  std::vector<Hint> hints;
  const auto add_length = [&](std::size_t at) {
    const bool is_one =
        at < terms.size() && terms[at].kind == number && terms[at].value <= max_rounds;
    if (is_one) hints.push_back({Keyword::rounds, terms[at].value, firm});
    return is_one;
  };
  for (std::size_t at = 0; at < terms.size(); ++at) {
    const auto [kind, value] = terms[at];
    if (kind == house_rule) hints.push_back({Keyword::rule, value, firm});
    if (kind == game) hints.push_back({Keyword::game, value, firm});
    if (kind != statement) continue;
    // Welsh counts with the singular: "3 rownd".
    if (static_cast<Keyword>(value) == Keyword::round) add_length(at - 1);
    if (static_cast<Keyword>(value) == Keyword::rounds && !add_length(at - 1)) add_length(at + 1);
  }
  return hints;
}

bool is_row_of_scores(std::string_view line) {
  const std::vector<Term> terms = terms_in(line);
  const auto count = [&](Term::Kind kind) { return std::ranges::count(terms, kind, &Term::kind); };
  const auto of_date = [](const Term& term) { return term.value >= 1000; };
  const auto has_sign = [](std::string_view word) {
    return find_number(word) && (word[0] < '0' || word[0] > '9');
  };
  if (std::ranges::any_of(terms, of_date) || count(Term::Kind::contract) > 0) return false;
  return count(Term::Kind::number) >= (count(Term::Kind::seat) > 0 ? 1 : seat_count) ||
         std::ranges::any_of(split_words(line), has_sign);
}

}  // namespace tric
