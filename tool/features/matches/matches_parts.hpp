#pragma once

#include <vector>

#include "storage/match_list.hpp"
#include "tool/ui/flow.hpp"

// What the Matches screen shows of a match. None of it takes input.
namespace tric {

// Its lines have the ids "matches/row/ID".
ui::List match_list(const std::vector<MatchSummary>& matches, const MatchSummary* picked,
                    float width);
void draw_match_details(ui::Flow& flow, const MatchSummary& match,
                        const std::vector<RoundResult>& results);

}  // namespace tric
