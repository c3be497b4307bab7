#include "engine/notation/statement.hpp"

#include <algorithm>
#include <array>

#include "engine/notation/dates.hpp"
#include "engine/notation/literal_text.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/rules/rule_set.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// What follows a keyword.
enum class Shape : std::uint8_t { nothing, number, seat, cards, contract, rule, other };

struct Form {
  std::string_view name;
  Shape shape;
  std::string_view example;
};

// In the order of Keyword.
constexpr std::array<Form, static_cast<std::size_t>(Keyword::comment) + 1> forms{{
    {"format", Shape::number, "format 1"},
    {"rounds", Shape::number, "rounds 3"},
    {"rule", Shape::rule, "rule overtrump"},
    {"player", Shape::seat, "player south human Gwen"},
    {"title", Shape::other, "title 3-5-8"},
    {"seed", Shape::number, "seed 42"},
    {"aids", Shape::other, "aids hints"},
    {"date", Shape::other, "date 2026-03-01"},
    {"round", Shape::number, "round 1"},
    {"position", Shape::nothing, "position"},
    {"dealer", Shape::seat, "dealer east"},
    {"balance", Shape::seat, "balance south +3 west -3 east 0"},
    {"totals", Shape::seat, "totals south 4 west -1 east -3"},
    {"used", Shape::seat, "used south hearts notrump"},
    {"hand", Shape::seat, "hand south AS KS 2H"},
    {"kitty", Shape::cards, "kitty 2C 3C 4C 5C"},
    {"caller", Shape::seat, "caller south"},
    {"leader", Shape::seat, "leader west"},
    {"taken", Shape::seat, "taken south 7 west 4 east 3"},
    {"contract", Shape::contract, "contract spades"},
    {"give", Shape::cards, "give 2H west"},
    {"stop", Shape::nothing, "stop"},
    {"return", Shape::cards, "return 7C"},
    {"discard", Shape::cards, "discard 3H 9D 4D 2C"},
    {"play", Shape::cards, "play AS 2S 3S"},
    {"handover", Shape::seat, "handover east human Gwen"},
    {"note", Shape::other, "note say ..."},
    {"branch", Shape::other, "branch 2 after 17 of 1"},
    {"comment", Shape::other, "comment ..."},
}};

std::optional<Keyword> find_statement_keyword(std::string_view word) {
  const std::string lower = lower_case(word);
  for (std::size_t index = 0; index < forms.size(); ++index) {
    if (forms[index].name == lower) return static_cast<Keyword>(index);
  }
  return std::nullopt;
}

bool takes_literal_text(std::optional<Keyword> word) {
  return word == Keyword::player || word == Keyword::title || word == Keyword::note ||
         word == Keyword::comment || word == Keyword::handover;
}

bool has_digit(std::string_view word) {
  return word.find_first_of("0123456789") != std::string_view::npos;
}

// Whether `rest` is much like what a statement of this shape holds.
bool fits(Shape shape, std::string_view rest) {
  const std::vector<std::string_view> words = split_words(rest);
  if (words.empty()) return shape == Shape::nothing;
  switch (shape) {
    case Shape::number: return words.size() == 1 && has_digit(words[0]);
    case Shape::seat: return nearest_word(words[0], keywords_of(all_seats)).has_value();
    case Shape::cards:
      return find_card(words[0]) &&
             (words.size() == 1 || find_card(words[1]) || find_seat(words.back()));
    case Shape::contract:
      return nearest_word(squeezed(rest), keywords_of(all_contracts)).has_value();
    case Shape::rule: return nearest_word(trimmed(rest), keywords_of(all_house_rules)).has_value();
    default: return false;
  }
}

}  // namespace

std::string_view keyword(Keyword word) { return forms[static_cast<std::size_t>(word)].name; }

