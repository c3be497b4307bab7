// solve_seats RECORD STEP
// Prints each seat's exact tricks and nodes, as `tric solve --seat` does, for a browser to run.
#include <iostream>
#include <span>
#include <string>

#include "engine/notation/record_reader.hpp"
#include "engine/solver/solver.hpp"

int main(int count, char** given) {
  using namespace tric;
  const std::span arguments(given, static_cast<std::size_t>(count));
  const Match match = read_record(arguments[1]).history.at(std::stoi(arguments[2]));
  for (const Seat seat : all_seats) {
    Solver solver;
    std::cout << solver.tricks(match.whole_round().card_play(), seat) << ' ' << solver.nodes()
              << '\n';
  }
  std::cout << std::flush;
}
