#include "engine/solver/duck_search.hpp"

#include "engine/solver/playable.hpp"
#include "engine/solver/sure_ducks.hpp"

namespace tric::solving {
namespace {

constexpr unsigned proved_variant = 14;
constexpr unsigned failed_variant = 15;
// With fewer tricks left, to order the pair's cards costs more than it saves.
constexpr int ordered_from = 5;

// Who may lead a trick: solo, or one or both of the pair.
constexpr unsigned solo_leads = 0;
constexpr unsigned both_lead = 3;
constexpr unsigned rival_leads(std::size_t rival) { return 1U << rival; }

// `lengths` have solo's first.
Bits duck_list(Bits lengths, unsigned leaders) { return lengths | (leaders << 12U); }
Bits duck_list(const Layout& layout) {
  const auto leader = static_cast<unsigned>(seat_count - layout.solo) % seat_count;
  return duck_list(lengths_from(layout.lengths, layout.solo), leader);
}

// The highest card of `hand` in each suit.
Bits suit_highest(Bits hand) { return hand & ~((hand | (lane_tops << 15U)) - lane_tops); }

// Solo's cards that are worth a try.
Bits solo_options(const Playable& choice, const Played& played, int place) {
  if (place == 0) return choice.tops();
  if ((choice.legal & lane_cards(played.led)) == 0) return suit_highest(choice.legal);
  const Bits over = choice.legal & (played.best - 1);
  return highest(choice.legal ^ over) | (place == 2 ? highest(over) : choice.tops() & over);
}

// The pair's: the highest card between each two of solo's that may yet meet it in this trick.
Bits pair_options(const Layout& layout, const Played& played, int place) {
  Bits hand = layout.hand(place);
  if (place > 0) {
    if ((hand & lane_cards(played.led)) == 0) return suit_highest(hand);
    hand &= lane_cards(played.led);
  }
  const Bits own = layout.hand(layout.solo);
  const Bits solo = layout.solo < place ? own & played.all() : own;
  // A borrow from just below each wall runs on to the next card of the hand, and clears it.
  const Bits walls = solo | (lane_tops << 15U);
  const Bits stops = hand | walls;
  return hand & ~(stops - ((walls << 1U) | 1U));
}

// Of the rivals whose cards are over solo's, the one to count on. The fewer lower cards the later
// of them has, the fewer must be tried.
std::size_t rival_to_duck(const Layout& layout, const Played& played) {
  const Bits led = lane_cards(played.led);
  const Bits over = led & (played.card(layout.solo) - 1);
  const std::size_t early = layout.solo == 1 ? 1 : 0;
  const int first = Room::place_of(layout, early);
  const int second = Room::place_of(layout, 1 - early);
  if ((played.card(first) & over) == 0) return 1 - early;
  const bool second_must =
      (played.card(second) & over) != 0 && (layout.hand(second) & led & ~over) == 0;
  return second_must && (layout.hand(first) & led & ~over) != 0 ? 1 - early : early;
}

// The lack that it takes for solo to win this trick with any card that now would.
Room lack_to_take(const Layout& layout, const Played& played) {
  Room lack;
  for (std::size_t rival = 0; rival < 2; ++rival) {
    const Bits low = played.card(Room::place_of(layout, rival)) & lane_cards(played.led);
    if (low == 0) continue;
    const Bits least = std::bit_floor(layout.hand(layout.solo) & (low - 1));
    lack.raise_to(Room::over(layout, least, rival, low));
  }
  return lack;
}

// Whether counting alone proves it, and if so with what room.
TRIC_INLINE bool counts_out(const Layout& layout, const Room& room, int need, Room& needed) {
  const auto exits_under = [&](std::size_t rival) {
    const std::optional<Bits> exits = sure_exits(layout, Room::place_of(layout, rival), need);
    if (exits) needed = room.of_cards(layout, *exits).of_rival(rival);
    return exits.has_value();
  };
  if (exits_under(0) || exits_under(1)) return true;
  const std::optional<Bits> cards = layout.solo == 0 ? std::nullopt : ducks_all(layout);
  if (cards) needed = room.of_cards(layout, *cards);
  return cards.has_value();
}

}  // namespace

// A proof holds for any lesser need, and a failure for any greater.
TRIC_INLINE std::optional<bool> DuckSearch::look_up(Bits list, const Room& room, int need,
                                                    Room& needed) {
  const auto finds = [&](unsigned variant, const Room& asked) {
    const auto* cell = work_.table.find<ProofTable::Cell>(
        ProofTable::shape_of(list, variant),
        [&](const ProofTable::Cell& each) { return asked.at_least(Room::in(each)); });
    if (cell != nullptr) needed = Room::in(*cell).with_bound(0);
    return cell != nullptr;
  };
  if (finds(proved_variant, room.with_bound(Room::most_cards - need))) return true;
  if (finds(failed_variant, room.lack().with_bound(need))) return false;
  return std::nullopt;
}

TRIC_INLINE void DuckSearch::keep(Bits list, bool proved, int need, const Room& needed) {
  if (work_.meter.stopped()) return;
  work_.table.add(ProofTable::shape_of(list, proved ? proved_variant : failed_variant),
                  needed.with_bound(proved ? Room::most_cards - need : need).cell());
}

TRIC_INLINE bool DuckSearch::start_trick(const Start& start, Room& needed) {
  const std::optional<bool> known =
      look_up(duck_list(start.layout), start.room, start.need, needed);
  return known ? *known : lead(start, needed);
}

// With each seat that may take the trick. The table is asked before the hands are worked out.
TRIC_INLINE bool DuckSearch::next_trick(const Start& start, const Played& played, Room& needed) {
  const Layout& layout = start.layout;
  const bool taken = played.winner == layout.solo;
  unsigned rivals = 0;
  for (std::size_t rival = 0; rival < 2; ++rival) {
    const bool follows = lane_of(played.card(Room::place_of(layout, rival))) == played.led;
    rivals |= follows && start.need > 1 ? rival_leads(rival) : 0;
  }
  if (!taken && rivals == 0) return true;

  const Room::Trick trick(layout, played);
  const Room left = trick.after(start.room);
  const Bits lengths = lengths_from(lengths_after(layout, played), layout.solo);
  Room all;
  for (unsigned leaders = taken ? solo_leads : rivals;; leaders = rivals) {
    const int need = start.need - int{leaders != solo_leads};
    Room found;
    std::optional<bool> proved = look_up(duck_list(lengths, leaders), left, need, found);
    if (!proved) {
      const int leader = (layout.solo + static_cast<int>(leaders)) % seat_count;
      const Start next{after(layout, played, Gaps(played.all()), leader), left, need};
      const int first = played.winner == Room::place_of(layout, 1) ? 2 : 1;
      proved = leaders == both_lead ? either_leads(next, first, found) : lead(next, found);
    }
    if (!*proved) {
      needed = trick.lack_before(found);
      if (leaders == solo_leads) needed.raise_to(lack_to_take(layout, played));
      return false;
    }
    all.raise_to(found);
    if (leaders == rivals) break;
  }
  needed = trick.before(all);
  return true;
}

TRIC_INLINE bool DuckSearch::end_trick(const Start& start, const Played& played, Terms& terms) {
  const Layout& layout = start.layout;
  const bool taken = played.winner == layout.solo;
  if (taken && start.need == layout.left) {
    terms.room = lack_to_take(layout, played);
    return false;
  }
  if (!next_trick(start, played, terms.room)) return false;
  const Bits own = played.card(layout.solo);
  if (!taken && lane_of(own) == played.led) {
    const std::size_t rival = rival_to_duck(layout, played);
    const Bits hand = layout.hand(Room::place_of(layout, rival));
    terms.room.raise_to(start.room.of_cards(layout, own).of_rival(rival));
    terms.too_low = hand & lane_cards(played.led) & ~(own - 1);
  }
  return true;
}

template <int place>
TRIC_INLINE bool DuckSearch::take_turn(const Start& start, const Played& played, Terms& terms) {
  const Layout& layout = start.layout;
  const bool solo = place == layout.solo;
  const std::uint64_t nodes_before = work_.meter.nodes();
  const Playable choice(Kind::no_tricks, {}, layout, played, place);
  Bits options = solo ? solo_options(choice, played, place) : pair_options(layout, played, place);
  const bool follows = place > 0 && (options & lane_cards(played.led)) != 0;
  // The pair follow from the top, since the proof for a card often serves for those below it.
  const bool ordered =
      options != highest(options) && (solo || (!follows && layout.left >= ordered_from));
  CardQueue queue;
  if (ordered) {
    queue.fill(work_.ordering[network_index(Kind::no_tricks, place, layout.solo)],
               Features(Kind::no_tricks, layout, played, place), choice, options, start.need);
  }
  while (options != 0) {
    const Bits card = ordered ? queue.pop() : highest(options);
    if ((card & options) == 0) continue;
    work_.meter.count();
    const Played next = played.with(card, place, Kind::no_tricks);
    Terms found;
    bool proved = false;
    if constexpr (place < 2) {
      proved = take_turn<place + 1>(start, next, found);
    } else {
      proved = end_trick(start, next, found);
    }
    if (proved == solo) {
      if (ordered)
        work_.watch({Kind::no_tricks, {}, layout, played, place}, start.need, card, nodes_before);
      terms = found;
      return solo;
    }
    terms.room.raise_to(found.room);
    terms.too_low |= found.too_low;
    // If the pair played a lower card instead, that would only leave more room.
    options &= solo ? ~card : ~(lane_cards(lane_of(card)) & ~(card - 1) & ~found.too_low);
  }
  return !solo;
}

template <int solo>
TRIC_APART bool DuckSearch::lead_with(const Start& given, Room& needed) {
  // The compiler does far better when it knows solo's place.
  const Layout layout{given.layout.hands, given.layout.lengths, solo, given.layout.left};
  const Start start{layout, given.room, given.need};
  if (counts_out(layout, start.room, start.need, needed)) return true;
  if (solo == 0 && stuck_on_lead(layout)) {
    needed = start.room.lack().with_bound(0);
    return false;
  }
  if (work_.meter.runs_out()) return false;
  Terms terms;
  const bool proved = take_turn<0>(start, {}, terms);
  needed = terms.room;
  keep(duck_list(layout), proved, start.need, needed);
  return proved;
}

// After lead_with, whose attributes gcc would otherwise miss.
TRIC_INLINE bool DuckSearch::lead(const Start& start, Room& needed) {
  if (start.layout.solo == 0) return lead_with<0>(start, needed);
  return start.layout.solo == 1 ? lead_with<1>(start, needed) : lead_with<2>(start, needed);
}

// `start` has solo at place 0, and `first` is the place to try first.
TRIC_APART bool DuckSearch::either_leads(const Start& start, int first, Room& needed) {
  bool proved = true;
  for (const int leader : {first, seat_count - first}) {
    Room found;
    proved = start_trick({led_by(start.layout, leader), start.room, start.need}, found);
    if (!proved) {
      needed = found;
      break;
    }
    needed.raise_to(found);
  }
  keep(duck_list(start.layout.lengths, both_lead), proved, start.need, needed);
  return proved;
}

TRIC_APART bool DuckSearch::proves(const Layout& layout, const Room& room, int need, Room& needed) {
  Room found;
  const bool proved = start_trick({layout, room, need}, found);
  if (proved) needed.raise_to(found);
  return proved;
}

}  // namespace tric::solving
