#include "engine/study/puzzle.hpp"

#include <algorithm>

#include "engine/ideas/maxim.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/review/whole_round.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

Difficulty difficulty_at(std::span<const TypedNote> notes, const MoveTest& test) {
  for (const TypedNote& note : notes) {
    if (note.key == NoteKey::difficulty && note.step == test.at && note.line == test.line) {
      return note.as<Difficulty>();
    }
  }
  return Difficulty::medium;
}

const Maxim* maxim_at(std::span<const TypedNote> notes, const MoveTest& test, NoteKey key) {
  for (const TypedNote& note : notes) {
    if (note.key == key && note.step == test.at && note.line == test.line) {
      return maxim_named(note.words.text);
    }
  }
  return nullptr;
}

std::vector<Note> puzzle_notes(const MoveTest& test, const Puzzle& puzzle) {
  std::vector<Note> notes = notes_of(test);
  const auto add = [&](NoteKey key, std::string_view text) {
    notes.push_back({test.at, std::string(keyword(key)), std::string(text), test.line});
  };
  add(NoteKey::difficulty, keyword(puzzle.difficulty));
  if (puzzle.maxim != nullptr) add(NoteKey::maxim, puzzle.maxim->keyword);
  if (puzzle.exception != nullptr) add(NoteKey::exception, puzzle.exception->keyword);
  return notes;
}

void replace_puzzle_notes(Record& record, const MoveTest& test, const std::vector<Note>& with) {
  constexpr std::array keys{NoteKey::best,       NoteKey::avoid, NoteKey::idea,
                            NoteKey::difficulty, NoteKey::maxim, NoteKey::exception};
  std::vector<std::size_t> old;
  for (const TypedNote& note : typed_notes(record)) {
    if (note.step == test.at && note.line == test.line && std::ranges::count(keys, note.key) > 0) {
      old.insert(old.end(), note.indices.begin(), note.indices.end());
    }
  }
  auto place = record.notes.end();
  for (auto index = old.rbegin(); index != old.rend(); ++index) {
    place = record.notes.erase(record.notes.begin() + static_cast<std::ptrdiff_t>(*index));
  }
  record.notes.insert(place, with.begin(), with.end());
}

}  // namespace

Text title(Difficulty difficulty) {
  if (difficulty == Difficulty::easy) return msg("puzzle|Easy");
  return difficulty == Difficulty::medium ? msg("puzzle|Medium") : msg("puzzle|Hard");
}

PlayerView Puzzle::view() const { return view_of(history.end(), history.end().turn().value()); }

std::optional<Move> Puzzle::tempting() const {
  return task.avoid.empty() ? std::nullopt : std::optional(task.avoid.front());
}

std::string Puzzle::key() const {
  const PlayerView seen = view();
  std::uint64_t hash = 0;
  const auto mix = [&](auto value) { hash = mix_seed(hash, static_cast<std::uint64_t>(value)); };
  for (const CardSet cards : {seen.hand, seen.kitty, seen.out}) mix(cards.bits());
  for (const Card card : seen.plays) mix(card.index());
  for (const Seat seat : all_seats) mix(seen.balance[seat]);
  for (const int quota : seen.rules.quotas) mix(quota);
  mix(seen.rules.house.bits());
  mix(seen.seat);
  mix(seen.caller);
  mix(seen.phase);
  mix(seen.contract ? static_cast<int>(*seen.contract) : -1);
  mix(seen.legal.contracts.bits());
  mix(seen.exchanges.size());
  std::string digits(16, '0');
  for (char& digit : digits) {
    digit = "0123456789abcdef"[hash % 16];
    hash /= 16;
  }
  return digits;
}

History round_before(const History& history, int count, LineId line) {
  int start = count - 1;
  while (std::holds_alternative<Move>(history.step(start, line))) --start;
  if (start == 0 && history.setup().last_round == 0) return history.prefix(count, line);
  const Match dealt = history.at(start + 1, line);
  History round(setup_of_round(view_of(dealt, Seat::south)));
  for (int index = start; index < count; ++index) round.append(history.step(index, line));
  return round;
}

Puzzle puzzle_from(const History& history, const Grade& grade, LineId line) {
  return {round_before(history, grade.at(), line), {{grade.best}, {grade.move}}, grade.idea};
}

std::vector<Puzzle> read_puzzles(std::string_view bytes, std::string_view file,
                                 const ReadOptions& options) {
  std::vector<Puzzle> puzzles;
  const auto add = [&puzzles, file](const Record& record, int line) {
    const std::vector<TypedNote> notes = typed_notes(record);
    for (const MoveTest& test : move_tests(notes, record.history)) {
      if (test.task.best.empty()) continue;
      const Match match = record.history.at(test.at, test.line);
      if (const Seat seat = match.turn().value(); !part_view(match, seat).whole()) {
        throw Error(located(file, line, unknown_view(seat)));
      }
      if (puzzles.size() == max_records_at_once) throw too_many_records(file, line);
      puzzles.push_back({round_before(record.history, test.at, test.line), test.task, test.idea,
                         difficulty_at(notes, test), maxim_at(notes, test, NoteKey::maxim),
                         maxim_at(notes, test, NoteKey::exception)});
    }
  };
  for_each_record(bytes, file, add, options);
  return puzzles;
}

std::string write_puzzle(const Puzzle& puzzle) {
  const MoveTest test{main_line, puzzle.history.length(), puzzle.task, puzzle.idea};
  return write_record({.notes = puzzle_notes(test, puzzle), .history = puzzle.history});
}

void restate(Record& record, const MoveTest& test, const Puzzle& puzzle) {
  MoveTest stated{test.line, test.at, puzzle.task, puzzle.idea};
  for (const Move& move : test.task.avoid) {
    std::erase(stated.task.best, move);
    if (move != puzzle.tempting()) stated.task.avoid.push_back(move);
  }
  replace_puzzle_notes(record, test, puzzle_notes(stated, puzzle));
}

void withdraw(Record& record, const MoveTest& test) { replace_puzzle_notes(record, test, {}); }

}  // namespace tric
