#include "engine/ai/pupil/pupil.hpp"

#include <doctest/doctest.h>

#include "engine/ai/pupil/card_count.hpp"
#include "engine/game/idea.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/voice.hpp"
#include "tests/engine/ai/sample_states.hpp"
#include "tests/support/random_rules.hpp"

namespace tric {
namespace {

// West trumps a heart, and east fails to trump a club.
const std::string two_voids =
    "position\ncontract diamonds\nhand south JS AH 7H AC KC\nhand west QS 9D 6D 9C 6C\n"
    "hand east 8S 7S QH TH 6H\nplay AH 6D 6H 9C TH KC\n";

Decision pupil_reply(const std::string& record, std::string_view player = "pupil") {
  return make_player(parse_player(player))->decide(test::view_after(record), {});
}

// Calls `visit` with the match and the decision at every move of a match between pupils.
template <typename Visit>
void watch_pupils(const RuleSet& rules, std::uint64_t seed, Visit visit) {
  Match match(Setup{.rounds = 12, .rules = rules});
  while (match.phase() != Phase::over) {
    if (const std::optional<Seat> turn = match.turn()) {
      const Decision decision = Pupil().decide(view_of(match, *turn), {});
      visit(match, decision);
      match.apply(decision.move);
    } else {
      match.apply(seeded_deal(seed, match.next_round_number()));
    }
  }
}

TEST_CASE("the count has the cards out, the top cards and the voids shown") {
  const CardCount count(test::view_after(two_voids));
  CHECK(to_string(count.out) == "QS 8S 7S QH 9D 6C");
  CHECK(to_string(count.tops()) == "AC");
  CHECK(count.trumps_out() == 1);
  CHECK(count.has_shown_void(Seat::west, Suit::hearts));
  CHECK(count.has_shown_void(Seat::east, Suit::diamonds));
  CHECK(count.may_trump(Seat::west, Suit::hearts));
  CHECK_FALSE(count.may_trump(Seat::east, Suit::clubs));
  CHECK_FALSE(CardCount(test::view_after("rule free-trumping\n" + two_voids))
                  .has_shown_void(Seat::east, Suit::diamonds));
}

TEST_CASE("under any rules the count is true, and a maxim decides each of the pupil's choices") {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    watch_pupils(test::random_rules(seed), seed, [](const Match& match, const Decision& decision) {
      REQUIRE(decision.idea.has_value() != match.legal().forced());
      const Seat seat = match.turn().value();
      const CardCount count(view_of(match, seat));
      for (const Seat other : {left_of(seat), right_of(seat)}) {
        REQUIRE((count.out - count.lacks[other]).contains(match.whole_round().hand(other)));
      }
    });
  }
}

TEST_CASE("every idea of the pupil's comes up, and is not used by a pupil without it") {
  std::vector<Idea> unused = pupil_ideas();
  for (std::uint64_t seed = 0; seed < 100 && !unused.empty(); ++seed) {
    watch_pupils({}, seed, [&](const Match& match, const Decision& decision) {
      if (std::erase(unused, decision.idea) == 0) return;
      const PlayerView view = view_of(match, match.turn().value());
      const Decision other =
          Pupil({.kind = PlayerSpec::Kind::pupil, .without = {*decision.idea}}).decide(view, {});
      CHECK(other.idea != decision.idea);
      CHECK(view.legal.allows(other.move));
    });
  }
  for (const Idea idea : unused) FAIL_CHECK(keyword(idea));
}

TEST_CASE("the pupil gives the fact that it counted, and without counting misses it") {
  const Decision decision = pupil_reply(two_voids);
  CHECK(decision.move == parse_move("play 7H"));
  CHECK(decision.idea == Idea::force_ruff);
  CHECK(Voice{}(decision.why)
            .ends_with("west has no hearts and may hold a trump. Let it be spent on 7H."));
  CHECK(pupil_reply(two_voids, "pupil:without=counting").idea != Idea::force_ruff);
}

TEST_CASE("the maxims that no lesson sets as a task") {
  struct Case {
    const char* hands;  // after the contract
    const char* move;
    Idea idea;
  };
  const Case cases[] = {
      {"notrump\nleader east\nhand south KS 4S\nhand west AS 2D\nhand east 9S 3D\nplay 9S",
       "play 4S", Idea::duck},
      {"notrump\nleader east\nhand south AS 4S\nhand west KS 2D\nhand east 9S 3D\nplay 9S",
       "play AS", Idea::take_it_now},
      {"notrump\nleader east\nhand south 8S 4S\nhand west 5S 2D\nhand east 9S 3D\nplay 9S",
       "play 4S", Idea::lose_cheaply},
      {"notrump\nhand south KS 9D\nhand west AS KD\nhand east 3S QD", "play 9D", Idea::throw_in},
      {"hearts\nleader west\nhand south AH 9H 2H\nhand west 5S 6S 7S\nhand east 8H 2D 3D\n"
       "play 5S 8H",
       "play 9H", Idea::win_cheaply},
      {"notricks\nleader east\nhand south KS 9S 5S\nhand west TS 2D 4D\nhand east 3S 3D 6S\n"
       "play 3S",
       "play 9S", Idea::keep_exit}};
  for (const Case& each : cases) {
    const std::string record = std::string("position\ncontract ") + each.hands;
    INFO(record);
    const Decision decision = pupil_reply(record);
    CHECK(to_string(decision.move) == each.move);
    CHECK(decision.idea == each.idea);
  }
}

}  // namespace
}  // namespace tric
