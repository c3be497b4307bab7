#include "storage/hosted.hpp"

namespace tric {

std::string stored_room(Database& db) { return db.setting("room").value_or(""); }

void store_room(Database& db, std::string_view text) { db.set_setting("room", text); }

bool is_hosted(Database& db, std::string_view match_key) {
  return stored_room(db).find(match_key) != std::string::npos;
}

}  // namespace tric
