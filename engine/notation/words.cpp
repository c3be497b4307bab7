#include "engine/notation/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/notation/spelling.hpp"
#include "engine/notation/vocabulary.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

template <typename Values>
std::optional<typename Values::value_type> find_keyword(const Values& values,
                                                        std::string_view text) {
  const std::string word = squeezed(text);
  for (const auto value : values) {
    if (word == squeezed(keyword(value))) return value;
  }
  return std::nullopt;
}

template <typename Integer>
bool read_digits(std::string_view digits, Integer& value) {
  const char* end = digits.data() + digits.size();
  const auto result = std::from_chars(digits.data(), end, value);
  return !digits.empty() && result.ec == std::errc() && result.ptr == end;
}

Move parse_gift(std::string_view details) {
  std::vector<std::string_view> words = split_words(details);
  std::erase_if(words, [](std::string_view word) {
    return std::ranges::count(std::array{"to", "do", "dla", "i", "i'r"}, folded(word)) > 0;
  });
  if (words.size() < 2) throw Error(msg("write this line as in \"{0}\"", "give 2H west"));
  if (find_seat(words[0])) std::rotate(words.begin(), words.begin() + 1, words.end());
  const Seat receiver = parse_seat(words.back());
  words.pop_back();
  std::string card;
  for (const std::string_view word : words) card.append(word) += ' ';
  return Move::give(parse_card(card), receiver);
}

}  // namespace

std::string_view keyword(Aid aid) {
  constexpr std::array<std::string_view, all_aids.size()> words{"open-hands", "hints",
                                                                "take-backs"};
  return words[static_cast<std::size_t>(aid)];
}

std::optional<Seat> find_seat(std::string_view word) {
  return find_term<Seat>(Term::Kind::seat, squeezed(word));
}

std::optional<HouseRule> find_house_rule(std::string_view text) {
  return find_term<HouseRule>(Term::Kind::house_rule, squeezed(text));
}

std::optional<std::int64_t> find_number(std::string_view text) {
  std::string_view digits = trimmed(text);
  std::string_view after_sign = digits;
  const char32_t sign = digits.empty() ? U' ' : take_character(after_sign);
  const bool negative = sign == '-' || sign == U'−' || (sign >= U'‐' && sign <= U'—');
  if (negative || sign == '+') digits = after_sign;
  std::int64_t value = 0;
  if (digits.starts_with('-') || !read_digits(digits, value)) return std::nullopt;
  return negative ? -value : value;
}

std::optional<Game> find_game(std::string_view text) {
  if (folded(only_words(text)) == "3-5-8") return Game::standard;
  const std::optional<Game> game = find_keyword(all_games, text);
  return game ? game : find_term<Game>(Term::Kind::game, only_words(text));
}

Seat parse_seat(std::string_view text) {
  if (const auto seat = find_seat(text)) return *seat;
  // "north" is two letters from "south", but is no slip for it.
  const std::string_view word = squeezed(text) == "north" ? "" : trimmed(text);
  throw Error(msg("\"{0}\" is not a seat; {1}", excerpt(trimmed(text)),
                  advice(word, keywords_of(all_seats))));
}

Contract parse_contract(std::string_view text) {
  if (const auto contract = find_contract(text)) return *contract;
  const std::string word = squeezed(text);
  if (word == "nt" || word == "no" || word == "notr" || word == "none") {
    throw Error(msg("\"{0}\" could be {1} or {2}: write which", excerpt(trimmed(text)),
                    keyword(Contract::no_trump), keyword(Contract::no_tricks)));
  }
  throw Error(msg("\"{0}\" is not a contract; {1}", excerpt(trimmed(text)),
                  advice(word, keywords_of(all_contracts))));
}

HouseRule parse_house_rule(std::string_view text) {
  if (const auto rule = find_house_rule(text)) return *rule;
  const std::optional<Game> game = find_game(text);
  throw Error(msg("\"{0}\" is not a house rule; {1}", excerpt(trimmed(text)),
                  game ? msg("did you mean \"{0}\"?", "game " + std::string(keyword(*game)))
                       : advice(trimmed(text), keywords_of(all_house_rules))));
}

