#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/rule_set.hpp"
#include "storage/database.hpp"

namespace tric {

// A family's rules, under its own name for them. Case and accents don't tell two names apart.
struct OwnGame {
  std::string name;
  RuleSet rules;
  int rounds = 18;

  bool operator==(const OwnGame&) const = default;
};

std::optional<OwnGame> find_own_game(Database& db, std::string_view name);
std::vector<OwnGame> own_games(Database& db);  // by name
// Replaces one of the same name. Throws Error if it has no name, or can't be played.
void save_own_game(Database& db, const OwnGame& game);
void delete_own_game(Database& db, std::string_view name);

}  // namespace tric
