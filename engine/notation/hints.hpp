#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/statement.hpp"

namespace tric {

// A statement that a line in other words may be meant as: "3 rounds", "Rheol: citi cudd".
struct Hint {
  Keyword word;
  std::string value;  // as in a record, where the line names a length, a round, a rule or a game
  bool firm = false;  // it would change the game, and the line says nothing else

  std::string statement() const;  // as it would be written, or an example of that
};

// The line may be in English, Welsh or Polish.
std::vector<Hint> hints_in(std::string_view line);

// Whether it is like "1  +2  -1  -1" or "Gwen +2".
bool is_row_of_scores(std::string_view line);

}  // namespace tric
