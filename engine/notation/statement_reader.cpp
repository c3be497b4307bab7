#include "engine/notation/statement_reader.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/notation/limits.hpp"
#include "engine/notation/unseen_words.hpp"
#include "engine/notation/word_list.hpp"

namespace tric {
namespace {

// None if what follows the seat is not all cards.
std::optional<int> size_of_hand(std::string_view seat_and_cards) {
  take_word(seat_and_cards);
  take_hand_word(seat_and_cards);
  try {
    return parse_written_cards(seat_and_cards, hand_size).size();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

void StatementReader::start_record() {
  if (at_ > max_line_bytes) file_->text.erase(0, std::exchange(at_, 0));
  record_start_ = at_;
}

std::optional<std::string_view> StatementReader::take_line() {
  while (file_->more && file_->text.size() < at_ + max_line_bytes + 2) {
    const std::string_view piece = file_->more();
    file_->text += piece;
    if (!piece.empty()) continue;
    file_->more = nullptr;
    if (file_->text.ends_with('\x1A')) file_->text.pop_back();  // the end-of-file mark of DOS
  }
  const std::string_view rest = std::string_view(file_->text).substr(at_, max_line_bytes + 2);
  if (rest.empty()) return std::nullopt;
  ++line_;
  const std::string_view text(
      rest.begin(), std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }));
  if (text.size() > max_line_bytes) {
    throw LineError(line_, msg("this line is too long: the limit is {0} bytes", max_line_bytes));
  }
  at_ +=
      std::min(rest.size(), text.size() + (rest.substr(text.size()).starts_with("\r\n") ? 2 : 1));
  if (record_size() > max_record_bytes) {
    throw LineError(
        line_, msg("this record is too large: the limit is {0} MB", max_record_bytes / megabyte));
  }
  return text;
}

std::optional<Statement> StatementReader::take_one_line() {
  while (const std::optional<std::string_view> text = take_line()) {
    if (text->empty()) continue;
    if (std::optional<Statement> statement = parse_statement(*text, line_)) return statement;
  }
  return std::nullopt;
}

// People write a suit to a line, and mail breaks a long line in two.
void StatementReader::take_rest_of_hand(Statement& hand) {
  const std::string_view first_line = hand.rest;
  std::string whole(first_line);
  for (std::size_t lines = 0; lines < all_suits.size(); ++lines) {
    StatementReader ahead = *this;
    const std::optional<Statement> next = ahead.take_one_line();
    if (!next || next->word || size_of_hand(first_line) == hand_size) break;
    const std::string longer = whole + ' ' + std::string(next->code);
    const std::optional<int> size = size_of_hand(longer);
    if (!starts_with_suit(next->code) && (!size || size > hand_size)) break;
    whole = longer;
    *this = ahead;
  }
  if (whole.size() > first_line.size()) hand.rest = hand.keep(std::move(whole));
}

std::optional<Statement> StatementReader::take() {
  std::optional<Statement> statement = take_one_line();
  if (statement && statement->word == Keyword::hand && !statement->is_prose()) {
    take_rest_of_hand(*statement);
  }
  return statement;
}

}  // namespace tric
