#include "engine/review/advice.hpp"

#include <doctest/doctest.h>

#include <set>

#include "engine/ai/novice.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/study/puzzle.hpp"
#include "engine/text/error.hpp"
#include "engine/text/voice.hpp"
#include "tests/support/paths.hpp"

using namespace tric;
using namespace tric::test;

TEST_CASE("every maxim has a question of its own, which has no place for a move") {
  std::set<std::string> questions;
  for (const Maxim& maxim : all_maxims()) {
    CAPTURE(maxim.keyword);
    CHECK(maxim.question.pattern.ends_with('?'));
    CHECK(maxim.question.args.empty());
    CHECK(questions.insert(maxim.question.pattern).second);
  }
}

TEST_CASE("a nudge is the maxim's question, and only a move that the novice misses is praised") {
  const Voice english;
  const ExplainOptions quick{.effort = 10};
  std::vector<Puzzle> puzzles =
      read_puzzles(file_contents(source_dir() / "samples/puzzles/5-play.358"), "puzzles");
  puzzles.resize(12);
  int praised = 0;
  int warned = 0;
  for (const Puzzle& puzzle : puzzles) {
    const PlayerView view = puzzle.view();
    const Move usual = Novice().decide(view, {}).move;
    const Advice right = advise(view, puzzle.task.best.front(), quick).value();
    CHECK(right.verdict() == Verdict::fine);
    if (right.kind == Advice::Kind::praise) {
      ++praised;
      CHECK_FALSE(puzzle.is_right(usual));
      CHECK(right.told.move == usual);
    }
    for (const std::optional<Move>& move : {puzzle.tempting(), std::optional<Move>()}) {
      const Advice advice = advise(view, move, quick).value();
      if (advice.kind == Advice::Kind::none) continue;
      warned += advice.kind == Advice::Kind::warning ? 1 : 0;
      const CoachWords nudge = words_of(advice, false);
      const CoachWords answer = words_of(advice, true);
      REQUIRE(puzzle.is_right(answer.best.value()));
      CHECK((nudge.more && !nudge.best && nudge.title.empty() && !answer.more));
      CHECK(english(joined({nudge.headline, nudge.body})).find(english(label(*answer.best))) ==
            std::string::npos);
      if (advice.told.maxim != nullptr) CHECK(nudge.body == advice.told.maxim->question);
      for (const CoachWords& words : {nudge, answer})
        CHECK(unpack_coach_words(pack(words)) == words);
    }
  }
  CHECK(praised >= 3);
  CHECK(warned >= 3);
  CHECK_THROWS_AS(unpack_coach_words(R"({"kind": 3})"), Error);
}
