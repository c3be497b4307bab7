#pragma once

#include <optional>
#include <string_view>

// The English, Welsh and Polish names of what a record holds. Case and accents don't count.
namespace tric {

struct Term {
  // A small word is one such as "the" or "played".
  enum class Kind { statement, house_rule, game, seat, contract, rank, number, small, other };

  Kind kind = Kind::other;
  int value = 0;  // a Keyword, a HouseRule and so on; a rank's letter
};

// Takes the longest name that `text` starts with, or else one word. None if it has no more words.
std::optional<Term> take_term(std::string_view& text);

// What all of `text` names, if that is of this kind.
template <typename Value>
std::optional<Value> find_term(Term::Kind kind, std::string_view text) {
  const std::optional<Term> term = take_term(text);
  if (!term || term->kind != kind || text.find_first_not_of(" .") != text.npos) return std::nullopt;
  return static_cast<Value>(term->value);
}

}  // namespace tric
