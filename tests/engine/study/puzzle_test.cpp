#include "engine/study/puzzle.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <set>

#include "engine/ai/novice.hpp"
#include "engine/ai/pupil/pupil.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {
namespace {

constexpr const char* touching_cards =
    "position\ncontract notrump\nleader west\nhand south AH QH JH\nhand west TH KH 3S\n"
    "hand east 2H 3H 4S\nplay TH 2H\nnote best play JH\n";

}  // namespace

TEST_CASE("puzzles: equal cards are equally right, and one reads back as it was written") {
  const std::string text = std::string(touching_cards) +
                           "note avoid play AH\nnote idea win-cheaply\nnote difficulty easy\n";
  const Puzzle puzzle = read_puzzles(text, "p").at(0);
  CHECK(puzzle.is_right(parse_move("play QH")));
  CHECK_FALSE(puzzle.is_right(parse_move("play AH")));
  CHECK(puzzle.tempting() == parse_move("play AH"));
  CHECK(puzzle.idea == Idea::win_cheaply);
  CHECK(puzzle.difficulty == Difficulty::easy);
  CHECK(read_puzzles(write_puzzle(puzzle), "p").at(0) == puzzle);
  CHECK(puzzle.key() == "51ea8c3a1607a8a2");
  CHECK(read_puzzles(touching_cards, "p").at(0).key() == puzzle.key());
  CHECK_THROWS_AS(read_puzzles(std::string(touching_cards) + "note difficulty odd", "p"), Error);
}

TEST_CASE("puzzles: an error in a later round becomes a round of its own, with the same view") {
  const History history = random_history(4);
  const int at = history.length() - 20;
  const Match match = history.at(at);
  const Move move = std::get<Move>(history.step(at));
  const Puzzle puzzle = puzzle_from(history, {.step = at + 1, .move = move, .best = move});
  CHECK(puzzle.history.setup().first_round == 3);
  CHECK(puzzle.view() == view_of(match, match.turn().value()));
}

TEST_CASE("puzzles: the samples are distinct, cover every maxim, and mostly defeat the novice") {
  std::set<std::string> keys;
  std::set<Phase> phases;
  std::set<const Maxim*> maxims;
  int exceptions = 0;
  std::set<Difficulty> difficulties;
  std::size_t count = 0;
  std::size_t solved = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_dir() / "samples/puzzles")) {
    for (const Puzzle& puzzle : read_puzzles(file_contents(file), file.path().string())) {
      const PlayerView view = puzzle.view();
      CHECK(equal_moves(view, puzzle.task.best.front()).size() == puzzle.task.best.size());
      CHECK_FALSE(puzzle.is_right(puzzle.tempting().value()));
      ++count;
      solved += static_cast<std::size_t>(puzzle.is_right(Novice().decide(view, {}).move));
      keys.insert(puzzle.key());
      phases.insert(view.phase);
      // It is an exception just where the first maxim to speak prefers the pupil's move.
      const Move answer = puzzle.task.best.front();
      const std::vector<Preference> by_the_book =
          preferences(view, std::array{answer, Pupil().decide(view, {}).move});
      const bool against = !by_the_book.empty() && by_the_book.front().over == answer;
      CHECK(puzzle.exception == (against ? by_the_book.front().maxim : nullptr));
      REQUIRE((puzzle.maxim == nullptr) == against);
      CHECK(puzzle.idea == (against ? puzzle.exception : puzzle.maxim)->idea);
      if (against) CHECK(puzzle.difficulty != Difficulty::easy);
      exceptions += int{against};
      maxims.insert(puzzle.maxim);
      difficulties.insert(puzzle.difficulty);
    }
  }
  CHECK(count >= 300);
  CHECK(keys.size() == count);
  CHECK(phases.size() == 5);
  for (const Maxim& maxim : all_maxims()) CHECK_MESSAGE(maxims.contains(&maxim), maxim.keyword);
  CHECK(exceptions >= 20);
  CHECK(difficulties.size() == all_difficulties.size());
  CHECK(3 * solved < count);
}

}  // namespace tric::test
