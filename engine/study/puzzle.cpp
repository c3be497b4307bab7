#include "engine/study/puzzle.hpp"

#include <algorithm>

#include "engine/ideas/equal_moves.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/review/whole_round.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

constexpr const char* difficulty_note = "difficulty";

Difficulty difficulty_at(const Record& record, const MoveTest& test) {
  for (const Note& note : record.notes) {
    if (note.key != difficulty_note || note.step != test.at || note.line != test.line) continue;
    for (const Difficulty difficulty : all_difficulties) {
      if (note.text == keyword(difficulty)) return difficulty;
    }
    throw Error(msg("a difficulty is easy, medium or hard, not \"{0}\"", excerpt(note.text)));
  }
  return Difficulty::medium;
}

Puzzle puzzle_at(const Record& record, const MoveTest& test) {
  const Match match = record.history.at(test.at, test.line);
  view_of(match, match.turn().value());  // refuses one that rests on cards that nobody entered
  return {round_before(record.history, test.at, test.line), test.best,
          test.avoid.empty() ? std::nullopt : std::optional(test.avoid.front()), test.idea,
          difficulty_at(record, test)};
}

}  // namespace

std::string_view keyword(Difficulty difficulty) {
  constexpr std::array<std::string_view, all_difficulties.size()> words{"easy", "medium", "hard"};
  return words[static_cast<std::size_t>(difficulty)];
}

Text title(Difficulty difficulty) {
  if (difficulty == Difficulty::easy) return msg("puzzle|Easy");
  return difficulty == Difficulty::medium ? msg("puzzle|Medium") : msg("puzzle|Hard");
}

PlayerView Puzzle::view() const { return view_of(history.end(), history.end().turn().value()); }

bool Puzzle::is_right(const Move& move) const {
  const PlayerView seen = view();
  return seen.legal.allows(move) &&
         std::ranges::any_of(best, [&](const Move& right) { return are_equal(seen, right, move); });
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
  if (start == 0) return history.prefix(count, line);
  const Match dealt = history.at(start + 1, line);
  History round(setup_of_round(view_of(dealt, Seat::south)));
  for (int index = start; index < count; ++index) round.append(history.step(index, line));
  return round;
}

Puzzle puzzle_from(const History& history, const Grade& grade, LineId line) {
  return {round_before(history, grade.at(), line), {grade.best}, grade.move, grade.idea};
}

std::vector<Puzzle> read_puzzles(std::string_view bytes, std::string_view file,
                                 const ReadOptions& options) {
  std::vector<Puzzle> puzzles;
  for (const TestedRecord& tested : read_move_tests(bytes, file, options)) {
    try {
      for (const MoveTest& test : tested.tests) {
        if (!test.best.empty()) puzzles.push_back(puzzle_at(tested.record, test));
      }
    } catch (const Error& error) {
      throw Error(located(file, tested.line, error.text()));
    }
  }
  return puzzles;
}

std::string write_puzzle(const Puzzle& puzzle) {
  MoveTest test{.at = puzzle.history.length(), .best = puzzle.best, .idea = puzzle.idea};
  if (puzzle.tempting) test.avoid.push_back(*puzzle.tempting);
  Record record{.notes = notes_of(test), .history = puzzle.history};
  record.notes.push_back({test.at, difficulty_note, std::string(keyword(puzzle.difficulty))});
  return write_record(record);
}

}  // namespace tric
