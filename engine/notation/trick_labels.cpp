#include "engine/notation/trick_labels.hpp"

#include <charconv>
#include <initializer_list>
#include <string>
#include <utility>

#include "engine/notation/spelling.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

void skip_separators(std::string_view& text) {
  std::string_view rest = text;
  text = {take_word(rest).data(), text.data() + text.size()};
}

// Takes one of `choices`, in any letter case, off the very front.
bool take_any(std::string_view& text, std::initializer_list<std::string_view> choices) {
  for (const std::string_view choice : choices) {
    if (lower_case(text.substr(0, choice.size())) != choice) continue;
    text.remove_prefix(choice.size());
    return true;
  }
  return false;
}

bool take_trick_word(std::string_view& text) {
  skip_separators(text);
  return take_any(text, {"trick", "tric", "lewa"});
}

// After a bare number, which may be a rank, only a card in one word will do.
bool starts_with_card_or_seat(std::string_view text, bool marked) {
  std::string_view rest = text;
  if (squeezed(take_word(rest)).empty()) text = rest;  // a dash
  if (marked && (starts_with_card(text) || starts_with_suit(text))) return true;
  const std::string_view word = take_word(text);
  return find_card(word.substr(0, word.find_first_of("-/"))) || find_seat(word);
}

// Takes a trick's label, and puts it in `play`. A bare number is one only at the start of a line:
// later on it may be a rank, as in "♠A 2 3".
bool take_trick_label(std::string_view& text, bool at_start, LabelledPlay& play) {
  std::string_view rest = text;
  std::optional<int> number;
  const bool marked = take_trick_mark(rest, number);
  if (!(marked || (number && at_start)) || !starts_with_card_or_seat(rest, marked)) return false;
  text = rest;
  play = {.leads = true, .number = number};
  return true;
}

}  // namespace

bool take_trick_mark(std::string_view& text, std::optional<int>& number) {
  const bool named = take_trick_word(text);
  skip_separators(text);
  take_any(text, {"(", "["});
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  std::string_view after(end, text.data() + text.size());
  const bool closed = take_any(after, {"st", "nd", "rd", "th", ".", ")", "]", ":"});
  std::string_view next = after;
  if (error != std::errc() || value < 0) return named;
  if (!closed && !next.empty() && !is_separator(take_character(next))) return named;
  number = value;
  return take_trick_word(text = after) || named || closed;
}

bool starts_with_trick_label(std::string_view text) {
  LabelledPlay play;
  return take_trick_label(text, true, play);
}

std::vector<LabelledPlay> parse_plays(std::string_view text) {
  std::vector<LabelledPlay> plays;
  LabelledPlay next;
  std::string cards;  // those since the last label
  const auto end_cards = [&] {
    for (const Card card : parse_cards(std::exchange(cards, {}))) {
      next.card = card;
      plays.push_back(std::exchange(next, {}));
    }
  };
  for (bool at_start = true;; at_start = false) {
    std::string_view rest = text;
    const std::string_view word = take_word(rest);
    if (word.empty()) break;
    const bool is_card = find_card(word).has_value();
    if (LabelledPlay label; !is_card && take_trick_label(text, at_start, label)) {
      end_cards();
      next = label;
      continue;
    }
    text = rest;
    if (const auto seat = is_card ? std::nullopt : find_seat(word)) {
      end_cards();
      next.seat = seat;
    } else {
      cards.append(word) += text.starts_with(':') ? ':' : ' ';
    }
  }
  end_cards();
  if (next.seat) throw Error(msg("no card follows \"{0}\"", keyword(*next.seat)));
  return plays;
}

void check_labels(const LabelledPlay& play, const Match& match, int taken_before) {
  if (match.phase() != Phase::play) return;  // the move itself is refused, with the cause
  const PartRound& round = match.round();
  const int trick = sum(round.taken()) + 1;
  const Seat turn = *match.turn();
  if (play.leads && !round.trick().empty()) {
    throw Error(msg("trick {0} is not finished: {1} has yet to play", trick, turn));
  }
  if (play.number && play.number != trick && play.number != trick - taken_before) {
    throw Error(msg("the next trick is {0}, not {1}", trick, *play.number));
  }
  const CardSet others =
      round.known_hand(left_of(turn)).cards | round.known_hand(right_of(turn)).cards;
  if (play.seat ? play.seat != turn : play.leads && others.contains(play.card)) {
    throw Error(msg("{0} is to play here, before {1}; write the cards in the order played", turn,
                    play.card));
  }
}

}  // namespace tric
