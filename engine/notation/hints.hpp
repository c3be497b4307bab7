#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/game/match.hpp"
#include "engine/notation/statement.hpp"

namespace tric {

// A length, a house rule or a game that is named in a line that is no statement: "3 rounds".
struct Hint {
  Keyword word;
  int value = -1;     // none if only the keyword is known
  bool firm = false;  // the line says nothing else, or is labelled as a rule

  std::string statement() const;  // as it would be written, or an example of that
  bool holds(const Setup& setup) const;
  bool operator==(const Hint&) const = default;
};

std::vector<Hint> hints_in(std::string_view line);
// Whether it is like "1  +2  -1  -1", "South 12, West 3" or "Gwen +2".
bool is_row_of_scores(std::string_view line);

}  // namespace tric
