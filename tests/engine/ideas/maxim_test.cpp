#include "engine/ideas/maxim.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <utility>

#include "engine/ideas/call_count.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/fact_words.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/voice.hpp"
#include "tests/engine/ai/sample_states.hpp"
#include "tests/support/random_rules.hpp"

namespace tric::test {
namespace {

void check_facts(const Situation& now, const char* move, const std::map<Fact, int>& wanted) {
  const Facts facts = now.facts_of(parse_move(move));
  for (const auto& entry : wanted) {
    INFO(move, ": ", keyword(entry.first));
    CHECK(facts[entry.first] == entry.second);
  }
}

// In a discard, a few at random.
std::vector<Move> some_moves(const PlayerView& view) {
  std::vector<Move> moves = view.legal.list();
  Rng rng(view.seed);
  while (view.phase == Phase::discard && moves.size() < 12) {
    CardSet hand = view.hand;
    moves.push_back(Move::discard(rng.draw(hand, kitty_size)));
  }
  return moves;
}

}  // namespace

TEST_CASE("maxims: the table is small, and each is short, measured and reliable") {
  CHECK(all_maxims().size() <= 60);
  for (const Maxim& maxim : all_maxims()) {
    INFO(maxim.keyword);
    CHECK(maxim_named(maxim.keyword) == &maxim);
    CHECK(maxim.precept.size() >= 1);
    CHECK(maxim.precept.size() <= Precept::most_conditions);
    CHECK(std::ranges::count(Voice{}(maxim.text), ' ') < 28);
    CHECK(reliability(maxim));
    CHECK(worth(maxim) > 0);
  }
}

TEST_CASE("maxims: under other rules, only those measured there hold") {
  const Maxim& gift = *maxim_named("give-no-trump");
  CHECK(reliability(gift, rules_of(Game::polish)));
  CHECK_FALSE(reliability(gift, rules_of(Game::sergeant_major)));
  CHECK_FALSE(reliability(gift, {HouseRule::overtrump, HouseRule::no_exchange}));
  CHECK(reliability(*maxim_named("lose-low"), {HouseRule::overtrump, HouseRule::no_exchange}));
}

TEST_CASE("maxims: how often one is right is said in round numbers") {
  CHECK(Voice{}(how_often(0.76)) == "Right 3 times in 4.");
  CHECK(Voice{}(how_often(0.84)) == "Right 8 times in 10.");
  CHECK(Voice{}(how_often(0.91)) == "Right 9 times in 10.");
  CHECK(Voice{}(how_often(0.96)) == "Right 19 times in 20.");
  CHECK(Voice{}(how_often(0.99)) == "Almost always right.");
}

TEST_CASE("maxims: the facts of a lead, and of a card played second") {
  using enum Fact;
  const std::string hands =
      "hand south AH 5H KS QS 7S 2S\nhand west 9H 4H AS 9S 2C 3C\nhand east 3H 8S 3S 4C 5C 6C\n";
  const PlayerView leading = view_after("position\ncontract hearts\n" + hands);
  check_facts(Situation(leading), "play QS",
              {{trump_surplus, -1},
               {top_trumps, 1},
               {side_tops, 0},
               {length, 4},
               {out, 4},
               {share, 4},
               {higher, 1},
               {lower, 3},
               {touching, 2},
               {sequence, 2},
               {solid, 1},
               {own_higher, 0},
               {own_lower, 2},
               {spare_guards, 2},
               {ruffers, 0},
               {wins, Facts::none}});
  check_facts(Situation(leading), "play AH", {{top_trump, 1}, {draws, -1}, {non_tops, 1}});
  const PlayerView ducking =
      view_after("position\ncontract notricks\nleader east\n" + hands + "play 8S");
  check_facts(Situation(ducking), "play 7S",
              {{wins, 0}, {danger, -1}, {can_lose, 1}, {plays_last, 0}});
  check_facts(Situation(ducking), "play KS",
              {{wins, 1}, {sure, 0}, {lower_winners, 0}, {winners, 2}});
}

TEST_CASE("maxims: the count of six cards") {
  const PlayerView view = view_after(
      "round 2\ndealer east\nbalance south -2 west +2 east 0\n"
      "hand south AS JS 4S 2H QD 7C  KS 8S 3H 7H KD 4D AC 9C 6C AH\n"
      "hand west  TS 7S 2S KH JH 9H  6H 4H AD JD 8D QS 2D KC TC 9D\n"
      "hand east  9S 6S 5S 3S QH TH  8H 5H 7D TD 6D 5D 3D QC JC 8C");
  CHECK(CallCount(view, Contract::spades).total() == 4 + 4 + 3 - 2 * 3);
  CHECK(CallCount(view, Contract::no_trump).total() == 4 + 1 + 2 - 5);
  CHECK(CallCount(view, Contract::no_tricks).total() == 12 + (2 + 4) - (4 + 1 + 2) - (3 + 2 * 5));
}

TEST_CASE("maxims: none tells equal moves apart, and each has facts to show for what it prefers") {
  int shown = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    each_random_state(
        seed, seed % 2 == 0 ? RuleSet() : random_rules(seed), [&](const Match& match) {
          const PlayerView view = view_of(match, match.turn().value());
          const Situation now(view);
          const Maxim* last = nullptr;
          for (const Preference& each : preferences(view, some_moves(view))) {
            INFO(each.maxim->keyword, ": ", to_string(each.move), ", ", to_string(each.over));
            REQUIRE_FALSE(are_equal(view, each.move, each.over));
            if (std::exchange(last, each.maxim) == each.maxim) continue;
            REQUIRE_FALSE(contrast(now, each.maxim->precept, each.move, each.over).empty());
            ++shown;
          }
        });
  }
  CHECK(shown > 500);
}

}  // namespace tric::test
