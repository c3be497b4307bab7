#pragma once

#include "engine/solver/room.hpp"
#include "engine/solver/shared_search.hpp"

namespace tric::solving {

// No tricks turns on the low cards, so a proof by top ranks fits few layouts but its own. This
// searches a game that is a little harder for solo: either of the pair that follows suit may take
// the trick, even with a card that is too low. There a lower card is never worse to hold, which is
// not so in the real game. So a proof holds for every layout with as much Room, and for every lower
// card that the pair could have played to the same effect.
class DuckSearch {
 public:
  explicit DuckSearch(SharedSearch& work) : work_(work) {}

  // Whether it finds that solo gets `need` good tricks. To find nothing proves nothing.
  bool proves(const Layout& layout, int need);

 private:
  struct Start {
    Layout layout;
    Room room;
    int need = 0;
  };
  // What a proof rests on.
  struct Terms {
    Room room;
    Bits too_low = 0;  // the pair's cards that solo would not have been under
  };

  bool start_trick(const Start& start, Room& needed);
  template <int place>
  bool take_turn(const Start& start, const Played& played, Terms& terms);
  bool end_trick(const Start& start, const Played& played, Terms& terms);

  SharedSearch& work_;
};

}  // namespace tric::solving
