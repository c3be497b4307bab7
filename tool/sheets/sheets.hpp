#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/game/review.hpp"
#include "engine/study/lesson.hpp"
#include "tool/i18n/language.hpp"
#include "tool/session/seen_table.hpp"

// Pages to print, each as one HTML file that needs no other. See docs/teaching.md. They may be
// written on any thread.
namespace tric {

// For the sheets that need searches. These throw Error if they are stopped.
struct SheetWork {
  std::stop_token stop;
  // Called on any of the threads, but never on two at once.
  std::function<void(int done, int total)> progress;
  int threads = 0;  // 0: one for each core
};

struct MatchSheet {
  Record record;
  int steps = 0;  // of its main line
  Viewer viewer;
  bool with_mistakes = true;
  std::optional<Review> review;  // one that covers those steps saves the searches
};

std::string match_sheet(const MatchSheet& sheet, Language language, const SheetWork& work = {});

// Seen as a seat, these two leave out what is for another, and throw Error if that is everything.
std::string lesson_sheet(const Lesson& lesson, SeenAs seen_as, Language language);
std::string puzzle_sheet(const std::vector<TestedRecord>& records, SeenAs seen_as,
                         Language language, const SheetWork& work = {});

std::string rules_sheet(const RuleSet& rules, Language language);
std::string strategy_sheet(const RuleSet& rules, Language language);
std::string blank_score_sheet(const RuleSet& rules, int rounds, Language language);

}  // namespace tric
