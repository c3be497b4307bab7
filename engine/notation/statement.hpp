#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/line_error.hpp"

namespace tric {

// clang-format off
enum class Keyword : std::uint8_t {
  format, rounds, rule, player, title, seed, aids, date,
  round, position, dealer, balance, totals, used, hand, kitty, caller, leader, taken,
  contract, give, stop, give_back, discard, play,
  handover, note, branch, comment,
};
// clang-format on
std::string_view keyword(Keyword word);

// One line of a record that is not blank or only a comment.
struct Statement {
  int line = 0;
  std::string_view first_word;
  std::optional<Keyword> word;  // none if `first_word` is no keyword
  std::string_view rest;        // without its comment, unless its text is literal
  bool escaped = false;         // the line began with "escaped"

  bool has_literal_text() const;
  // The words of `rest`, if there are from `least` to `most` of them.
  std::vector<std::string_view> words(std::size_t least, std::size_t most) const;
  // `text`, a part of `rest`, as the user's own words of at most `length` characters.
  std::string literal(std::string_view text, std::size_t length) const;
  Error wrong_form() const;  // shows an example of this statement
  Error unknown() const;     // suggests a keyword
  // Whether it reads as a title, rather than as a statement or a slip for one.
  bool is_prose() const;
};

std::optional<Statement> parse_statement(std::string_view text, int line);

// Notes in `first_line` where a statement that may come only once stands, or refuses a second.
void take_once(int& first_line, const Statement& statement);

}  // namespace tric
