#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/player_view.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/study/move_test.hpp"
#include "engine/study/narration.hpp"
#include "engine/study/wording.hpp"

namespace tric {

struct LessonOption {
  Wording words;
  bool right = false;
  Wording reply;  // to a learner who picks it wrongly

  bool operator==(const LessonOption&) const = default;
};

// What is said to one wrong move.
struct LessonReply {
  Move move;
  Wording words;

  bool operator==(const LessonReply&) const = default;
};

// What is said at one moment of a lesson, and what the learner is then to do.
struct LessonPage {
  std::size_t scene = 0;
  int step = 0;  // how many of the scene's steps come before it
  Wording say;
  CardSet pointed;
  SeenAs seen_as;
  Wording task;                       // empty if there is only something to read
  std::vector<LessonOption> options;  // with none, the task is to make the scene's next move
  Task move_task;                     // the scene's next move is always right by it
  Wording wrong;                      // the answer to a try that is legal, but not what was asked
  std::optional<Idea> idea;
  std::vector<LessonReply> replies;  // for their moves, these take the place of `wrong`
  const Maxim* maxim = nullptr;      // shown after `say`, in the table's own words
  bool exception = false;            // a condition of that maxim fails here

  bool asks_move() const { return !task.empty() && options.empty(); }
  bool operator==(const LessonPage&) const = default;
};

// The page's maxim, and how often it is right under these rules. Empty if it cites none.
Text citation(const LessonPage& page, const RuleSet& rules);

// In the order in which a learner takes them.
enum class LessonGroup : std::uint8_t { rules, strategy, games };
Text title(LessonGroup group);

// A file of one or more records, whose notes make the pages. Each main line is a scene, and so is
// each branch that has a page. See docs/formats.md.
struct Lesson {
  Wording title;
  int rule = 0;     // the numbered rule that it teaches, or that its tip is about; or 0
  std::string tip;  // the tip's name; empty in the lesson of a rule
  std::vector<Record> scenes;
  std::vector<LessonPage> pages;
  std::optional<Idea> idea;  // that it teaches

  // `games` if it is played by other rules than the standard ones; else `strategy` if it teaches an
  // idea and is no tip.
  LessonGroup group() const;
};

// Whether the first record of a file is meant as a lesson, rather than as a match with notes.
bool is_lesson(const Record& record);

// Throws Error, as "FILE:LINE: cause", unless the lesson can be played through.
Lesson read_lesson(std::string_view bytes, std::string_view file, const ReadOptions& options = {});

}  // namespace tric
