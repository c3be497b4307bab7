#pragma once

#include <optional>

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

  // Whether it finds that solo gets `need` good tricks, and if so it raises `needed` to what that
  // takes of the layout's `room`. To find nothing proves nothing. The hands must be no larger than
  // Room::most_cards.
  bool proves(const Layout& layout, const Room& room, int need, Room& needed);

 private:
  struct Start {
    Layout layout;
    Room room;
    int need = 0;
  };
  // What a proof rests on.
  struct Terms {
    Room room;         // of a failure, the lack
    Bits too_low = 0;  // the pair's cards that solo would not have been under
  };

  std::optional<bool> look_up(Bits list, const Room& room, int need, Room& needed);
  void keep(Bits list, bool proved, int need, const Room& needed);
  bool start_trick(const Start& start, Room& needed);
  bool either_leads(const Start& start, int first, Room& needed);
  bool lead(const Start& start, Room& needed);
  template <int solo>
  bool lead_with(const Start& given, Room& needed);
  template <int place>
  bool take_turn(const Start& start, const Played& played, Terms& terms);
  bool next_trick(const Start& start, const Played& played, Room& needed);
  bool end_trick(const Start& start, const Played& played, Terms& terms);

  SharedSearch& work_;
};

}  // namespace tric::solving
