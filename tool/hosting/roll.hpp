#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/cards/seat.hpp"
#include "storage/database.hpp"
#include "storage/hold.hpp"

namespace tric {

using GuestId = int;  // from 1

// A table's number, from 1, and a seat at it.
struct Chair {
  int table = 0;
  Seat seat = Seat::south;

  bool operator==(const Chair&) const = default;
};

// All that is stored of a room, beside its matches. It is a Thing for Kept.
struct Roll {
  struct Guest {
    std::string name;
    std::string key;
    bool coach = false;
  };
  struct Table {
    PerSeat<GuestId> guests;  // 0: nobody so far, or a computer
    std::string match;        // its key, once it has started
    int sitting = 0;          // differs for each match
    int deals = 0;            // tables with the same number get the same cards
    int epoch = 0;            // differs for each match and after each take-back
  };

  Hold hold;
  std::string code;  // empty once the room has ended
  int port = 0;      // where its guests' phones will look for it
  bool locked = false;
  bool paused = false;
  int serial = 0;  // the last number given to a guest, a sitting, a set of deals or an epoch
  std::map<GuestId, Guest> guests;
  std::map<int, Table> tables;

  std::optional<Chair> chair_of(GuestId guest) const;
  void unseat(GuestId guest);
};

// None if no room is stored. Throws Error if it is damaged.
std::optional<Roll> load_roll(Database& db);
bool store(Database& db, const Roll& base, Roll& mine);
bool is_current(Database& db, const Roll& roll);

}  // namespace tric
