#include "tool/session/set_deals.hpp"

#include <doctest/doctest.h>

using namespace tric;

namespace {

void add_run(std::vector<Attempt>& attempts, const SetDeal& deal, std::size_t met,
             bool first_right) {
  for (std::size_t key = 0; key < met; ++key) {
    attempts.push_back({.puzzle = attempt_key(deal, key), .solved = key > 0 || first_right});
  }
}

}  // namespace

TEST_CASE("a deal is passed by one whole run, and starting again does not undo a first attempt") {
  const SetDeal& deal = built_in_deals().back();
  std::vector<Attempt> attempts;
  add_run(attempts, deal, 1, false);
  add_run(attempts, deal, 1, true);
  add_run(attempts, deal, deal.keys.size(), false);
  CHECK_FALSE(progress_at(deal, attempts).passed);
  add_run(attempts, deal, deal.keys.size(), true);
  const DealProgress progress = progress_at(deal, attempts);
  CHECK(progress.passed);
  CHECK(progress.runs == 2);
  CHECK_FALSE(progress.first.front());
  CHECK(deal_named(deal.id) == &deal);
}

TEST_CASE("the next deal is a new one, and goes up a level after three are passed at once") {
  for (const bool right : {true, false}) {
    std::vector<Attempt> attempts;
    for (std::size_t played = 0; played < built_in_deals().size(); ++played) {
      const SetDeal& next = *next_deal(attempts);
      REQUIRE(progress_at(next, attempts).runs == 0);
      if (played < 12) CHECK(next.level == (right ? 1 + static_cast<int>(played) / 3 : 1));
      add_run(attempts, next, next.keys.size(), right);
    }
  }
}
