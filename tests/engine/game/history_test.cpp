#include <doctest/doctest.h>

#include <algorithm>
#include <limits>
#include <map>

#include "engine/text/error.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {
namespace {

Match replayed(const Setup& setup, const std::vector<Step>& steps) {
  Match match(setup);
  for (const Step& step : steps) match.apply(step);
  return match;
}

LineId add_branch(History& history, LineId from, int fork, Rng& rng) {
  return history.branch(from, fork, random_step(history.at(fork, from), rng));
}

// Makes one random edit to both the history and a plain model of it: each line's whole path.
void edit_at_random(History& history, std::map<LineId, std::vector<Step>>& paths, Rng& rng) {
  const std::vector<Line>& lines = history.lines();
  const LineId id = lines[static_cast<std::size_t>(rng.below(static_cast<int>(lines.size())))].id;
  const int length = history.length(id);
  const int kind = rng.below(20);
  if (kind < 4 && length > 0) {
    const int fork = rng.below(length);
    const Step step = random_step(history.at(fork, id), rng);
    std::vector<Step> path(paths[id].begin(), paths[id].begin() + fork);
    path.push_back(step);
    paths[history.branch(id, fork, step)] = path;
  } else if (kind == 4 && history.length() > 0) {
    const int count = rng.below(history.length());
    paths[history.take_back(count)] = paths[main_line];
    paths[main_line].resize(static_cast<std::size_t>(count));
  } else if (kind == 5 && id != main_line) {
    history.remove(id);
    std::erase_if(paths, [&](const auto& line) { return !history.has_line(line.first); });
  } else {
    const LineId growing = kind < 12 ? main_line : id;
    const Match end = history.at(history.length(growing), growing);
    if (end.phase() == Phase::over) return;
    paths[growing].push_back(random_step(end, rng));
    history.append(paths[growing].back(), growing);
  }
}

}  // namespace

TEST_CASE("a rewound state equals a replayed one") {
  const History history = random_history(11, 6);
  Match match(history.setup());
  for (int step = 0; step < history.length(); ++step) {
    REQUIRE(history.at(step) == match);
    REQUIRE(history.prefix(step).end() == match);
    match.apply(history.step(step));
  }
  CHECK(history.end() == match);
  CHECK_THROWS_AS(history.at(history.length() + 1), Error);
  CHECK_THROWS_AS(history.at(-1), Error);
}

TEST_CASE("branches, take-backs and deletions keep every other line as it was") {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Rng rng(seed);
    History history(Setup{.rounds = 3});
    std::map<LineId, std::vector<Step>> paths{{main_line, {}}};
    for (int edit = 0; edit < 120; ++edit) {
      edit_at_random(history, paths, rng);
      REQUIRE(history.lines().size() == paths.size());
      REQUIRE(history.end() == replayed(history.setup(), paths[main_line]));
      std::vector<LineId> earlier{main_line};
      for (const Line& line : history.lines()) {
        REQUIRE(history.path(line.id) == paths[line.id]);
        REQUIRE(history.at(line.length(), line.id) == replayed(history.setup(), paths[line.id]));
        REQUIRE(std::find(earlier.begin(), earlier.end(), line.parent) != earlier.end());
        earlier.push_back(line.id);
      }
    }
  }
}

TEST_CASE("deleting a branch deletes those that hang from it, and no other") {
  Rng rng(1);
  History history = random_history(1);
  const LineId first = add_branch(history, main_line, 10, rng);
  const LineId nested = add_branch(history, first, 11, rng);
  const LineId earlier = add_branch(history, first, 5, rng);
  CHECK(history.line(earlier).parent == main_line);
  history.remove(first);
  CHECK_FALSE(history.has_line(nested));
  CHECK(history.has_line(earlier));
  CHECK_THROWS_AS(history.remove(main_line), Error);
  CHECK_THROWS_AS(history.remove(first), Error);
}

TEST_CASE("moves that are taken back and made again leave no branch") {
  const History whole = random_history(5).prefix(30);
  History history = whole;
  history.take_back(25);
  const LineId withdrawn = history.take_back(20);
  SUBCASE("at all") {
    while (history.length() < 30) history.advance(whole.step(history.length()));
    CHECK(history == whole);
  }
  SUBCASE("but for the moves that are not made again") {
    history.advance(whole.step(20));
    CHECK(history.line(withdrawn).fork == 21);
    CHECK(history.path(withdrawn) == whole.prefix(25).path());
  }
  SUBCASE("unless it has a comment") {
    history.set_comment(withdrawn, "mine");
    while (history.length() < 25) history.advance(whole.step(history.length()));
    CHECK(history.path(withdrawn) == history.path());
    CHECK(history.line(withdrawn).comment == "mine");
  }
}

TEST_CASE("a refused edit leaves the history as it was") {
  Rng rng(2);
  History history = random_history(2);
  const LineId id = add_branch(history, main_line, 10, rng);
  const History before = history;
  CHECK_THROWS_AS(history.append(Move::stop()), Error);
  CHECK_THROWS_AS(history.append(Move::stop(), id), Error);
  CHECK_THROWS_AS(history.branch(main_line, 10, Move::stop()), Error);
  CHECK_THROWS_AS(history.branch(main_line, 10, history.step(10), id), Error);
  CHECK_THROWS_AS(history.take_back(history.length()), Error);
  CHECK(history == before);
}

TEST_CASE("branches are limited in number and in depth") {
  Rng rng(3);
  History deep = random_history(3);
  LineId id = main_line;
  for (int depth = 1; depth <= max_branch_depth; ++depth) id = add_branch(deep, id, depth, rng);
  CHECK_THROWS_WITH(add_branch(deep, id, max_branch_depth + 1, rng),
                    "branches can be nested at most 50 deep");
  CHECK_THROWS_WITH(deep.take_back(0), "branches can be nested at most 50 deep");

  History wide = random_history(3);
  for (int count = 0; count < max_branches; ++count) add_branch(wide, main_line, 1, rng);
  CHECK_THROWS_WITH(add_branch(wide, main_line, 1, rng), "a match can have at most 1000 branches");
}

TEST_CASE("the highest branch number still leaves one for the next branch") {
  Rng rng(4);
  History history = random_history(4);
  history.branch(main_line, 1, history.step(1), std::numeric_limits<LineId>::max());
  CHECK(add_branch(history, main_line, 2, rng) > 0);
  CHECK(history.take_back(5) > 0);
}

}  // namespace tric::test
