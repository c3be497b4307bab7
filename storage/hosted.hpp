#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "storage/database.hpp"
#include "storage/hold.hpp"

// The room that is hosted from a database: one text, which names its matches by their keys.
namespace tric {

std::string stored_room(Database& db);  // empty if there is none
void store_room(Database& db, std::string_view text);
bool is_hosted(Database& db, std::string_view match_key);
// Those of these matches that the database does not have just so.
std::vector<Hold> outdated(Database& db, std::vector<Hold> matches);

}  // namespace tric
