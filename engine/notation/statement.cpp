#include "engine/notation/statement.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "engine/notation/dates.hpp"
#include "engine/notation/literal_text.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/notation/trick_labels.hpp"
#include "engine/notation/vocabulary.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/notation/words.hpp"
#include "engine/notation/wrappings.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// What follows a keyword.
enum class Shape { nothing, number, seat, cards, contract, rule, game, quotas, date, other };

struct Form {
  std::string_view name;
  Shape shape;
  std::string_view example;
};

// In the order of Keyword.
constexpr std::array<Form, keyword_count> forms{{
    {"format", Shape::number, "format 1"},
    {"rounds", Shape::number, "rounds 3"},
    {"last-round", Shape::number, "last-round 9"},
    {"game", Shape::game, "game sergeant-major"},
    {"rule", Shape::rule, "rule overtrump"},
    {"quotas", Shape::quotas, "quotas 9 5 2"},
    {"player", Shape::seat, "player south human Gwen"},
    {"title", Shape::other, "title 3-5-8"},
    {"seed", Shape::number, "seed 42"},
    {"aids", Shape::other, "aids hints"},
    {"date", Shape::date, "date 2026-03-01"},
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
  const auto index = std::ranges::find(forms, lower_case(word), &Form::name) - forms.begin();
  return index < std::ssize(forms) ? std::optional(static_cast<Keyword>(index)) : std::nullopt;
}

bool takes_literal_text(std::optional<Keyword> word) {
  return word == Keyword::player || word == Keyword::title || word == Keyword::note ||
         word == Keyword::comment || word == Keyword::handover;
}

// Titles often start with these words: "Game 3", "Date: Friday".
bool is_common_in_titles(std::optional<Keyword> word) {
  return word == Keyword::game || word == Keyword::date || word == Keyword::quotas ||
         word == Keyword::handover;
}

const Form& form_of(Keyword word) { return forms[static_cast<std::size_t>(word)]; }

bool has_digit(std::string_view word) {
  return word.find_first_of("0123456789") != std::string_view::npos;
}

bool is_card_or_unknown(std::string_view word) { return find_card(word) || is_unknown_card(word); }

// Whether `rest` is much like what a statement of this shape holds.
bool fits(Shape shape, std::string_view rest) {
  const std::vector<std::string_view> words = split_words(rest);
  if (words.empty()) return shape == Shape::nothing;
  switch (shape) {
    case Shape::number: return words.size() == 1 && has_digit(words[0]);
    case Shape::seat: return find_seat(words[0]) || nearest_word(words[0], keywords_of(all_seats));
    case Shape::cards:
      if (!is_card_or_unknown(words[0])) return starts_with_card(rest) || starts_with_suit(rest);
      return words.size() == 1 || is_card_or_unknown(words[1]) || find_seat(words.back()) ||
             find_seat(words[1]) || starts_with_suit(words[1]);
    case Shape::contract:
      return find_contract(rest) || nearest_word(squeezed(rest), keywords_of(all_contracts));
    case Shape::rule:
      return find_house_rule(rest) || nearest_word(trimmed(rest), keywords_of(all_house_rules));
    case Shape::game:
      return find_game(rest) || nearest_word(squeezed(rest), keywords_of(all_games));
    case Shape::quotas: return has_digit(words[0]) && (words.size() > 1 || words[0].size() > 4);
    case Shape::date: return find_date(rest).has_value();
    default: return false;
  }
}

// Fills in the first word, the keyword, the code and the rest.
void split_statement(Statement& statement, std::string_view text) {
  std::string_view code = text.substr(0, text.find('#'));
  statement.first_word = take_word(code);
  statement.code = {statement.first_word.data(), code.data() + code.size()};
  statement.word = find_statement_keyword(statement.first_word);
  if (std::string_view after = code; lower_case(statement.first_word) == "escaped") {
    const std::optional<Keyword> second = find_statement_keyword(take_word(after));
    statement.escaped = takes_literal_text(second);
    if (statement.escaped) std::tie(statement.word, code) = std::pair(second, after);
  }
  if (std::string_view after = statement.code;
      !statement.word && !after.empty() && is_letter(static_cast<unsigned char>(after[0]))) {
    const Term term = take_term(after).value_or(Term());
    std::string_view next = after;
    if (term.kind == Term::Kind::statement &&
        (next.empty() || is_separator(take_character(next)))) {
      statement.word = static_cast<Keyword>(term.value);
      statement.translated = true;
      code = after;
    }
  }
  statement.rest = takes_literal_text(statement.word)
                       ? text.substr(static_cast<std::size_t>(code.data() - text.data()))
                       : only_words(code);
}

// Whether it is plainly one, so that what stands before it can go.
bool is_statement(std::string_view text) {
  Statement statement;
  split_statement(statement, text);
  if (!statement.word || statement.escaped)
    return statement.escaped || starts_with_trick_label(statement.code);
  return form_of(*statement.word).shape == Shape::other
             ? statement.first_word == keyword(*statement.word)
             : statement.is_well_formed();
}

// Cards that have lost their keyword.
bool is_mostly_cards(const Statement& statement) {
  const std::vector<std::string_view> after = split_words(statement.rest);
  if (after.empty()) return find_card(statement.first_word).has_value();
  const auto cards = std::count_if(after.begin(), after.end(), find_card);
  return static_cast<std::size_t>(cards) * 2 > after.size();
}

}  // namespace

