#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tric {

enum class Suit : std::uint8_t { spades, hearts, diamonds, clubs };
inline constexpr std::array all_suits{Suit::spades, Suit::hearts, Suit::diamonds, Suit::clubs};

// Ranks count from 0, the two, to 12, the ace.
inline constexpr int rank_count = 13;
inline constexpr int ten = 8;
inline constexpr int jack = 9;
inline constexpr int queen = 10;
inline constexpr int king = 11;
inline constexpr int ace = 12;

// A card is its bit in a CardSet: each suit has a lane of 16 bits, low cards first.
class Card {
 public:
  static constexpr int lane_bits = 16;

  constexpr Card() = default;
  constexpr Card(Suit suit, int rank)
      : index_(static_cast<std::uint8_t>(static_cast<int>(suit) * lane_bits + rank)) {}
  static constexpr Card from_index(int index) {
    Card card;
    card.index_ = static_cast<std::uint8_t>(index);
    return card;
  }

  constexpr int index() const { return index_; }
  constexpr Suit suit() const { return static_cast<Suit>(index_ / lane_bits); }
  constexpr int rank() const { return index_ % lane_bits; }
  constexpr bool operator==(const Card&) const = default;

 private:
  std::uint8_t index_ = 0;
};

inline constexpr std::string_view rank_letters = "23456789TJQKA";
inline constexpr std::string_view suit_letters = "SHDC";

std::string to_string(Card card);       // "TH", the form in records and JSON
std::string_view symbol(Suit suit);     // "♥"
std::string_view rank_label(int rank);  // "10"
std::string label(Card card);           // "10♥", the form for people

}  // namespace tric
