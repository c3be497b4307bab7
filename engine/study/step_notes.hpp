#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/game/record.hpp"
#include "engine/study/wording.hpp"

namespace tric {

// What someone has written at one step: a `note say` and the notes that follow it there, which in a
// lesson make a page.
struct StepNote {
  int step = 0;  // notes above the first deal count as at step 1
  LineId line = main_line;
  Wording words;
  CardSet rings;
  // The seat whose view it was written for. Without one it may tell of any card.
  std::optional<Seat> seen_as;
  // Notes of other kinds that a reader can make sense of, as "KEY: TEXT".
  std::vector<Wording> others;

  bool empty() const { return words.empty() && rings.empty() && others.empty(); }
  // The words and then the others, a line each.
  std::string in(std::string_view language) const;
  bool operator==(const StepNote&) const = default;
};

// All along a line, in the order of their steps. A note that makes no sense, such as a ring on what
// is no card, is among the `others`.
std::vector<StepNote> step_notes(const Record& record, LineId line = main_line);

// The record's notes with the words, rings and seat of `after` in place of those of `before`. If
// the record has no such note, `after` is added at its own step and line; if `after` is empty, the
// note goes. Throws Error beyond a record's limits.
std::vector<Note> with_step_note(const Record& record, const StepNote& before,
                                 const StepNote& after);

}  // namespace tric
