#pragma once

#include <map>
#include <optional>
#include <utility>

#include "engine/game/record.hpp"
#include "engine/game/review.hpp"
#include "engine/study/first_attempts.hpp"
#include "storage/hold.hpp"

namespace tric {

// By the line that owns the step (History::owner) and the step's index from 0.
using Decisions = std::map<std::pair<LineId, int>, Decision>;
// Each is of its line's steps from the start of the match.
using Reviews = std::map<LineId, Review>;

// All that is stored of a match.
struct WholeMatch {
  Hold hold;
  Record record;
  Decisions decisions;
  Reviews reviews;
  bool imported = false;    // it came as a record, so it may be a stored match under another key
  bool open_hands = false;  // its players last chose to see all hands
  FirstAttempts attempts;

  // Puts `changed` in the record's place. Decisions follow their steps to whichever line has them
  // now, and reviews forget the steps that are gone.
  void revise(Record changed);
  bool operator==(const WholeMatch&) const = default;
};

void shorten(Review& review, int steps);

// Adds to `kept` all that it lacks of `offered`. False, with `kept` in part changed, if the two
// can't be one record.
bool absorb(WholeMatch& kept, const WholeMatch& offered);
// For two states of a match whose common past is not known. `own` gets the main line of the one
// that has gone further, and all else of both. If they can't be one record it is false, and `other`
// is then the state that `own` does not have.
bool reconcile(WholeMatch& own, WholeMatch& other);
// `theirs`, with the changes that led from `base` to `mine`. Where both changed the main line, mine
// becomes a branch, unless only it is finished; where both changed some words, both wordings stay.
// None as for absorb().
std::optional<WholeMatch> merge_changes(const WholeMatch& base, WholeMatch mine, WholeMatch theirs);

}  // namespace tric
