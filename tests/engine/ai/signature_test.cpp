#include <doctest/doctest.h>

#include <cmath>
#include <cstdlib>

#include "engine/ai/player_spec.hpp"
#include "engine/ai/policy/lanes.hpp"
#include "engine/game/match.hpp"

namespace tric {
namespace {

// What a seeded match comes to. Any change to a deal, a sample or a play-out changes it.
struct Signature {
  int steps = 0;
  PerSeat<int> totals;
  std::int64_t values = 0;  // of every candidate, in ten-thousandths and without their signs
};

Signature signature_of(std::uint64_t seed, RuleSet rules) {
  const PerSeat<const char*> players{{"expert:effort=2", "club", "expert:effort=1"}};
  Match match(Setup{.rounds = 6, .rules = rules});
  std::int64_t values = 0;
  while (match.phase() != Phase::over) {
    const std::optional<Seat> turn = match.turn();
    if (!turn) {
      match.apply(seeded_deal(seed, match.next_round_number()));
      continue;
    }
    const Decision decision =
        make_player(parse_player(players[*turn]))->decide(view_of(match, *turn), {});
    for (const Candidate& candidate : decision.candidates) {
      values += std::abs(std::llround(candidate.value.value_or(0) * 10'000));
    }
    match.apply(decision.move);
  }
  return {match.steps(), match.totals(), values};
}

// Stored decisions are repeated from their seeds, so these figures may change only together with
// the version that a decision records.
TEST_CASE("a seed gives the same match and values with every compiler and processor") {
  using enum HouseRule;
  const std::pair<RuleSet, Signature> known[] = {
      {{}, {306, {{9, -10, 1}}, 42'021'173}},
      {{free_trumping, gift_counts, hidden_kitty, discard_first}, {313, {{4, -7, 3}}, 38'028'975}},
      {{overtrump, trump_returns_highest}, {307, {{1, 11, -12}}, 37'732'987}}};
  std::uint64_t seed = 0;
  for (const auto& each : known) {
    ai::limit_lanes(std::size_t{8} << seed);  // another width for each, and the widest last
    const Signature found = signature_of(++seed, each.first);
    CHECK(found.steps == each.second.steps);
    for (const Seat seat : all_seats) CHECK(found.totals[seat] == each.second.totals[seat]);
    CHECK(found.values == each.second.values);
  }
}

}  // namespace
}  // namespace tric
