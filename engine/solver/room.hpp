#pragma once

#include "engine/solver/proof_table.hpp"

namespace tric::solving {

// No tricks: for each of solo's cards, how many of its suit each of the pair holds above it. More
// is better for solo. As the terms of a proof, the least that there must be.
class Room {
 public:
  // The last slot of an entry holds its bound.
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
  // What it takes for solo's `card` to be below that rival's `high`.
  static Room under(const Layout& layout, Bits card, std::size_t rival, Bits high) {
    return only(layout, card, rival, above(high, layout.hand(place_of(layout, rival))) + 1);
  }

  // The opposite of a Room: more is worse for solo. The terms of a failure are the least of this.
  Room lack() const { return {most_lack - counts_[0], most_lack - counts_[1]}; }
  // The lack that it takes for solo's `card` to be above that rival's `low`.
  static Room over(const Layout& layout, Bits card, std::size_t rival, Bits low) {
    return only(layout, card, rival, most_lack - above(low, layout.hand(place_of(layout, rival))));
  }

  Room of_rival(std::size_t rival) const {
    return {rival == 0 ? counts_[0] : Counts{}, rival == 1 ? counts_[1] : Counts{}};
  }
  // `cards` are solo's.
  Room of_cards(const Layout& layout, Bits cards) const {
    Counts kept{};
    for (; cards != 0; cards &= cards - 1) kept |= slots == slot_of(layout, highest(cards));
    return {counts_[0] & kept, counts_[1] & kept};
  }
  Room of_slots(std::int8_t first, std::int8_t end) const {
    const Counts kept = (slots >= first) & (slots < end);
    return {counts_[0] & kept, counts_[1] & kept};
  }
  // Each slot has what the next one had.
  Room moved_up() const { return {moved_up(counts_[0]), moved_up(counts_[1])}; }

  void raise_to(const Room& other) {
    for (std::size_t rival = 0; rival < 2; ++rival) {
      counts_[rival] =
          counts_[rival] > other.counts_[rival] ? counts_[rival] : other.counts_[rival];
    }
  }
  bool at_least(const Room& other) const {
    const auto less = std::bit_cast<Words>(short_of(other));
    return (less[0] | less[1]) == 0;
  }
  // The first slot, from `first` on, that has less than in `other`; or 16.
  int first_short_of(const Room& other, std::int8_t first) const {
    const auto less = std::bit_cast<Words>(short_of(other) & (slots >= first));
    return (less[0] != 0 ? std::countr_zero(less[0]) : 64 + std::countr_zero(less[1])) / 8;
  }

  // With a number from 0 to 15 in the spare slot, where more must be better too.
  Room with_bound(int bound) const {
    return {slots == most_cards ? Counts{} + static_cast<std::int8_t>(bound) : counts_[0],
            counts_[1]};
  }
  int bound() const { return counts_[0][most_cards]; }
  ProofTable::Cell cell() const {
    return std::bit_cast<ProofTable::Cell>(std::bit_cast<Words>(counts_[0]) |
                                           (std::bit_cast<Words>(counts_[1]) << 4U));
  }
  static Room in(const ProofTable::Cell& cell) {
    const auto words = std::bit_cast<Words>(cell);
    return {std::bit_cast<Counts>(words) & 15, std::bit_cast<Counts>(words >> 4U) & 15};
  }

  // Rival 0 plays after solo, and rival 1 before it.
  static int place_of(const Layout& layout, std::size_t rival) {
    const int place = layout.solo + 1 + static_cast<int>(rival);
    return place < seat_count ? place : place - seat_count;
  }
  // There is a slot for each of solo's cards, in the order of their bits.
  static std::int8_t slot_of(const Layout& layout, Bits card) {
    return static_cast<std::int8_t>(count(layout.hand(layout.solo) & (card - 1)));
  }

 private:
  using Counts = std::int8_t __attribute__((vector_size(16)));
  using Words = std::uint64_t __attribute__((vector_size(16)));
  static constexpr Counts slots{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  static constexpr std::int8_t most_lack = 15;

  Room(Counts first, Counts second) : counts_{first, second} {}

  static Room only(const Layout& layout, Bits card, std::size_t rival, int number) {
    const Counts counts = (slots == slot_of(layout, card)) & static_cast<std::int8_t>(number);
    return Room(counts, counts).of_rival(rival);
  }
  static std::int8_t above(Bits card, Bits hand) {
    return static_cast<std::int8_t>(count(hand & lane_cards(lane_of(card)) & (card - 1)));
  }
  static Counts moved_up(Counts counts) {
    // clang-format off
    return __builtin_shufflevector(counts, Counts{},
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
    // clang-format on
  }
  Counts short_of(const Room& other) const {
    return (counts_[0] < other.counts_[0]) | (counts_[1] < other.counts_[1]);
  }

  std::array<Counts, 2> counts_{};
};

class Room::Trick {
 public:
  Trick(const Layout& layout, const Played& played) {
    const std::int8_t slot = slot_of(layout, played.card(layout.solo));
    earlier_ = slots < slot;
    later_ = slots > slot;
    higher_ = {higher(layout, played, place_of(layout, 0)),
               higher(layout, played, place_of(layout, 1))};
  }

  // What is left of `room` after the trick. A true comparison is -1.
  Room after(const Room& room) const {
    const auto of = [&](std::size_t rival) {
      const Counts left = room.counts_[rival] + (room.counts_[rival] > higher_[rival]);
      return (left & earlier_) | (moved_up(left) & ~earlier_);
    };
    return {of(0), of(1)};
  }
  // What there must be before the trick, to leave `room`.
  Room before(const Room& room) const {
    const auto of = [&](std::size_t rival) {
      const Counts counts = spread(room.counts_[rival]);
      return counts - (counts > higher_[rival]);
    };
    return {of(0), of(1)};
  }
  Room lack_before(const Room& lack) const {
    const auto of = [&](std::size_t rival) {
      const Counts counts = spread(lack.counts_[rival]);
      return counts + ((counts > 0) & (most_lack - counts >= higher_[rival]));
    };
    return {of(0), of(1)};
  }

 private:
  static Counts higher(const Layout& layout, const Played& played, int place) {
    const Bits card = played.card(place);
    const Bits top = Bits{1} << lane_of(card);
    const Counts other_suits =
        (slots < slot_of(layout, top)) | (slots >= slot_of(layout, top << 15U));
    return (other_suits & 15) | above(card, layout.hand(place));
  }
  // With an empty slot for solo's card.
  Counts spread(Counts counts) const {
    // clang-format off
    const Counts moved = __builtin_shufflevector(Counts{}, counts,
        15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
    // clang-format on
    return (counts & earlier_) | (moved & later_);
  }

  Counts earlier_;  // than the slot of solo's card
  Counts later_;
  std::array<Counts, 2> higher_;  // a rival's cards above the one played; in other suits, 15
};

}  // namespace tric::solving
