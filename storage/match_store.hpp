#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "storage/database.hpp"
#include "storage/variants.hpp"
#include "storage/whole_match.hpp"

namespace tric {

using MatchId = std::int64_t;  // from 1, and never used twice

struct LoadedMatch {
  MatchId id = 0;
  std::int64_t revision = 0;
  Record record;
};

// A match that has just been played. To change one, see match_keeping.hpp.
Hold create_match(Database& db, const Record& record, const Decisions& decisions = {});
// Adds or replaces the reasoning of a stored step.
void save_decision(Database& db, MatchId id, LineId line, int index, const Decision& decision);

// The record has a date: the one that it came with, or else when it was first stored.
LoadedMatch load_match(Database& db, MatchId id);
Decisions load_decisions(Database& db, MatchId id);

// Each line has a review of its own, of its steps from the start of the match. Throws Conflict if
// the moves that it grades are no longer the line's, or the match has been deleted or purged.
void save_review(Database& db, MatchId id, const Review& review, LineId line = main_line);
std::optional<Review> load_review(Database& db, MatchId id, LineId line = main_line);
Reviews load_reviews(Database& db, MatchId id);

struct Imported {
  // restored: it had been deleted. merged: it has gained branches, comments or notes.
  enum class Outcome : std::uint8_t { stored, duplicate, restored, merged };

  MatchId id = 0;
  Outcome outcome = Outcome::stored;
};
// Stores the record or, if a stored match has its players and its main line, adds to that one
// whatever it lacks. Titles and dates don't count.
Imported import_match(Database& db, const Record& record);

// A deleted match leaves the list and the statistics, and is kept until it is purged.
void delete_match(Database& db, MatchId id);
void restore_match(Database& db, MatchId id);
// Removes every deleted match for good, and gives their number.
int purge_deleted(Database& db);

// The unfinished match that was played in most recently. Imports count once they are played on.
std::optional<MatchId> match_to_resume(Database& db);

// Visits the matches newest first, until `visit` gives false or a stop is requested. No lock is
// held during a visit.
void visit_matches(Database& db, const std::function<bool(MatchId, const Record&)>& visit,
                   const std::stop_token& stop = {});

}  // namespace tric
