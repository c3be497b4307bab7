#pragma once

#include <optional>
#include <string>

#include "storage/match_store.hpp"
#include "tool/bots/kept_play.hpp"
#include "tool/commands/console.hpp"

// How `arena` and `audit` store what they kept, and point at it.
namespace tric {

MatchId store_play(Database& db, const KeptPlay& play, std::string title);

// What to type in a shell to open the window on this database; and to see that step in it.
std::string window_command(const Console& console, const std::string& arguments);
std::string opening_command(const Console& console, MatchId match, int at);

// Where an outside bot gave no move, and what it had been sent.
struct FaultPlace {
  std::optional<MatchId> match;  // none if it could not be stored
  int at = 0;
  Seat seat = Seat::south;
  std::string view;

  void print(const Console& console) const;
  Json json() const;
};

FaultPlace store_fault(const Console& console, const BotFault& fault);

}  // namespace tric
