#pragma once

#include "engine/ai/deal_figures.hpp"

// Words for the table of deals, the same in the window and in a terminal.
namespace tric::labels {

Text usual_tricks(const MoveFigures& figures);  // "7–10", of four deals in five
Text telling_title(const Move& one, const Move& other);
Text telling(const TellingCard& card);
Text nothing_telling();

}  // namespace tric::labels
