#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/study/lesson.hpp"

namespace tric {

// A page that is being written. Each has its own line of play, so that no change to one page can
// spoil another. What a change can't do throws Error.
struct DraftPage {
  enum class Task : std::uint8_t { none, move, options };

  // At `step` of a line of `record`, which must come after the deal.
  static DraftPage at(const Record& record, int step, LineId line = main_line);

  std::shared_ptr<const Record>
      line;  // only players and a main line, which may go on past the page
  // `scene` means nothing here. Its `best` has all the right moves, and the lesson goes on with the
  // first. What belongs to another kind of task is kept, but not written.
  LessonPage content;
  Task task = Task::none;
  bool plays_on = true;  // from the page before, if its moves lead here; or else the table leaps
  int moves_after = 0;   // that are still played if this page is the last of its scene

  Match match() const { return line->history.at(content.step); }
  std::optional<Move> next_move() const;  // of its line
  // Its right moves and replies hold for this one moment, so it can't be moved.
  bool asks_move() const { return task == Task::move && !content.move_task.best.empty(); }
  bool is_right(const Move& move) const;
  // Whether the moves of `before` lead to this page.
  bool can_follow(const DraftPage& before) const;

  void seek(int step);
  // Moves the page on by this move. Its line loses whatever else came next.
  void make(const Move& move);
  void set_task(Task kind);
  void toggle_right(const Move& move);
  // Gives its place among the replies, where it may be already.
  std::size_t add_reply(const Move& move);
  // An empty page with the same view, after the right move if there is one.
  DraftPage following() const;

  bool operator==(const DraftPage&) const = default;
};

// A lesson that is being written. Whatever state it is in, text() is a lesson that can be played.
struct LessonDraft {
  static LessonDraft of(const Lesson& lesson);

  Wording title;
  int rule = 0;
  std::string tip;
  std::optional<Idea> idea;
  std::vector<DraftPage> pages;  // never empty

  // The first thing that a learner would find missing.
  struct Gap {
    std::size_t page = 0;
    Text what;
  };
  std::optional<Gap> gap() const;
  void require_whole() const;  // throws Error, which names that
  // Its file. Each scene holds only its own rounds, and a branch keeps the rest of the last.
  std::string text() const;

  bool operator==(const LessonDraft&) const = default;
};

// A page for each note along a line.
std::vector<DraftPage> pages_of_notes(const Record& record, LineId line);

}  // namespace tric
