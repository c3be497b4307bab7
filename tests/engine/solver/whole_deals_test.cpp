#include <doctest/doctest.h>

#include <sstream>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "engine/solver/solver.hpp"
#include "tests/support/paths.hpp"

namespace tric::test {

TEST_CASE("solver: whole deals agree with an independent solver") {
  std::istringstream lines(file_contents(source_dir() / "tests/fixtures/whole_deals.txt"));
  Solver solver;
  int deals = 0;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('#')) continue;
    std::istringstream words(line);
    std::string contract, leader, seat, south, west, east;
    int tricks = 0;
    words >> contract >> leader >> seat >> south >> west >> east >> tricks;
    std::ostringstream position;
    position << "position\ncontract " << contract << "\nleader " << leader << "\nhand south "
             << south << "\nhand west " << west << "\nhand east " << east;
    const CardPlay play = read_record(position.str()).history.end().whole_round().card_play();
    CHECK_MESSAGE(solver.tricks(play, parse_seat(seat)) == tricks, line);
    ++deals;
  }
  CHECK(deals == 41);
}

}  // namespace tric::test