std::string_view keyword(Keyword word) { return form_of(word).name; }
std::string_view example_of(Keyword word) { return form_of(word).example; }

std::optional<Statement> parse_statement(std::string_view text, int line) {
  Statement statement{.line = line};
  text = statement.keep(std::string(text));
  if (text.find('\x1B') != std::string_view::npos) {
    Statement coloured;
    split_statement(coloured, text);
    if (!takes_literal_text(coloured.word)) text = statement.keep(without_colours(text));
  }
  statement.quoted = take_quote_marks(text);
  statement.quoted |= statement.in_chat = take_chat_stamp(text, is_statement);
  if (is_decoration(text)) return std::nullopt;
  if (std::optional<std::string> plain = row_as_line(text))
    text = statement.keep(std::move(*plain));
  std::string_view unmarked = text;
  statement.marked = take_list_mark(unmarked) && is_statement(unmarked) &&
                     !(starts_with_trick_label(text) && starts_with_trick_label(unmarked));
  split_statement(statement, statement.marked ? unmarked : text);
  if (statement.first_word.empty()) return std::nullopt;
  if (!statement.word && starts_with_trick_label(statement.code)) {
    statement.word = Keyword::play;
    statement.rest = statement.code;
    statement.marked = true;
  }
  return statement;
}

std::string_view Statement::keep(std::string text) {
  return *kept.emplace_back(std::make_shared<const std::string>(std::move(text)));
}

bool Statement::has_card() const {
  const std::vector<std::string_view> all = split_words(code);
  return (!find_card(first_word) && starts_with_card(code)) ||
         std::ranges::any_of(all, [](std::string_view one) {
           // "As" and "ah" are words too.
           return find_card(one) &&
                  (one.find_first_of("shdcakqjt") == std::string_view::npos || has_digit(one));
         });
}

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
  return Error(msg("write this line as in \"{0}\"", example_of(*word)));
}

Error Statement::unknown() const {
  std::vector<std::string_view> names;
  std::vector<std::string_view> fitting;
  for (const Form& form : forms) {
    names.push_back(form.name);
    if (is_near(first_word, form.name) && fits(form.shape, rest)) fitting.push_back(form.name);
  }
  if (std::string_view after = code.substr(first_word.size());
      after.starts_with(':') && is_statement(after)) {
    return unknown(msg("remove the name from before \"{0}\"", excerpt(take_word(after))));
  }
  if (find_seat(first_word) && split_words(rest).size() > seat_count) {
    return unknown(
        msg("write this line as in \"{0}\"", "hand " + lower_case(first_word) + " AS KS 2H"));
  }
  std::optional<int> trick;
  if (std::string_view cards = code; take_trick_mark(cards, trick) && trick) {
    parse_cards(cards);  // throws the cause
  }
  if (!fitting.empty()) return unknown(advice(first_word, fitting));
  if (has_card() || starts_with_card(code)) {
    return unknown(msg("a line of cards starts with hand, kitty, discard or play"));
  }
  for (const std::string_view one : {code, first_word, split_words(code).back()}) {
    if (const auto named = one.size() > 1 && !has_digit(code) ? find_contract(one) : std::nullopt) {
      return unknown(msg("write this line as in \"{0}\"", to_string(Move::call(*named))));
    }
  }
  if (nearest_word(first_word, names)) return unknown(advice(first_word, names));
  return unknown(msg("start a comment with #"));
}

Error Statement::unknown(const Text& help) const {
  return Error(msg("a line can't start with \"{0}\"; {1}", excerpt(first_word), help));
}

bool Statement::is_well_formed() const { return word && fits(form_of(*word).shape, rest); }

bool Statement::is_prose() const {
  if (escaped || (marked && word == Keyword::play) || is_mostly_cards(*this)) return false;
  if (is_common_in_titles(word) || translated) return !is_well_formed();
  const std::vector<std::string_view> after = split_words(rest);
  if (word) {
    const Shape shape = form_of(*word).shape;
    if (first_word == keyword(*word) || after.empty()) return false;
    // "Rounds three" and "Dealer north" are statements gone wrong, but "Hand 7" is a title.
    const bool one_word = shape == Shape::number || shape == Shape::rule ||
                          shape == Shape::contract || word == Keyword::dealer;
    if (one_word && after.size() == 1) return false;
    if (word == Keyword::rounds && has_digit(after[0])) return false;
  }
  // A slip for a keyword, or "seed=3".
  const auto glued =
      find_statement_keyword(first_word.substr(0, first_word.find_first_of("=0123456789")));
  if (glued && has_digit(first_word) && after.empty()) return is_common_in_titles(glued);
  return std::ranges::none_of(forms, [this](const Form& form) {
    return is_near(first_word, form.name) && fits(form.shape, rest) &&
           !is_common_in_titles(find_statement_keyword(form.name));
  });
}

bool Statement::may_be_title() const {
  if (translated) return is_prose() || *word < Keyword::hand || word == Keyword::contract;
  return word ? is_common_in_titles(word) && (word != Keyword::handover || is_prose()) : is_prose();
}

void take_once(int& first_line, const Statement& statement, std::optional<Seat> of) {
  if (first_line != 0) {
    const std::string seat = of ? ' ' + std::string(keyword(*of)) : "";
    throw Error(msg("\"{0}\" is given twice, on lines {1} and {2}",
                    std::string(keyword(*statement.word)) + seat, first_line, statement.line));
  }
  first_line = statement.line;
}

}  // namespace tric
