#include "tool/hosting/roll.hpp"

#include "engine/notation/json_support.hpp"
#include "engine/text/error.hpp"
#include "storage/hosted.hpp"

namespace tric {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Roll::Guest, name, key, coach)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Roll::Table, guests.values, match, sitting, deals, epoch)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Roll, code, port, locked, paused, serial, guests, tables)

namespace {

std::string roll_text(const Roll& roll) {
  return roll.code.empty() ? "" : nlohmann::json(roll).dump();
}

}  // namespace

std::optional<Chair> Roll::chair_of(GuestId guest) const {
  for (const auto& [number, table] : tables) {
    for (const Seat seat : all_seats) {
      if (table.guests[seat] == guest) return Chair{number, seat};
    }
  }
  return std::nullopt;
}

void Roll::unseat(GuestId guest) {
  if (const std::optional<Chair> chair = chair_of(guest)) {
    tables.at(chair->table).guests[chair->seat] = 0;
  }
}

std::optional<Roll> load_roll(Database& db) {
  const std::string text = stored_room(db);
  if (text.empty()) return std::nullopt;
  try {
    Roll roll = nlohmann::json::parse(text).get<Roll>();
    for (const auto& entry : roll.tables) {
      for (const GuestId guest : entry.second.guests) {
        if (guest != 0) roll.guests.at(guest);
      }
    }
    roll.hold.id = 1;
    return roll;
  } catch (const std::exception&) {
    throw Error(msg("the stored room is damaged; \"tric host --afresh\" opens a new one"));
  }
}

// Only one program at a time hosts from a database, so there is nothing to merge.
bool store(Database& db, const Roll& /*base*/, Roll& mine) {
  store_room(db, roll_text(mine));
  mine.hold.id = 1;
  return false;
}

bool is_current(Database& db, const Roll& roll) { return stored_room(db) == roll_text(roll); }

}  // namespace tric
