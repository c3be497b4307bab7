#pragma once

#include "engine/solver/proof_table.hpp"

namespace tric::solving {

// No tricks: for each of solo's cards, how many of its suit each of the pair holds above it. More
// is better for solo. As the terms of a proof, the least that there must be.
class Room {
 public:
  // The last byte of an entry holds its bound.
  static constexpr int most_cards = 15;

  // Where a complete trick's cards stand in a Room.
  class Trick;

  Room() = default;
  static Room of(const Layout& layout) {
    Room room;
    int slot = 0;
    for (Bits rest = layout.hand(layout.solo); rest != 0; rest &= rest - 1, ++slot) {
      for (std::size_t rival = 0; rival < 2; ++rival) {
        room.counts_[rival][slot] = above(highest(rest), layout.hand(place_of(layout, rival)));
      }
    }
    return room;
  }
  // Only what one rival holds above `cards`, which are solo's.
  Room part(const Layout& layout, Bits cards, std::size_t rival) const {
    Counts kept{};
    for (; cards != 0; cards &= cards - 1) kept |= slots == slot_of(layout, highest(cards));
    return {rival == 0 ? counts_[0] & kept : Counts{}, rival == 1 ? counts_[1] & kept : Counts{}};
  }

  void raise_to(const Room& other) {
    for (std::size_t rival = 0; rival < 2; ++rival) {
      counts_[rival] =
          counts_[rival] > other.counts_[rival] ? counts_[rival] : other.counts_[rival];
    }
  }
  bool at_least(const Room& other) const {
    const auto less =
        std::bit_cast<Words>((counts_[0] < other.counts_[0]) | (counts_[1] < other.counts_[1]));
    return (less[0] | less[1]) == 0;
  }

  // With a number from 0 to 15 in the spare slot, where more must be better too.
  Room with_bound(int bound) const {
    return {slots == most_cards ? Counts{} + static_cast<std::int8_t>(bound) : counts_[0],
            counts_[1]};
  }
  ProofTable::Entry entry() const {
    return std::bit_cast<ProofTable::Entry>(std::bit_cast<Words>(counts_[0]) |
                                            (std::bit_cast<Words>(counts_[1]) << 4U));
  }
  static Room in(const ProofTable::Entry& entry) {
    const auto words = std::bit_cast<Words>(entry);
    return {std::bit_cast<Counts>(words) & 15, std::bit_cast<Counts>(words >> 4U) & 15};
  }

  // Rival 0 plays after solo, and rival 1 before it.
  static int place_of(const Layout& layout, std::size_t rival) {
    const int place = layout.solo + 1 + static_cast<int>(rival);
    return place < seat_count ? place : place - seat_count;
  }

 private:
  // A slot for each of solo's cards, in the order of their bits.
  using Counts = std::int8_t __attribute__((vector_size(16)));
  using Words = std::uint64_t __attribute__((vector_size(16)));
  static constexpr Counts slots{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

  Room(Counts first, Counts second) : counts_{first, second} {}

  static std::int8_t slot_of(const Layout& layout, Bits card) {
    return static_cast<std::int8_t>(count(layout.hand(layout.solo) & (card - 1)));
  }
  static std::int8_t above(Bits card, Bits hand) {
    return static_cast<std::int8_t>(count(hand & lane_cards(lane_of(card)) & (card - 1)));
  }

  std::array<Counts, 2> counts_{};
};

class Room::Trick {
 public:
  void set(const Layout& layout, const Played& played) {
    const std::int8_t slot = slot_of(layout, played.card(layout.solo));
    earlier_ = slots < slot;
    later_ = slots > slot;
    for (std::size_t rival = 0; rival < 2; ++rival) {
      const int place = place_of(layout, rival);
      const Bits card = played.card(place);
      const Bits top = Bits{1} << lane_of(card);
      const Counts other_suits =
          (slots < slot_of(layout, top)) | (slots >= slot_of(layout, top << 15U));
      higher_[rival] = (other_suits & 15) | above(card, layout.hand(place));
    }
  }

  // What is left of `room` after the trick. A true comparison is -1.
  Room after(Room room) const {
    for (std::size_t rival = 0; rival < 2; ++rival) {
      const Counts left = room.counts_[rival] + (room.counts_[rival] > higher_[rival]);
      // clang-format off
      const Counts moved = __builtin_shufflevector(left, Counts{},
          1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      // clang-format on
      room.counts_[rival] = (left & earlier_) | (moved & ~earlier_);
    }
    return room;
  }
  // What there must be before the trick, to leave `room`.
  Room before(Room room) const {
    for (std::size_t rival = 0; rival < 2; ++rival) {
      const Counts left = room.counts_[rival];
      // clang-format off
      const Counts moved = __builtin_shufflevector(Counts{}, left,
          15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
      // clang-format on
      const Counts spread = (left & earlier_) | (moved & later_);
      room.counts_[rival] = spread - (spread > higher_[rival]);
    }
    return room;
  }

 private:
  Counts earlier_;  // than the slot of solo's card
  Counts later_;
  std::array<Counts, 2> higher_;  // a rival's cards above the one played; in other suits, 15
};

}  // namespace tric::solving
