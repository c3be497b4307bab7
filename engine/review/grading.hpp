#pragma once

#include <optional>
#include <stop_token>

#include "engine/game/match.hpp"
#include "engine/game/review.hpp"

namespace tric {

struct Explanation;

// For the search that picks the best card; other moves get three times as much. The one that
// measures the loss gets twice as much.
inline constexpr int default_review_effort = 50;

// The word in JSON.
std::string_view keyword(Verdict verdict);

// `fine` if the loss is small, or no larger than the half-width of its 95% range.
Verdict verdict_for(double loss, double margin);

// The grade of the explanation's `move`, made in `before`.
Grade grade_of(const Match& before, const Explanation& explanation);

// False for a forced move, and at a real table if the move or its seat's view is not known.
bool can_grade(const Match& before, const Move& move);

// Grades `move`, made in `before`, from its seat's view alone, and leaves the open-cards values
// out. The same arguments give the same grade. None if it can't be graded, or on a stop. Throws
// Error if it is not legal.
std::optional<Grade> grade_move(const Match& before, const Move& move,
                                const std::stop_token& stop = {},
                                int effort = default_review_effort);

}  // namespace tric
