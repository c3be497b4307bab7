#include "engine/fit/fit_ordering.hpp"

#include <doctest/doctest.h>

#include "engine/solver/search.hpp"
#include "tests/engine/solver/brute_force.hpp"
#include "tests/support/paths.hpp"

namespace tric::test {
namespace {

std::uint64_t nodes_with(const solving::Ordering& ordering) {
  Rng rng(10);
  solving::SharedSearch work{solving::ProofTable(default_solver_bytes), ordering};
  for (int i = 0; i < 60; ++i) {
    const CardPlay play = random_position(rng, 9, Contract::spades);
    solving::Search(work).reaches(solving::node_of(play, Seat::south), 3);
  }
  return work.meter.nodes();
}

}  // namespace

TEST_CASE("solver: a short fit orders cards better than none, and the full one better still") {
  const auto ordering = std::make_unique<solving::Ordering>();
  const std::uint64_t unfitted = nodes_with(*ordering);
  solving::fit_ordering(solving::Kind::trumps, {.hand_sizes = {6}, .turns = 3000}, *ordering);
  const std::uint64_t briefly = nodes_with(*ordering);
  CHECK(briefly < unfitted * 3 / 4);
  CHECK(nodes_with(solving::fitted_ordering()) < briefly);
}

TEST_CASE("solver: the weights are read as they were written") {
  CHECK((solving::weights_with(solving::fitted_ordering()) ==
         file_contents(source_dir() / "engine/weights/tric.weights")));
}

}  // namespace tric::test
