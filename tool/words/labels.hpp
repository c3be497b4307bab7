#pragma once

#include "storage/match_list.hpp"
#include "storage/played_rounds.hpp"

// Words for the list and the statistics, the same in the window and in a terminal.
namespace tric::labels {

Text player(const PlayerInfo& info, Seat seat);  // the name, or else the seat
Text player(const PlayerIdentity& who);          // "Gwen (expert)"
Text kind(const PlayerInfo& info);
Text role(Role role, RuleSet rules = {});
Text idea(const IdeaLoss& lost);
Text aid(Aid aid);
Text marks(const Ranking& entry);          // "tie, hints"
Text progress(const MatchSummary& match);  // "round 4 of 9", "9 rounds"
// Each with who played it.
Text cards_played(const Trick& trick);

}  // namespace tric::labels
