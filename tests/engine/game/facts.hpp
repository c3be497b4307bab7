#pragma once

#include <string>
#include <string_view>

#include "engine/game/match.hpp"
#include "engine/text/voice.hpp"

namespace tric::test {

// The state at the end of a record.
Match table(std::string_view record);
// What is wrong with a record, in English; empty if nothing is.
std::string complaint(std::string_view record);

// One fact about a table, in a record's own words. The queries are listed in docs/formats.md, as
// the gallery's "expect" notes use them too. Throws for an unknown one.
std::string fact(const Match& match, const std::string& query);

// Three hands and the kitty 7S 3H 4D 2C. West has no clubs, and only east has the ace of clubs.
inline const std::string hands =
    "hand south AS KS QS 9S 5H 3D  6S 2S KH QH 8H AD 7D 9C 5C 4C\n"
    "hand west  JS 8S 3S AH JH 9H  7H 4H 2H KD QD JD 9D 6D 5D 2D\n"
    "hand east  TS 5S 4S TH 6H TD  8D AC KC QC JC TC 8C 7C 6C 3C\n";

// The start of round 2 with those hands and south to call.
inline std::string round_two(const std::string& balance) {
  return "round 2\ndealer east\nbalance " + balance + "\n" + hands;
}

}  // namespace tric::test
