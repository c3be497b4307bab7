#pragma once

#include <vector>

#include "storage/match_list.hpp"
#include "tool/ui/geometry.hpp"

// What the Matches screen shows of a match. None of it takes input.
namespace tric {

inline constexpr float match_row_height = 30;

void draw_match_headings(ui::Rect rect);
void draw_match_row(ui::Rect rect, const MatchSummary& match);
void draw_match_details(ui::Rect area, const MatchSummary& match,
                        const std::vector<RoundResult>& results);

}  // namespace tric
