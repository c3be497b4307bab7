#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/game/move.hpp"
#include "engine/rules/games.hpp"

// What the parsers of words and of statements share.
namespace tric {

// White space, a comma, a semicolon or a colon.
bool is_separator(char32_t character);
// Takes the next word off `text`, and leaves the separator after it. Empty if there is none.
std::string_view take_word(std::string_view& text);
std::vector<std::string_view> split_words(std::string_view text);
// From the start of the first word to the end of the last.
std::string_view only_words(std::string_view text);
// In lower case, without separators, hyphens or emoji selectors: "No-Trump" gives "notrump".
std::string squeezed(std::string_view text);

std::optional<Card> find_card(std::string_view word);
bool is_unknown_card(std::string_view word);  // "?"
std::optional<Contract> find_contract(std::string_view text);
std::optional<Seat> find_seat(std::string_view word);
std::optional<HouseRule> find_house_rule(std::string_view text);
std::optional<Game> find_game(std::string_view text);
std::optional<std::int64_t> find_number(std::string_view text);
// Whether it starts as one suit of a hand does: "♠AQ8", "S: A Q 8", "spades -".
bool starts_with_suit(std::string_view text);
bool starts_with_card(std::string_view text);  // "KH", "♠ K", "dama kier"

// Takes the first word off a move's line.
Move::Kind take_move_kind(std::string_view& text);
// The move of this kind that `details` describe, such as "2H west".
Move parse_move_details(Move::Kind kind, std::string_view details);

}  // namespace tric
