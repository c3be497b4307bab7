#include "engine/ai/pupil/pupil.hpp"

#include <doctest/doctest.h>

#include <set>

#include "engine/ideas/maxim.hpp"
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

TEST_CASE("under any rules the count is true, and the pupil names only maxims that hold") {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const RuleSet rules = test::random_rules(seed);
    watch_pupils(rules, seed, [&](const Match& match, const Decision& decision) {
      const Maxim* maxim = maxim_named(decision.maxim);
      REQUIRE(decision.idea == (maxim != nullptr ? std::optional(maxim->idea) : std::nullopt));
      if (maxim != nullptr) REQUIRE(reliability(*maxim, rules));
      const Seat seat = match.turn().value();
      const CardCount count(view_of(match, seat));
      for (const Seat other : {left_of(seat), right_of(seat)}) {
        REQUIRE((count.out - count.lacks[other]).contains(match.whole_round().hand(other)));
      }
    });
  }
}

TEST_CASE("the first maxim that speaks of the pupil's move and another prefers the pupil's") {
  int compared = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Rng rng(seed);
    watch_pupils({}, seed, [&](const Match& match, const Decision& decision) {
      const PlayerView view = view_of(match, match.turn().value());
      std::vector<Move> others = view.legal.list();
      for (int more = 0; view.phase == Phase::discard && more < 100; ++more) {
        CardSet hand = view.hand;
        others.push_back(Move::discard(rng.draw(hand, kitty_size)));
      }
      for (const Move& other : others) {
        const std::vector<Preference> found = preferences(view, std::array{decision.move, other});
        if (found.empty()) continue;
        REQUIRE(found.front().move == decision.move);
        ++compared;
      }
    });
  }
  CHECK(compared > 5000);
}

TEST_CASE("every idea that has a maxim comes up, and is not used by a pupil without it") {
  std::vector<Idea> unused(taught_ideas().begin(), taught_ideas().end());
  std::set<Idea> named;
  for (std::uint64_t seed = 0; seed < 100 && !unused.empty(); ++seed) {
    watch_pupils({}, seed, [&](const Match& match, const Decision& decision) {
      for (const Candidate& other : decision.candidates) {
        std::erase_if(unused,
                      [&](Idea idea) { return other.note == msg("against: {0}", title(idea)); });
      }
      if (!decision.idea || !named.insert(*decision.idea).second) return;
      std::erase(unused, decision.idea);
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
  // West has trumped a heart, and has a trump left.
  const std::string record =
      "position\ncontract diamonds\nhand south JS AH 7H AC 2S\nhand west QS 9D 6D 9C 6C\n"
      "hand east 8S 7S QH 5C 6H\nplay AH 6D 6H 9C 5C AC\n";
  const Decision decision = pupil_reply(record);
  CHECK(decision.move == parse_move("play 7H"));
  CHECK(decision.maxim == "force-a-trump");
  CHECK(Voice{}(decision.why).find("west has no hearts, and may hold a trump.") !=
        std::string::npos);
  CHECK(pupil_reply(record, "pupil:without=counting").idea != Idea::force_ruff);
}

TEST_CASE("a stored move of a pupil with other maxims need not repeat") {
  Decision decision = pupil_reply(two_voids);
  CHECK_FALSE(made_by_another_version(decision));
  decision.version = 0;
  CHECK(made_by_another_version(decision));
}

}  // namespace
}  // namespace tric
