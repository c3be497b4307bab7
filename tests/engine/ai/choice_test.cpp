#include <doctest/doctest.h>

#include <algorithm>

#include "engine/ai/analysis.hpp"
#include "engine/ai/player_spec.hpp"
#include "engine/ai/search/choice.hpp"
#include "engine/text/voice.hpp"
#include "tests/engine/ai/sample_states.hpp"

namespace tric {
namespace {

Decision chosen_by(std::string_view player, const PlayerView& view) {
  return make_player(parse_player(player))->decide(view, {});
}

TEST_CASE("where moves tie, the expert does what a person would") {
  // Only hearts are left to lead, so South takes no trick whatever it throws.
  const std::string ending =
      "\nleader west\nhand south AS KC 3D\nhand west AH KH 3H\nhand east QH 4H 2H\nplay AH 2H";
  const std::pair<const char*, const char*> cases[] = {{"notrump", "play 3D"},
                                                       {"notricks", "play AS"}};
  for (const auto& each : cases) {
    PlayerView view = test::view_after("position\ncontract " + (each.first + ending));
    for (view.seed = 0; view.seed < 5; ++view.seed) {
      for (const char* player : {"expert:effort=2", "club"}) {
        CHECK(to_string(chosen_by(player, view).move) == each.second);
      }
    }
  }
}

TEST_CASE("more effort is a deeper look at every move, however far behind") {
  const PlayerView view = test::view_after(test::one_trump_unseen);
  const Decision brief = analyse(view, {.effort = 5});
  const Decision longer = analyse(view, {.effort = 100});
  CHECK(longer.deals > 2 * brief.deals);
  for (const Candidate& candidate : longer.candidates) {
    const auto before = std::ranges::find(brief.candidates, candidate.move, &Candidate::move);
    CHECK(candidate.deals > before->deals);
    CHECK(candidate.deals <= longer.deals);
  }
}

TEST_CASE("far behind in the last round, the expert gives up points to win, and says so") {
  int risks = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Setup setup{.rounds = 6, .first_round = 6, .totals = {{-4, 2, 2}}};
    setup.used[Seat::south] = {Contract::clubs};
    Match match(setup);
    match.apply(seeded_deal(seed, 6));
    const PlayerView view = view_of(match, Seat::south);
    const Decision bold = chosen_by("expert:effort=20", view);
    const Decision judged = analyse(view, {.effort = 20});
    CHECK(judged.move == chosen_by("expert:effort=20,goal=points", view).move);
    CHECK(judged.candidates[0].value >= judged.candidates[1].value);
    const bool says_so = Voice{}(bold.why).find("played for the match") != std::string::npos;
    if (bold.candidates[0].value >= bold.candidates[1].value) continue;
    CHECK(says_so);
    CHECK(bold.move != Move::call(Contract::no_tricks));
    ++risks;
  }
  CHECK(risks > 2);
}

TEST_CASE("early in a match, the score changes nothing") {
  PlayerView view = test::view_after(test::second_round());
  const Decision level = chosen_by("expert:effort=3", view);
  view.totals = {{-20, 10, 10}};
  CHECK(chosen_by("expert:effort=3", view) == level);
}

}  // namespace
}  // namespace tric