Game parse_game(std::string_view text) {
  if (const auto game = find_game(text)) return *game;
  throw Error(msg("\"{0}\" is not a game; {1}", excerpt(trimmed(text)),
                  advice(trimmed(text), keywords_of(all_games))));
}

Quotas parse_quotas(std::string_view text) {
  // A dash or a slash straight after a digit separates, and is no minus.
  std::string spaced = folded(text);
  for (std::size_t at = 1; at < spaced.size(); ++at) {
    const bool after_digit = spaced[at - 1] >= '0' && spaced[at - 1] <= '9';
    if (after_digit && (spaced[at] == '-' || spaced[at] == '/')) spaced[at] = ' ';
  }
  const std::vector<std::string_view> words = split_words(spaced);
  if (words.size() != seat_count) {
    throw Error(msg("the quotas are three numbers, the caller's first, such as 9,5,2"));
  }
  const Quotas quotas{parse_number(words[0]), parse_number(words[1]), parse_number(words[2])};
  if (const auto found = problems(quotas); !found.empty()) throw Error(found.front());
  return quotas;
}

Aid parse_aid(std::string_view text) {
  if (const auto aid = find_keyword(all_aids, text)) return *aid;
  throw Error(msg("\"{0}\" is not an aid; {1}", excerpt(trimmed(text)),
                  advice(trimmed(text), keywords_of(all_aids))));
}

Idea parse_idea(std::string_view text) {
  if (const auto idea = find_keyword(all_ideas(), text)) return *idea;
  throw Error(msg("\"{0}\" is not an idea; {1}", excerpt(trimmed(text)),
                  advice(trimmed(text), keywords_of(all_ideas()))));
}

Move parse_move_details(Move::Kind kind, std::string_view details) {
  switch (kind) {
    case Move::Kind::call: return Move::call(parse_contract(details));
    case Move::Kind::give: return parse_gift(details);
    case Move::Kind::give_back: return Move::give_back(parse_card(details));
    case Move::Kind::discard: return Move::discard(parse_hand(details));
    case Move::Kind::play: return Move::play(parse_card(details));
    case Move::Kind::stop: break;
  }
  const std::string rest = squeezed(details);
  if (rest.empty() || rest == "exchanging") return Move::stop();
  throw Error(msg("write this line as in \"{0}\"", "stop"));
}

Move::Kind take_move_kind(std::string_view& text) {
  // In the order of Move::Kind.
  constexpr std::array<std::string_view, 6> verbs{"contract", "give",    "stop",
                                                  "return",   "discard", "play"};
  const std::string_view verb = take_word(text);
  const auto kind = std::ranges::find(verbs, lower_case(verb)) - verbs.begin();
  if (kind < std::ssize(verbs)) return static_cast<Move::Kind>(kind);
  throw Error(msg("a move can't start with \"{0}\"; {1}", excerpt(verb), advice(verb, verbs)));
}

Move parse_move(std::string_view text) {
  const Move::Kind kind = take_move_kind(text);
  return parse_move_details(kind, text);
}

int parse_number(std::string_view text) {
  constexpr int largest = 999'999'999;
  const std::optional<std::int64_t> number = find_number(text);
  if (number && *number >= -largest && *number <= largest) return static_cast<int>(*number);
  throw Error(msg("\"{0}\" is not a whole number of up to nine digits", excerpt(trimmed(text))));
}

std::int64_t parse_number(std::string_view text, std::int64_t least, std::int64_t most) {
  const std::optional<std::int64_t> number = find_number(text);
  if (number && *number >= least && *number <= most) return *number;
  throw Error(
      msg("\"{0}\" is not a whole number from {1} to {2}", excerpt(trimmed(text)), least, most));
}

std::uint64_t parse_seed(std::string_view text) {
  std::uint64_t seed = 0;
  if (read_digits(trimmed(text), seed)) return seed;
  throw Error(msg("\"{0}\" is not a whole number from {1} to {2}", excerpt(trimmed(text)), 0,
                  std::to_string(UINT64_MAX)));
}

}  // namespace tric
