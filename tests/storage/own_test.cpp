#include <doctest/doctest.h>

#include "engine/rules/games.hpp"
#include "storage/match_list.hpp"
#include "storage/own_cases.hpp"
#include "storage/own_games.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {

TEST_CASE("a family's game is saved under its name, unless it can't be played") {
  Database db = Database::in_memory();
  const OwnGame nain{"Tŷ Nain", rules_of(Game::nine_five_two), 24};
  const OwnGame babcia{"Babcia's", {HouseRule::overtrump}, 6};
  save_own_game(db, {" ty nain ", {}, 3});
  save_own_game(db, nain);
  save_own_game(db, babcia);
  for (const OwnGame& bad :
       {OwnGame{" "}, OwnGame{std::string(201, 'x')}, OwnGame{"Long", {}, 24}}) {
    CHECK_THROWS_AS(save_own_game(db, bad), Error);
  }
  CHECK(own_games(db) == std::vector{babcia, nain});
  delete_own_game(db, nain.name);
  CHECK(own_games(db) == std::vector{babcia});
}

TEST_CASE("the user's gallery entries come back whole, and are not matches") {
  Database db = Database::in_memory();
  Record entry = first_steps(played_record(1), 9);
  entry.title = "Who leads? #1";
  entry.notes = {{9, "question", "two\nlines"}};
  delete_own_case(db, add_own_case(db, entry));
  CHECK(add_own_case(db, entry) == 2);
  Record too_long = entry;
  too_long.title.resize(201, 'x');
  CHECK_THROWS_AS(add_own_case(db, too_long), Error);
  REQUIRE(own_cases(db).size() == 1);
  CHECK(own_cases(db)[0].record == entry);
  CHECK(count_matches(db) == 0);
}

}  // namespace tric::test
