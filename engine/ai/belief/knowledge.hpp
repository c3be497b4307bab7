#pragma once

#include <array>
#include <vector>

#include "engine/ai/policy/imagined_round.hpp"
#include "engine/game/player_view.hpp"

namespace tric::ai {

// An unseen card is with the opponent on the left, with the one on the right, or aside: in the
// kitty while that lies on the table, and later among the discards.
inline constexpr std::size_t aside = 2;
template <typename T>
using PerPlace = std::array<T, 3>;

// Something that the seat saw, which bears on some cards.
struct Clue {
  CardSet cards;
  Text text;
};

// Cards that a seat once lacked, but may have gained unseen: in an exchange between the other two,
// or from a hidden kitty.
struct Doubt {
  CardSet cards;
  int most = 0;  // that it can have gained
};

// What follows for certain from a view.
struct Knowledge {
  // Throws Error if the view contradicts itself.
  explicit Knowledge(const PlayerView& view);

  Seat opponent(std::size_t place) const { return left_of(seat, static_cast<int>(place) + 1); }
  std::size_t place_of(Seat other) const {
    return static_cast<std::size_t>(places_between(seat, other)) - 1;
  }

  Seat seat;
  ImaginedRound now;      // its hands hold only the seat's own cards
  ImaginedRound opening;  // before the first card; its hands also hold what each has since played
  CardSet unseen;
  int own_unseen = 0;  // before a call on six cards, ten of the seat's own cards
  bool kitty_aside = false;
  PerPlace<int> room{};
  PerPlace<CardSet> barred{};
  PerSeat<Doubt> doubts;
  std::vector<Clue> clues;
};

}  // namespace tric::ai
