#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/game/round.hpp"

namespace tric {

// Where each card of a round from a real table may have been, from the deal to the first lead.
//
// Cards change places in a row of transfers: gifts, answers, the kitty and the discard. What is
// known at one moment narrows the moments on either side, until nothing more follows. It never
// rules out a place that is possible.
class Deduction {
 public:
  // It keeps a reference to `round`.
  explicit Deduction(const PartRound& round);
  // Also tries each automatic answer that is still open, and drops those that lead nowhere.
  void try_answers();

  bool is_possible() const { return possible_; }
  void require_possible() const;  // throws Error
  // These are certain.
  CardSet dealt(Seat seat) const;
  CardSet kitty() const;
  Exchange exchange(std::size_t index) const;
  CardSet holds(Seat seat) const;  // now

  CardSet may_hold(Seat seat) const;
  bool can_lack(Seat seat, CardSet cards) const;
  // For a card that is not among may_hold(): "West had no clubs in trick 3".
  Text why_not_with(Seat seat, Card card) const;

 private:
  // The three hands, then the kitty and the discards.
  static constexpr std::size_t in_kitty = 3;
  static constexpr std::size_t in_discards = 4;
  static constexpr std::size_t place_count = 5;

  using Places = std::array<CardSet, place_count>;

  struct Moment {
    Places may;
    std::array<int, place_count> sizes{};

    CardSet certain(std::size_t place) const;
    void put(CardSet cards, std::size_t place);
  };
  // Number i leads from moment i to the next.
  struct Transfer {
    std::size_t from = 0;
    std::size_t to = 0;
    int count = 0;
    CardSet may;
    CardSet must;
    bool answers = false;  // the gift before it, with no choice unless the gift was a trump

    std::optional<Card> card() const;
  };

  void add_transfer(std::size_t from, std::size_t to, int count, CardSet known);
  void add_exchanges();
  void add_kitty_and_discard();
  void add_plays();
  void narrow();
  void note_moment(std::size_t index);
  void note_transfer(std::size_t index);
  void narrow_moment(std::size_t index, const Places& may);
  void narrow_by_counting(std::size_t index);
  void narrow_by_transfer(std::size_t index);
  void narrow_by_answer(std::size_t index);
  bool is_automatic(std::size_t index) const;

  const PartRound* round_;
  std::vector<Moment> moments_;
  std::vector<Transfer> transfers_;
  // Bit i is set while something may yet follow from moment i, or from transfer i.
  std::uint64_t open_moments_ = 0;
  std::uint64_t open_transfers_ = 0;
  CardSet played_;
  bool possible_ = true;
};

}  // namespace tric
