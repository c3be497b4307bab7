#include "storage/hosted.hpp"

#include "storage/match_keeping.hpp"
#include "storage/sql/connection.hpp"

namespace tric {

std::string stored_room(Database& db) { return db.setting("room").value_or(""); }

void store_room(Database& db, std::string_view text) { db.set_setting("room", text); }

bool is_hosted(Database& db, std::string_view match_key) {
  return stored_room(db).find(match_key) != std::string::npos;
}

std::vector<Hold> outdated(Database& db, std::vector<Hold> matches) {
  db.connection().read([&] {
    std::erase_if(matches, [&](const Hold& hold) { return find_match(db, hold.key) == hold; });
  });
  return matches;
}

}  // namespace tric
