#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/study/task.hpp"
#include "engine/study/typed_notes.hpp"

namespace tric {

// A test, or a puzzle: the notes `best`, `avoid` and `idea` at one moment of a record.
struct MoveTest {
  LineId line = main_line;
  int at = 0;                // how many steps come before the move
  Task task;                 // never empty
  std::optional<Idea> idea;  // that of this moment, or else the one noted before the first deal

  bool operator==(const MoveTest&) const = default;
};

// In the order of the notes. Every move in them is legal. Throws NoteError.
std::vector<MoveTest> move_tests(std::span<const TypedNote> notes, const History& history);
// The notes that state it.
std::vector<Note> notes_of(const MoveTest& test);

struct TestedRecord {
  Record record;
  int line = 0;  // its first in the file
  std::vector<MoveTest> tests;
};

// Every record of a file, with tests or without. Throws Error as "FILE:LINE: cause".
std::vector<TestedRecord> read_move_tests(std::string_view bytes, std::string_view file,
                                          const ReadOptions& options = {});
// Whether they are meant as puzzles, rather than as one match in which some moves are asked for.
bool are_puzzles(const std::vector<TestedRecord>& records);

}  // namespace tric
