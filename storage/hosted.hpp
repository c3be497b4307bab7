#pragma once

#include <string>
#include <string_view>

#include "storage/database.hpp"

// The room that is hosted from a database: one text, which names its matches by their keys.
namespace tric {

std::string stored_room(Database& db);  // empty if there is none
void store_room(Database& db, std::string_view text);
bool is_hosted(Database& db, std::string_view match_key);

}  // namespace tric
