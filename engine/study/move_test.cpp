#include "engine/study/move_test.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "engine/notation/limits.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/notation/words.hpp"
#include "engine/study/step_notes.hpp"

namespace tric {
namespace {

// A test whose key is misspelt would never be put.
void refuse_slip(const TypedNote& note) {
  const std::array keys{keyword(NoteKey::best), keyword(NoteKey::avoid)};
  if (!nearest_word(note.written, keys)) return;
  try {
    parse_move(note.words.text.substr(0, note.words.text.find('#')));
  } catch (const Error&) {
    return;
  }
  throw note.error(msg("unknown note {0}: {1}", excerpt(note.written), advice(note.written, keys)));
}

void add_move(Task& task, const TypedNote& note, const History& history) {
  const Move& move = note.as<Move>();
  // It throws, with the rule, if the move is not legal.
  at_note(note.indices.front(), [&] { history.at(note.step, note.line).apply(move); });
  const bool is_best = note.key == NoteKey::best;
  if (std::ranges::count(is_best ? task.avoid : task.best, move) > 0) {
    throw note.error(msg("\"{0}\" can't be both the best move and one to avoid", to_string(move)));
  }
  std::vector<Move>& moves = is_best ? task.best : task.avoid;
  if (std::ranges::count(moves, move) == 0) moves.push_back(move);
}

}  // namespace

std::vector<MoveTest> move_tests(std::span<const TypedNote> notes, const History& history) {
  std::vector<MoveTest> tests;
  for (const TypedNote& note : notes) {
    if (note.key == NoteKey::other) refuse_slip(note);
    if (note.key != NoteKey::best && note.key != NoteKey::avoid && note.key != NoteKey::idea)
      continue;
    if (tests.empty() || tests.back().line != note.line || tests.back().at != note.step) {
      tests.push_back({note.line, note.step});
    }
    if (note.key == NoteKey::idea) {
      tests.back().idea = note.as<Idea>();
    } else {
      add_move(tests.back().task, note, history);
    }
  }
  for (MoveTest& test : tests) {
    if (!test.idea && tests.front().at == 0) test.idea = tests.front().idea;
  }
  std::erase_if(tests, [](const MoveTest& test) { return test.task.empty(); });
  return tests;
}

std::vector<Note> notes_of(const MoveTest& test) {
  std::vector<Note> notes;
  const auto add = [&](const char* key, std::string_view text) {
    notes.push_back({test.at, key, std::string(text), test.line});
  };
  if (test.idea) add("idea", keyword(*test.idea));
  for (const Move& move : test.task.best) add("best", to_string(move));
  for (const Move& move : test.task.avoid) add("avoid", to_string(move));
  return notes;
}

std::vector<TestedRecord> read_move_tests(std::string_view bytes, std::string_view file,
                                          const ReadOptions& options) {
  std::vector<TestedRecord> records;
  const auto keep = [&](Record record, int line) {
    if (records.size() == max_records_at_once) throw too_many_records(file, line);
    std::vector<MoveTest> tests = move_tests(typed_notes(record), record.history);
    records.push_back({std::move(record), line, std::move(tests)});
  };
  for_each_record(bytes, file, keep, options);
  return records;
}

bool are_puzzles(const std::vector<TestedRecord>& records) {
  if (std::ranges::all_of(records, [](const TestedRecord& one) { return one.tests.empty(); }))
    return false;
  if (records.size() > 1) return true;
  const std::vector<MoveTest>& tests = records.front().tests;
  return std::ranges::all_of(step_notes(records.front().record), [&](const StepNote& note) {
    return note.words.empty() || std::ranges::find(tests, note.step, &MoveTest::at) != tests.end();
  });
}

}  // namespace tric
