#include "engine/notation/view_check.hpp"

#include <doctest/doctest.h>

#include <functional>

#include "engine/rules/games.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"

namespace tric::test {

TEST_CASE("every view of a match passes the check, under any mix of rules") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Rng rng(seed);
    for (Match match(Setup{.rounds = 3, .rules = random_rules(seed)});;) {
      for (const Seat seat : all_seats) {
        if (match.phase() == Phase::play && rng.below(16) != 0) continue;
        const PlayerView view = view_of(match, seat);
        REQUIRE(checked_legal_moves(view, view.legal.list()) == view.legal);
      }
      if (match.phase() == Phase::over) break;
      match.apply(random_step(match, rng));
    }
  }
}

TEST_CASE("a view that its own rules can't lead to is refused with the key at fault") {
  Match match(
      Setup{.rules = rules_of(Game::nine_five_two), .first_round = 2, .balance = {{2, -2, 0}}});
  match.apply(seeded_deal(1, 2));
  match.apply(match.legal().list().front());
  const std::pair<std::string_view, std::function<void(PlayerView&)>> spoilers[] = {
      {"quotas",
       [](PlayerView& view) {
         view.rules.quotas = {2, 5, 9};
       }},
      {"rules", [](PlayerView& view) { view.rules.house.add(HouseRule::no_exchange); }},
      {"rounds", [](PlayerView& view) { view.rules.house.remove(HouseRule::repeat_contracts); }},
      {"contract", [](PlayerView& view) { view.rules.house.remove(HouseRule::exchange_first); }},
      {"exchanges", [](PlayerView& view) { view.exchanges[0].to = Seat::east; }},
      {"leader", [](PlayerView& view) { view.leader = view.caller; }},
      {"contract", [](PlayerView& view) { view.contract = Contract::hearts; }},
      {"contract", [](PlayerView& view) { view.phase = Phase::discard; }},
      {"used", [](PlayerView& view) { view.used[Seat::west].add(Contract::no_trump); }},
      {"balance",
       [](PlayerView& view) {
         view.balance = {{15, -15, 0}};
       }},
      {"phase",
       [](PlayerView& view) {
         view.balance = {{1, -1, 0}};
       }},
      {"phase", [](PlayerView& view) { view.phase = Phase::give_back; }}};
  for (const auto& spoiler : spoilers) {
    PlayerView view = view_of(match, Seat::east);
    spoiler.second(view);
    const std::string expected = '"' + std::string(spoiler.first) + "\" does not fit";
    CHECK_THROWS_WITH(checked_legal_moves(view, {}), doctest::Contains(expected.c_str()));
  }
}

}  // namespace tric::test