std::optional<Statement> parse_statement(std::string_view text, int line) {
  Statement statement{.line = line};
  std::string_view code = text.substr(0, text.find('#'));
  statement.first_word = take_word(code);
  // A code fence comes along when a record is pasted from a chat or a bug report.
  if (statement.first_word.empty() || statement.first_word.starts_with("```")) return std::nullopt;
  statement.word = find_statement_keyword(statement.first_word);
  if (!statement.word && lower_case(statement.first_word) == "escaped") {
    std::string_view after = code;
    const std::string_view second = take_word(after);
    if (takes_literal_text(find_statement_keyword(second))) {
      statement = {line, second, find_statement_keyword(second), {}, true};
      code = after;
    }
  }
  statement.rest = takes_literal_text(statement.word)
                       ? text.substr(static_cast<std::size_t>(code.data() - text.data()))
                       : code;
  return statement;
}

bool Statement::has_literal_text() const { return takes_literal_text(word); }

std::vector<std::string_view> Statement::words(std::size_t least, std::size_t most) const {
  std::vector<std::string_view> found = split_words(rest);
  if (found.size() < least || found.size() > most) throw wrong_form();
  return found;
}

std::string Statement::literal(std::string_view text, std::size_t length) const {
  std::string own = escaped ? unescape_text(trimmed(text)) : std::string(trimmed(text));
  if (count_characters(own) > length) {
    throw Error(msg("this text is too long: the limit is {0} characters", length));
  }
  return own;
}

Error Statement::wrong_form() const {
  return Error(
      msg("write this line as in \"{0}\"", forms[static_cast<std::size_t>(*word)].example));
}

Error Statement::unknown() const {
  std::vector<std::string_view> names;
  std::vector<std::string_view> fitting;
  for (const Form& form : forms) {
    names.push_back(form.name);
    if (is_near(first_word, form.name) && fits(form.shape, rest)) fitting.push_back(form.name);
  }
  Text help = msg("start a comment with #");
  if (find_card(first_word)) {
    help = msg("a line of cards starts with hand, kitty, discard or play");
  } else if (find_seat(first_word)) {
    help = msg("write this line as in \"{0}\"", "hand " + lower_case(first_word) + " AS KS 2H");
  } else if (nearest_word(first_word, names)) {
    help = advice(first_word, fitting.empty() ? names : fitting);
  }
  return Error(msg("a line can't start with \"{0}\"; {1}", excerpt(first_word), help));
}

bool Statement::is_prose() const {
  const std::vector<std::string_view> after = split_words(rest);
  if (word) {
    const Shape shape = forms[static_cast<std::size_t>(*word)].shape;
    if (word == Keyword::date) return !find_date(rest);
    if (escaped || first_word == keyword(*word) || after.empty()) return false;
    // "Rounds three" and "Dealer north" are statements gone wrong, but "Hand 7" is a title.
    const bool one_word = shape == Shape::number || shape == Shape::rule ||
                          shape == Shape::contract || word == Keyword::dealer;
    if (one_word && after.size() == 1) return false;
    if (word == Keyword::rounds && has_digit(after[0])) return false;
  }
  // Cards that have lost their keyword.
  const auto cards = std::count_if(after.begin(), after.end(), find_card);
  if (static_cast<std::size_t>(cards) * 2 > after.size()) return false;
  if (after.empty() && find_card(first_word)) return false;
  return std::none_of(forms.begin(), forms.end(),
                      [this](const Form& form) {
                        return is_near(first_word, form.name) && fits(form.shape, rest);
                      }) &&
         !(has_digit(first_word) && after.empty() &&
           find_statement_keyword(first_word.substr(0, first_word.find_first_of("=0123456789"))));
}

void take_once(int& first_line, const Statement& statement) {
  if (first_line != 0) {
    throw Error(msg("\"{0}\" is given twice, on lines {1} and {2}", keyword(*statement.word),
                    first_line, statement.line));
  }
  first_line = statement.line;
}

}  // namespace tric
