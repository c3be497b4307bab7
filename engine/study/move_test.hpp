#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/game/idea.hpp"
#include "engine/notation/record_reader.hpp"

namespace tric {

// A test, or a puzzle: the notes `best`, `avoid` and `idea` at one moment of a record.
struct MoveTest {
  LineId line = main_line;
  int at = 0;  // how many steps come before the move
  std::vector<Move> best;
  std::vector<Move> avoid;
  std::optional<Idea> idea;  // that of this moment, or else the one noted before the first deal

  // Whether it is none of `avoid` and, if there are any, one of `best`.
  bool passes(const Move& move) const;
  bool operator==(const MoveTest&) const = default;
};

// In the order of the notes. Every move in them is legal. Throws NoteError.
std::vector<MoveTest> move_tests(const Record& record);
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

}  // namespace tric
