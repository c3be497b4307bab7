#include "engine/solver/duck_search.hpp"

#include "engine/cards/fast_path.hpp"
#include "engine/solver/playable.hpp"
#include "engine/solver/sure_tricks.hpp"

namespace tric::solving {
namespace {

constexpr unsigned proved_variant = 14;
constexpr unsigned failed_variant = 15;
// With fewer tricks left, to order the pair's cards costs more than it saves.
constexpr int ordered_from = 5;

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

// Whether counting alone proves it, and if so with what room.
TRIC_INLINE bool counts_out(const Layout& layout, const Room& room, int need, Room& needed) {
  for (std::size_t rival = 0; rival < 2; ++rival) {
    if (const std::optional<Bits> exits = sure_exits(layout, Room::place_of(layout, rival), need)) {
      needed.raise_to(room.part(layout, *exits, rival));
      return true;
    }
  }
  if (layout.solo == 0 || !ducks_all(layout)) return false;
  needed.raise_to(room);
  return true;
}

}  // namespace

TRIC_INLINE bool DuckSearch::end_trick(const Start& start, const Played& played, Terms& terms) {
  const Layout& layout = start.layout;
  const bool taken = played.winner == layout.solo;
  if (taken && start.need == layout.left) return false;
  unsigned winners = 1;  // the places that may lead next, and still have something to play for
  for (const int place : {1, 2})
    winners |= unsigned{lane_of(played.card(place)) == played.led} << place;
  winners =
      (start.need == 1 ? 0 : winners & ~(1U << layout.solo)) | (unsigned{taken} << layout.solo);

  Room::Trick trick;
  trick.set(layout, played);
  const Gaps gaps(played.all());
  const Room left = trick.after(start.room);
  Room needed;
  for (Played ending = played; winners != 0; winners ^= 1U << ending.winner) {
    if ((winners >> ending.winner & 1U) == 0) ending.winner = std::countr_zero(winners);
    const int need = start.need - int{ending.winner != layout.solo};
    if (!start_trick({after(layout, ending, gaps), left, need}, needed)) return false;
  }
  terms.room.raise_to(trick.before(needed));

  const Bits own = played.card(layout.solo);
  if (!taken && lane_of(own) == played.led) {
    const std::size_t rival = rival_to_duck(layout, played);
    terms.room.raise_to(start.room.part(layout, own, rival));
    terms.too_low |=
        layout.hand(Room::place_of(layout, rival)) & lane_cards(played.led) & ~(own - 1);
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
  const bool forced = options == highest(options);
  CardQueue queue;
  if (!forced && (solo || layout.left >= ordered_from)) {
    queue.fill(work_.ordering[network_index(Kind::no_tricks, place, layout.solo)],
               Features(Kind::no_tricks, layout, played, place), choice, options, start.need);
  }
  while (options != 0) {
    const Bits card = queue.empty() ? highest(options) : queue.pop();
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
    if (proved) {
      terms.room.raise_to(found.room);
      terms.too_low |= found.too_low;
    }
    if (proved && solo && !forced && work_.watcher) [[unlikely]] {
      work_.watcher({Kind::no_tricks, {}, layout, played, place}, start.need, card,
                    work_.meter.nodes() - nodes_before);
    }
    if (proved == solo) return solo;
    // If the pair played a lower card instead, that would only leave more room.
    options &= solo ? ~card : ~(lane_cards(lane_of(card)) & ~(card - 1) & ~found.too_low);
  }
  return !solo;
}

TRIC_FAST_PATH bool DuckSearch::start_trick(const Start& start, Room& needed) {
  const Layout& layout = start.layout;
  const int bound = Room::most_cards - start.need;
  const Room asked = start.room.with_bound(bound);
  const Bits proved = ProofTable::shape_of(layout, proved_variant);
  const Bits failed = ProofTable::shape_of(layout, failed_variant);
  work_.table.prefetch(failed);
  const auto fits = [&](const ProofTable::Entry& entry) { return asked.at_least(Room::in(entry)); };
  if (const ProofTable::Entry* entry = work_.table.find(proved, fits)) {
    needed.raise_to(Room::in(*entry).with_bound(0));
    return true;
  }
  const auto easier = [&](const ProofTable::Entry& entry) {
    return Room::in(entry).at_least(asked);
  };
  if (work_.table.find(failed, easier) != nullptr) return false;
  if (counts_out(layout, start.room, start.need, needed)) return true;
  if (work_.meter.runs_out()) return false;

  Terms terms;
  const bool found = take_turn<0>(start, {}, terms);
  if (work_.meter.stopped()) return false;
  work_.table.add(found ? proved : failed, (found ? terms.room.with_bound(bound) : asked).entry());
  needed.raise_to(terms.room);
  return found;
}

TRIC_FAST_PATH bool DuckSearch::proves(const Layout& layout, int need) {
  Room needed;
  return layout.left <= Room::most_cards && start_trick({layout, Room::of(layout), need}, needed);
}

}  // namespace tric::solving
