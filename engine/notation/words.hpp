#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/game/idea.hpp"
#include "engine/game/record.hpp"
#include "engine/rules/games.hpp"

// The words of a record, as people type them. Each parser throws Error, which names the word and
// suggests the right one where it can.
namespace tric {

Card parse_card(std::string_view text);  // "TH", "10h", "h10", "Q♠", "♠Q"
// In the order written: one by one, by suit ("♠AKQ2 ♥T9 ♦-"), or dotted as in bridge
// ("AKQ2.T9..765"). No card may come twice.
std::vector<Card> parse_cards(std::string_view text);
CardSet as_set(std::span<const Card> cards);
CardSet parse_hand(std::string_view text);
Seat parse_seat(std::string_view text);
Contract parse_contract(std::string_view text);  // "notrump", "No Trump", "no-tricks", "♥"
HouseRule parse_house_rule(std::string_view text);
Game parse_game(std::string_view text);  // "sergeant-major", "Sergeant Major", "9-5-2"
Quotas parse_quotas(
    std::string_view text);  // "9 5 2", "9,5,2", "9-5-2"; only those that can be played
Aid parse_aid(std::string_view text);
Idea parse_idea(std::string_view text);   // "draw-trumps", "Draw trumps"
Move parse_move(std::string_view text);   // one move, as a record line: "give 2H west"
int parse_number(std::string_view text);  // "+3", "−3"
std::int64_t parse_number(std::string_view text, std::int64_t least, std::int64_t most);
std::uint64_t parse_seed(std::string_view text);

std::string_view keyword(Aid aid);  // "open-hands", "hints", "take-backs"

}  // namespace tric
