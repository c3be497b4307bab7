#include <doctest/doctest.h>

#include <map>
#include <set>

#include "engine/ai/pupil/pupil.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/study/deal_run.hpp"
#include "engine/text/error.hpp"
#include "tests/support/paths.hpp"

namespace tric::test {
namespace {

const std::vector<SetDeal>& shipped_deals() {
  static const std::vector<SetDeal> deals =
      read_set_deals(file_contents(source_dir() / "samples/deals/built-in.358"), "deals.358");
  return deals;
}

Move any_move_in(const PlayerView& view, Rng& rng) {
  CardSet cards = view.legal.cards;
  if (view.phase == Phase::discard) return Move::discard(rng.draw(cards, kitty_size));
  const std::vector<Move> moves = view.legal.list();
  return moves[static_cast<std::size_t>(rng.below(static_cast<int>(moves.size())))];
}

}  // namespace

TEST_CASE("the deals to play cover every level, role and contract, and the pupil passes each") {
  std::map<int, int> by_level;
  std::set<std::pair<Role, Contract>> kinds;
  std::set<Phase> phases;
  std::set<std::string> ids;
  for (const SetDeal& deal : shipped_deals()) {
    CAPTURE(deal.id);
    CHECK(deal.number == ++by_level[deal.level]);
    CHECK(ids.insert(deal.id).second);
    const RoundResult& result = deal.history.end().results().front();
    kinds.emplace(role_of(SetDeal::seat, result.caller), result.contract);
    for (const KeyDecision& key : deal.keys) {
      const PlayerView view = view_of(deal.history.at(key.at), SetDeal::seat);
      phases.insert(view.phase);
      CHECK(key.task.is_right(view, Pupil().decide(view, {}).move));
      CHECK_FALSE(key.task.is_right(view, key.task.avoid.front()));
    }
    const SetDeal sent = read_set_deal(write_set_deal(deal));
    CHECK((sent.id == deal.id && sent.level == deal.level && sent.history == deal.history));
  }
  for (int level = 1; level <= deal_levels; ++level) CHECK(by_level[level] >= 12);
  CHECK(kinds.size() == all_roles.size() * all_contracts.size());
  CHECK(phases.size() >= 3);
}

TEST_CASE("however a deal is played, each key decision is met, and its first attempt stands") {
  Rng rng(5);
  for (const SetDeal& deal : shipped_deals()) {
    CAPTURE(deal.id);
    DealRun run(deal);
    int faults = 0;
    while (!run.finished()) {
      if (!run.learners_turn()) {
        run.advance();
        continue;
      }
      const Match before = run.match();
      const DealRun::Reply reply = run.attempt(any_move_in(run.view(), rng));
      if (reply == DealRun::Reply::made || reply == DealRun::Reply::right) continue;
      REQUIRE(run.match() == before);
      faults += reply == DealRun::Reply::wrong ? 1 : 0;
      const std::vector<Move> equals = equal_moves(run.view(), run.line_move());
      run.attempt(equals[static_cast<std::size_t>(rng.below(static_cast<int>(equals.size())))]);
      REQUIRE(run.match().steps() == before.steps() + 1);
      REQUIRE(run.match().round().taken() == deal.history.at(run.match().steps()).round().taken());
    }
    CHECK(run.tries().size() == deal.keys.size());
    CHECK(run.right() + faults == std::ssize(deal.keys));
  }
}

TEST_CASE("a record that is no deal to play is refused") {
  SetDeal deal = shipped_deals().front();
  SUBCASE("it stops early") { deal.history = deal.history.prefix(deal.keys.back().at + 1); }
  SUBCASE("it has one key decision") { deal.keys.resize(1); }
  SUBCASE("its line fails a key decision") {
    std::swap(deal.keys[0].task.best, deal.keys[0].task.avoid);
  }
  CHECK_THROWS_AS(read_set_deal(write_set_deal(deal)), Error);
}

}  // namespace tric::test
