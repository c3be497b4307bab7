#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/round.hpp"

// Hands and moves in which "?" stands for a card that nobody saw.
namespace tric {

// After "hand SEAT": its first six are unknown; or it is the hand once the exchange was over.
inline constexpr std::string_view unordered_word = "unordered";
inline constexpr std::string_view kept_word = "kept";
// Takes one of the two off `text`; else gives nothing.
std::string_view take_hand_word(std::string_view& text);

struct WrittenCards {
  std::vector<Card> known;  // in the order written
  int unknown = 0;
  // Of a hand. None if one is a "?", or if the hand is sorted and nothing parts them from the rest.
  CardSet first_six;

  int size() const { return static_cast<int>(known.size()) + unknown; }
};
// A "?" with nothing beside it stands for all `whole` cards.
WrittenCards parse_written_cards(std::string_view text, int whole);

// A move, and what its line tells that belongs to the deal's Unseen.
struct WrittenMove {
  Move move;
  std::optional<Card> answer;  // "give 2H west for KH"
  CardSet discards;            // "discard 2C ? ? ?"
};
WrittenMove parse_written_move(Move::Kind kind, std::string_view details);
WrittenMove parse_written_move(std::string_view line);
// The deal as it must be for `written` to be made in `round`.
Deal deal_for(const WrittenMove& written, const PartRound& round);

std::string hand_words(const Deal& deal, Seat seat);
std::string move_words(const Move& move, const PartRound& before);

}  // namespace tric
