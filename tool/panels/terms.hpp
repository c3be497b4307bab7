#pragma once

#include "engine/game/move.hpp"
#include "engine/game/player_view.hpp"
#include "engine/game/review.hpp"
#include "engine/rules/scoring.hpp"
#include "tool/ui/theme.hpp"

// The window's words for things that several panels show.
namespace tric {

Text phase_name(Phase phase);
Text contract_label(Contract contract);  // "♥ Hearts", "No trump"
Text short_label(Contract contract);     // "♥", "No trump"
Text rule_reference(int rule, const Text& text);
Text verdict_name(Verdict verdict);
const char* verdict_mark(Verdict verdict);  // "?!", "?", "??"
ui::Colour verdict_colour(Verdict verdict);
Text grade_words(const Grade& grade);
Text question_of(const PlayerView& view);  // "What would you lead?"
// "Siân +2 · Gwen 0 · Huw −2"
Text points_line(const PerSeat<int>& points);

}  // namespace tric
