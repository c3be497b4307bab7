#pragma once

#include "engine/solver/room.hpp"
#include "engine/solver/shared_search.hpp"

namespace tric::solving {

// The real game of No tricks, where DuckSearch finds nothing. A proof rests only on which card was
// above which when they met in a trick. So it holds for every layout that gives each of the three
// seats as much Room.
class OrderSearch {
 public:
  explicit OrderSearch(SharedSearch& work) : work_(work) {}

  // Whether solo gets `need` good tricks if the seat whose turn it is plays `card`. That may be
  // left open, as 0, at the start of a trick.
  bool reaches(const Node& node, int need, Bits card);

 private:
  // By seat: solo's, then that of the seat after it, and of the one before it.
  using Rooms = std::array<Room, seat_count>;
  struct Start {
    Layout layout;
    Rooms rooms;
    int need = 0;
  };
  // What a proof rests on.
  struct Terms {
    Rooms rooms;
    std::array<Bits, seat_count> beaten{};  // by place: the cards that its own had to be above
  };

  bool start_trick(const Start& start, Rooms& needed);
  template <int solo>
  bool lead_with(const Start& given, Rooms& needed);
  template <int place>
  bool take_turn(const Start& start, const Played& played, Terms& terms);
  template <int place>
  bool try_card(const Start& start, const Played& before, Bits card, Terms& terms);
  bool end_trick(const Start& start, const Played& played, Terms& terms);
  bool any_rival_may_take(const Start& start, const Played& played, const Room& left, Room& needed);
  static Bits cover(const Start& start, int place, Bits card, Bits untried, Terms& terms);

  SharedSearch& work_;
};

}  // namespace tric::solving
