#include "engine/solver/order_search.hpp"

#include "engine/solver/duck_search.hpp"
#include "engine/solver/playable.hpp"
#include "engine/solver/sure_ducks.hpp"

namespace tric::solving {
namespace {

constexpr unsigned order_variant = 13;

// The index of a place among the Rooms.
std::size_t seat_at(const Layout& layout, int place) {
  const int seat = place - layout.solo + (place < layout.solo ? seat_count : 0);
  return static_cast<std::size_t>(seat);
}

// As if that seat were solo.
Layout seen_by(Layout layout, std::size_t seat) {
  if (seat > 0) layout.solo = Room::place_of(layout, seat - 1);
  return layout;
}

// A loop that is sure to be unrolled.
template <typename Work>
void thrice(Work work) {
  work(std::size_t{0});
  work(std::size_t{1});
  work(std::size_t{2});
}

// Adds the term that one place's card is above another's.
void keep_above(const Layout& layout, int high_place, Bits high, int low_place, Bits low,
                std::array<Room, seat_count>& rooms) {
  const std::size_t seat = seat_at(layout, low_place);
  const Layout seen = seen_by(layout, seat);
  rooms[seat].raise_to(Room::under(seen, low, seat_at(seen, high_place) - 1, high));
}

}  // namespace

// Whether solo would also get its tricks if a rival that followed suit had taken this one instead.
TRIC_INLINE bool OrderSearch::any_rival_may_take(const Start& start, const Played& played,
                                                 const Room& left, Room& needed) {
  const Layout& layout = start.layout;
  Room more = needed;
  for (std::size_t rival = 0; rival < 2 && start.need > 1; ++rival) {
    const int place = Room::place_of(layout, rival);
    if (place == played.winner || lane_of(played.card(place)) != played.led) continue;
    const Layout next = after(layout, played, Gaps(played.all()), place);
    if (!DuckSearch(work_).proves(next, left, start.need - 1, more)) return false;
  }
  needed = more;
  return true;
}

TRIC_INLINE bool OrderSearch::end_trick(const Start& start, const Played& played, Terms& terms) {
  const Layout& layout = start.layout;
  const int need = start.need - int{played.winner != layout.solo};
  bool reached = need == 0;
  bool any_rival = reached;  // may take the trick, so that their cards need be under no other
  if (need > 0 && need < layout.left) {
    const std::array tricks{Room::Trick(layout, played), Room::Trick(seen_by(layout, 1), played),
                            Room::Trick(seen_by(layout, 2), played)};
    Start next{after(layout, played, Gaps(played.all()), played.winner), {}, need};
    thrice([&](std::size_t seat) { next.rooms[seat] = tricks[seat].after(start.rooms[seat]); });
    Rooms needed;
    reached = start_trick(next, needed);
    any_rival = reached && any_rival_may_take(start, played, next.rooms[0], needed[0]);
    thrice([&](std::size_t seat) { terms.rooms[seat] = tricks[seat].before(needed[seat]); });
  }
  thrice([&](std::size_t index) {
    const auto place = static_cast<int>(index);
    const Bits card = played.card(place);
    if (place == played.winner || lane_of(card) != played.led) return;
    if (any_rival && place != layout.solo) return;
    keep_above(layout, played.winner, played.best, place, card, terms.rooms);
    terms.beaten[static_cast<std::size_t>(played.winner)] |= card;
  });
  return reached;
}

// The proof that `card` fails may serve for the next lower cards too. Each of those would leave
// the cards between them one slot higher than the proof had them, and must still beat what `card`
// did. This gives the `untried` cards for which that holds, and adds it to the terms.
TRIC_INLINE Bits OrderSearch::cover(const Start& start, int place, Bits card, Bits untried,
                                    Terms& terms) {
  const Layout& layout = start.layout;
  const Bits beaten = terms.beaten[static_cast<std::size_t>(place)];
  const Bits lower = lane_cards(lane_of(card)) & ~down_to(card) & (highest(beaten) - 1);
  if ((lower & untried) == 0) return 0;

  const std::size_t seat = seat_at(layout, place);
  const Layout seen = seen_by(layout, seat);
  const Room moved = terms.rooms[seat].moved_up();
  const std::int8_t first = Room::slot_of(seen, card);
  const int end = start.rooms[seat].first_short_of(moved, first);
  Bits beyond = layout.hand(place) & lower;
  for (int fitting = end - first; fitting > 0 && beyond != 0; --fitting) beyond &= beyond - 1;
  const Bits covered = untried & lower & ~beyond;
  if (covered == 0) return 0;

  const Bits last = std::bit_floor(covered);
  terms.rooms[seat].raise_to(moved.of_slots(first, Room::slot_of(seen, last)));
  for (const int other : {(place + 1) % seat_count, (place + 2) % seat_count}) {
    const Bits low = highest(beaten & layout.hand(other));
    if (low != 0) keep_above(layout, place, last, other, low, terms.rooms);
  }
  return covered;
}

template <int place>
TRIC_INLINE bool OrderSearch::try_card(const Start& start, const Played& before, Bits card,
                                       Terms& terms) {
  work_.meter.count();
  const Played played = before.with(card, place, Kind::no_tricks);
  if constexpr (place < 2) {
    return take_turn<place + 1>(start, played, terms);
  } else {
    return end_trick(start, played, terms);
  }
}

template <int place>
TRIC_INLINE bool OrderSearch::take_turn(const Start& start, const Played& played, Terms& terms) {
  const Layout& layout = start.layout;
  const bool solo = place == layout.solo;
  const std::uint64_t nodes_before = work_.meter.nodes();
  const Playable choice(Kind::no_tricks, {}, layout, played, place);
  const Bits tops = choice.tops();
  const bool follows = place > 0 && (tops & lane_cards(played.led)) != 0;
  // The pair follow as in DuckSearch, which has then done much of the work.
  const bool ordered = tops != highest(tops) && (solo || !follows);
  CardQueue queue;
  if (ordered) {
    queue.fill(work_.ordering[network_index(Kind::no_tricks, place, layout.solo)],
               Features(Kind::no_tricks, layout, played, place), choice, tops, start.need);
  }
  for (Bits untried = choice.legal; untried != 0;) {
    const Bits card = queue.empty() ? highest(untried) : queue.pop();
    if ((card & untried) == 0) continue;
    Terms found;
    if (try_card<place>(start, played, card, found) == solo) {
      if (ordered)
        work_.watch({Kind::no_tricks, {}, layout, played, place}, start.need, card, nodes_before);
      terms = found;
      return solo;
    }
    untried ^= card;
    untried ^= cover(start, place, card, untried, found);
    thrice([&](std::size_t each) {
      terms.rooms[each].raise_to(found.rooms[each]);
      terms.beaten[each] |= found.beaten[each];
    });
  }
  return !solo;
}

template <int solo>
TRIC_APART bool OrderSearch::lead_with(const Start& given, Rooms& needed) {
  // The compiler does far better when it knows solo's place.
  const Layout layout{given.layout.hands, given.layout.lengths, solo, given.layout.left};
  Terms terms;
  const bool reached = take_turn<0>({layout, given.rooms, given.need}, {}, terms);
  needed = terms.rooms;
  return reached;
}

TRIC_APART bool OrderSearch::start_trick(const Start& start, Rooms& needed) {
  using Entry = std::array<ProofTable::Cell, seat_count>;
  const Layout& layout = start.layout;
  const Bits list = ProofTable::shape_of(layout.lengths, order_variant) |
                    static_cast<Bits>(layout.solo) << 12U | static_cast<Bits>(start.need) << 28U;
  // The answer is the bound of an entry's first Room.
  const Rooms asked{start.rooms[0].with_bound(1), start.rooms[1], start.rooms[2]};
  const auto fits = [&](const Entry& entry) {
    bool all = true;
    thrice([&](std::size_t seat) { all &= asked[seat].at_least(Room::in(entry[seat])); });
    return all;
  };
  if (const Entry* entry = work_.table.find<Entry>(list, fits)) {
    thrice([&](std::size_t seat) { needed[seat] = Room::in((*entry)[seat]).with_bound(0); });
    return Room::in(entry->front()).bound() == 1;
  }
  if (layout.solo == 0 && stuck_on_lead(layout)) {
    needed = {Room(), start.rooms[1].of_rival(1), start.rooms[2].of_rival(0)};
    return false;
  }
  if (DuckSearch(work_).proves(layout, start.rooms[0], start.need, needed[0])) return true;
  if (work_.meter.runs_out()) return false;

  const bool reached = layout.solo == 0   ? lead_with<0>(start, needed)
                       : layout.solo == 1 ? lead_with<1>(start, needed)
                                          : lead_with<2>(start, needed);
  if (work_.meter.stopped()) return false;
  work_.table.add(
      list, Entry{needed[0].with_bound(int{reached}).cell(), needed[1].cell(), needed[2].cell()});
  return reached;
}

bool OrderSearch::reaches(const Node& node, int need, Bits card) {
  Start start{node.layout, {}, need};
  thrice([&](std::size_t seat) { start.rooms[seat] = Room::of(seen_by(node.layout, seat)); });
  Terms terms;
  if (card == 0) {
    const bool fits_table = node.layout.left <= Room::most_cards;
    return fits_table ? start_trick(start, terms.rooms) : take_turn<0>(start, {}, terms);
  }
  if (node.place == 0) return try_card<0>(start, node.played, card, terms);
  if (node.place == 1) return try_card<1>(start, node.played, card, terms);
  return try_card<2>(start, node.played, card, terms);
}

}  // namespace tric::solving
