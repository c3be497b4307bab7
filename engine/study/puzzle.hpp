#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/player_view.hpp"
#include "engine/game/review.hpp"
#include "engine/study/move_test.hpp"

namespace tric {

struct Maxim;  // in maxim.hpp

Text title(Difficulty difficulty);

// One decision to practise.
struct Puzzle {
  History history;  // one round, which stops where the seat to move has to choose
  Task task;        // `best` is never empty
  std::optional<Idea> idea;
  Difficulty difficulty = Difficulty::medium;
  const Maxim* maxim = nullptr;      // that prefers the answer to the tempting move
  const Maxim* exception = nullptr;  // that the answer goes against

  // All that the solver may see.
  PlayerView view() const;
  bool is_right(const Move& move) const { return task.is_right(view(), move); }
  // A worse move that a player may be drawn to: the one to explain a right answer against.
  std::optional<Move> tempting() const;
  // Sixteen hex digits that depend on the view alone, for storing a learner's progress.
  std::string key() const;
  bool operator==(const Puzzle&) const = default;
};

// The last round of a line's first `count` steps, as a history of its own with the same past.
History round_before(const History& history, int count, LineId line = main_line);

// A graded error of that line, to be tried again. Other moves than the grade's best may be fine
// too, so judge a wrong answer with explain_move().
Puzzle puzzle_from(const History& history, const Grade& grade, LineId line = main_line);

// One for each moment that has a `note best`. Throws Error as "FILE:LINE: cause".
std::vector<Puzzle> read_puzzles(std::string_view bytes, std::string_view file,
                                 const ReadOptions& options = {});
// A record with the notes `best`, `avoid`, `idea`, `difficulty`, and `maxim` or `exception`.
std::string write_puzzle(const Puzzle& puzzle);
// Changes those notes at the moment of `test` to what `puzzle` says. Every move named there stays.
void restate(Record& record, const MoveTest& test, const Puzzle& puzzle);
// Takes them away, so that the record asks nothing at that moment.
void withdraw(Record& record, const MoveTest& test);

}  // namespace tric
