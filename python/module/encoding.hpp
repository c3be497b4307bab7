#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/game/match.hpp"

// Moves and views as numbers, for those who train. Seats count from the one to move: itself, then
// left, then right. Cards count by suit, from the 2 of spades to the ace of clubs.
namespace tric::python {

inline constexpr int card_count = 52;

// The first actions are the cards: to play, to return, or as one of the four of a discard.
inline constexpr int first_gift = card_count;  // each card to the left, then each to the right
inline constexpr int stop_action = first_gift + 2 * card_count;
inline constexpr int first_call = stop_action + 1;
inline constexpr int action_count = first_call + static_cast<int>(all_contracts.size());

struct Feature {
  std::string_view name;
  int size;
};
// In the order of an observation.
inline constexpr auto features = std::to_array<Feature>({
    {"hand", card_count},
    {"out", card_count},
    {"kitty", card_count},
    {"played", 3 * card_count},
    {"trick", 2 * card_count},
    {"passed", 2 * card_count},
    {"received", 2 * card_count},
    {"lacks", 2 * card_count},
    {"phase", 5},
    {"contract", 6},
    {"caller", 3},
    {"used", 3 * 6},
    {"taken", 3},
    {"quota", 3},
    {"balance", 3},
    {"exchanges", 3},
    {"totals", 3},
    {"rounds_left", 1},
    {"rules", static_cast<int>(all_house_rules.size())},
});
inline constexpr int observation_size = [] {
  int size = 0;
  for (const Feature& feature : features) size += feature.size;
  return size;
}();

constexpr int number_of(Card card) {
  return static_cast<int>(card.suit()) * rank_count + card.rank();
}

// A match that moves by actions.
class ActedMatch {
 public:
  explicit ActedMatch(const Setup& setup) : match_(setup) {}

  const Match& match() const { return match_; }
  // The cards of the discard so far.
  CardSet picked() const { return picked_; }
  void apply(const Step& step);

  // The rest need a seat to move, all of whose view is known.
  bool allows(std::int64_t action) const;
  int random_action(Rng& rng) const;
  // The next action on the way to `move`.
  int action_for(const Move& move) const;
  // The action must be allowed. Gives the move that it has made, if it is whole.
  std::optional<Move> act(int action);
  void observe(std::int8_t* observation, bool* mask) const;

 private:
  // The move, but in the discard only one card of it.
  Move move_for(int action) const;

  Match match_;
  CardSet picked_;
  PerSeat<CardSet> played_;
  PerSeat<CardSet> lacks_;  // as the play has shown
};

}  // namespace tric::python
