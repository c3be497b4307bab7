#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/line_error.hpp"

namespace tric {

// clang-format off
enum class Keyword : std::uint8_t {
  format, rounds, last_round, game, rule, quotas, player, title, seed, aids, date,
  round, position, dealer, balance, totals, used, hand, kitty, caller, leader, taken,
  contract, give, stop, give_back, discard, play,
  handover, note, branch, comment,
};
// clang-format on
inline constexpr std::size_t keyword_count = static_cast<std::size_t>(Keyword::comment) + 1;
std::string_view keyword(Keyword word);
std::string_view example_of(Keyword word);  // a whole statement

// One line of a record that is not blank or only a comment.
struct Statement {
  int line = 0;
  std::string_view first_word;
  std::optional<Keyword> word;  // none if `first_word` is no keyword
  std::string_view rest;        // without its comment, unless its text is literal
  std::string_view code;        // from `first_word` to the comment
  bool escaped = false;         // the line began with "escaped"
  bool quoted = false;          // as mail does, or a chat
  bool in_chat = false;
  bool marked = false;                                   // by a bullet or a number, or as a trick
  bool translated = false;                               // its keyword is given by another name
  std::vector<std::shared_ptr<const std::string>> kept;  // what the views see

  // A view of `text` that lasts as long as this statement, or a copy of it.
  std::string_view keep(std::string text);
  bool has_card() const;
  // The words of `rest`, if there are from `least` to `most` of them.
  std::vector<std::string_view> words(std::size_t least, std::size_t most) const;
  // `text`, a part of `rest`, as the user's own words of at most `length` characters.
  std::string literal(std::string_view text, std::size_t length) const;
  Error wrong_form() const;  // shows an example of this statement
  Error unknown() const;     // suggests a keyword
  Error unknown(const Text& help) const;
  // Whether its keyword is followed by much what it should be.
  bool is_well_formed() const;
  // Whether it reads as a title, rather than as a statement or a slip for one.
  bool is_prose() const;
  bool may_be_title() const;  // and so is one if it stands above "format"
};

std::optional<Statement> parse_statement(std::string_view text, int line);

// Notes in `first_line` where a statement that may come only once stands, or refuses a second.
void take_once(int& first_line, const Statement& statement, std::optional<Seat> of = {});

}  // namespace tric
