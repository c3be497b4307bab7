#include "engine/study/move_test.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "engine/notation/limits.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/notation/words.hpp"

namespace tric {
namespace {

bool is_among(const std::vector<Move>& moves, const Move& move) {
  return std::find(moves.begin(), moves.end(), move) != moves.end();
}

// A note's text is literal, but no move or idea has a # in it.
std::string_view noted_words(const Note& note) {
  return std::string_view(note.text).substr(0, note.text.find('#'));
}

// A test whose key is misspelt would never be put.
void refuse_slip(const Note& note) {
  constexpr std::array<std::string_view, 2> keys{"best", "avoid"};
  if (!nearest_word(note.key, keys)) return;
  try {
    parse_move(noted_words(note));
  } catch (const Error&) {
    return;
  }
  throw Error(msg("unknown note {0}: {1}", excerpt(note.key), advice(note.key, keys)));
}

void add_move(MoveTest& test, const Note& note, bool is_best, const History& history) {
  const Move move = parse_move(noted_words(note));
  history.at(test.at, test.line).apply(move);  // throws, with the rule, if it is not legal
  if (is_among(is_best ? test.avoid : test.best, move)) {
    throw Error(msg("\"{0}\" can't be both the best move and one to avoid", to_string(move)));
  }
  std::vector<Move>& moves = is_best ? test.best : test.avoid;
  if (!is_among(moves, move)) moves.push_back(move);
}

void add_to_tests(std::vector<MoveTest>& tests, const Note& note, const History& history) {
  const std::string key = lower_case(note.key);
  if (key != "best" && key != "avoid" && key != "idea") return refuse_slip(note);
  if (tests.empty() || tests.back().line != note.line || tests.back().at != note.step) {
    tests.push_back({note.line, note.step});
  }
  if (key == "idea") {
    tests.back().idea = parse_idea(noted_words(note));
  } else {
    add_move(tests.back(), note, key == "best", history);
  }
}

}  // namespace

bool MoveTest::passes(const Move& move) const {
  return !is_among(avoid, move) && (best.empty() || is_among(best, move));
}

std::vector<MoveTest> move_tests(const Record& record) {
  std::vector<MoveTest> tests;
  for (std::size_t index = 0; index < record.notes.size(); ++index) {
    at_note(index, [&] { add_to_tests(tests, record.notes[index], record.history); });
  }
  for (MoveTest& test : tests) {
    if (!test.idea && tests.front().at == 0) test.idea = tests.front().idea;
  }
  std::erase_if(tests,
                [](const MoveTest& test) { return test.best.empty() && test.avoid.empty(); });
  return tests;
}

std::vector<Note> notes_of(const MoveTest& test) {
  std::vector<Note> notes;
  const auto add = [&](const char* key, std::string_view text) {
    notes.push_back({test.at, key, std::string(text), test.line});
  };
  if (test.idea) add("idea", keyword(*test.idea));
  for (const Move& move : test.best) add("best", to_string(move));
  for (const Move& move : test.avoid) add("avoid", to_string(move));
  return notes;
}

std::vector<TestedRecord> read_move_tests(std::string_view bytes, std::string_view file,
                                          const ReadOptions& options) {
  std::vector<TestedRecord> records;
  const auto keep = [&](Record record, int line) {
    if (records.size() == max_records_at_once) throw too_many_records(file, line);
    std::vector<MoveTest> tests = move_tests(record);
    records.push_back({std::move(record), line, std::move(tests)});
  };
  for_each_record(bytes, file, keep, options);
  return records;
}

}  // namespace tric
