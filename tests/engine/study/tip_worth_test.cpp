#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <cstdio>

#include "engine/ai/novice.hpp"
#include "engine/game/match.hpp"
#include "tests/support/paths.hpp"

namespace tric::test {
namespace {

struct Tip {
  const char* name;  // as in its lesson's "note tip"
  bool Tips::*followed;
};

constexpr std::array all_tips{
    Tip{"longest-suit", &Tips::call_longest}, Tip{"short-suits", &Tips::discard_short},
    Tip{"missing-ace", &Tips::give_low}, Tip{"shed-high", &Tips::shed_high}};

// Points a round, and half the width of their 95% interval.
struct Worth {
  double mean = 0;
  double margin = 0;
};

// The total of a novice that ignores `tip`, against two that follow it.
int total_ignoring(const Tip& tip, Seat seat, std::uint64_t seed) {
  Tips fewer;
  fewer.*tip.followed = false;
  Novice ignoring(fewer);
  Novice following;
  Match match;
  while (match.phase() != Phase::over) {
    if (const std::optional<Seat> turn = match.turn()) {
      Novice& player = turn == seat ? ignoring : following;
      match.apply(player.decide(view_of(match, *turn), {}).move);
    } else {
      match.apply(seeded_deal(seed, match.next_round_number()));
    }
  }
  return match.totals()[seat];
}

// Each set of deals is played once from each seat. A novice that followed the tip too would total
// exactly zero over the three, so what is lost is the tip's worth.
Worth measure(const Tip& tip, std::uint64_t seed, int sets) {
  double total = 0;
  double squares = 0;
  for (int set = 0; set < sets; ++set) {
    int lost = 0;
    for (const Seat seat : all_seats) {
      lost -= total_ignoring(tip, seat, mix_seed(seed, static_cast<std::uint64_t>(set)));
    }
    const double a_round = lost / (1.0 * seat_count * Setup{}.rounds);
    total += a_round;
    squares += a_round * a_round;
  }
  const double mean = total / sets;
  return {mean, 1.96 * std::sqrt((squares / sets - mean * mean) / (sets - 1))};
}

// The "0.41 ± 0.02" in the tip's row of the manual.
Worth stated(const Tip& tip) {
  const std::string manual = file_contents(source_dir() / "docs" / "figures.md");
  const std::string_view sign = " ± ";
  const std::size_t at = manual.find(sign, manual.find(std::string("| `") + tip.name + '`'));
  REQUIRE_MESSAGE(at != std::string::npos, "no worth is stated for ", tip.name);
  return {std::stod(manual.substr(manual.rfind(' ', at - 1))),
          std::stod(manual.substr(at + sign.size()))};
}

}  // namespace

TEST_CASE("each tip is worth what the manual says, on other deals too") {
  for (const Tip& tip : all_tips) {
    const Worth sampled = measure(tip, 2, 30);
    const Worth said = stated(tip);
    INFO(std::string(tip.name), ": ", sampled.mean, " ± ", sampled.margin);
    CHECK(sampled.mean > sampled.margin);
    CHECK(std::abs(sampled.mean - said.mean) < 1.5 * sampled.margin + said.margin);
  }
}

// The source of the manual's figures: engine_tests -tc='measure the tips' --no-skip
TEST_CASE("measure the tips" * doctest::skip()) {
  for (const Tip& tip : all_tips) {
    const Worth worth = measure(tip, 1, 1000);
    std::printf("%-12s %.2f ± %.2f points a round\n", tip.name, worth.mean, worth.margin);
    CHECK(std::abs(worth.mean - stated(tip).mean) <= 0.005);
    CHECK(std::abs(worth.margin - stated(tip).margin) <= 0.005);
  }
}

}  // namespace tric::test
