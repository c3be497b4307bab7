#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "engine/game/record.hpp"
#include "engine/game/review.hpp"
#include "storage/database.hpp"
#include "storage/variants.hpp"

namespace tric {

using MatchId = std::int64_t;  // from 1, and never used twice

// A writer's hold on a stored match. A write through it throws Conflict if anyone else has changed
// the match since, and otherwise brings the hold up to date. A rename elsewhere is no conflict.
struct StoredMatch {
  MatchId id = 0;
  std::int64_t revision = 0;
  std::string title;   // the record's, when last loaded or written
  int reopenings = 0;  // the database's at that time
};

struct LoadedMatch {
  StoredMatch stored;
  Record record;
};

// By the line that owns the step (History::owner) and the step's index from 0.
using Decisions = std::map<std::pair<LineId, int>, Decision>;

StoredMatch create_match(Database& db, const Record& record, const Decisions& decisions = {});
// Stores the last step of `line`, which `record` already has, with the reasoning behind it. The
// line may be a new branch, and the step may have shortened others (advance_main_line). Any other
// change to the record needs update_match.
void append_step(Database& db, StoredMatch& stored, const Record& record, LineId line = main_line,
                 const Decision* decision = nullptr);
// Brings the stored match in line with `record`, whatever has changed. After a take-back the
// decisions follow the withdrawn moves to their branch, and the review forgets them.
void update_match(Database& db, StoredMatch& stored, const Record& record);
// Adds or replaces the reasoning of a stored step.
void save_decision(Database& db, const StoredMatch& stored, LineId line, int index,
                   const Decision& decision);

// The record has a date: the one that it came with, or else when it was first stored.
LoadedMatch load_match(Database& db, MatchId id);
Decisions load_decisions(Database& db, MatchId id);

// Each line has a review of its own, of its steps from the start of the match. Throws Conflict if
// the moves that it grades are no longer the line's, or the match has been deleted or purged.
void save_review(Database& db, MatchId id, const Review& review, LineId line = main_line);
std::optional<Review> load_review(Database& db, MatchId id, LineId line = main_line);
std::map<LineId, Review> load_reviews(Database& db, MatchId id);

struct Imported {
  // restored: it had been deleted. merged: it has gained branches, comments or notes.
  enum class Outcome : std::uint8_t { stored, duplicate, restored, merged };

  MatchId id = 0;
  Outcome outcome = Outcome::stored;
};
// Stores the record or, if a stored match has its players and its main line, adds to that one
// whatever it lacks. Titles and dates don't count.
Imported import_match(Database& db, const Record& record);

struct MergedMatch {
  LoadedMatch match;  // as it is stored now
  LineMap lines;      // where each line of the record given has gone
};
// As import_match, but the same players and deals are enough: a main line that goes further than
// the stored one continues it, and one that differs becomes a branch.
MergedMatch merge_match(Database& db, const Record& record);

// Throws Conflict if the match has been deleted or purged.
void rename_match(Database& db, MatchId id, const std::string& title);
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
