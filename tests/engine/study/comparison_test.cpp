#include "engine/study/comparison.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "engine/notation/record_reader.hpp"
#include "tests/engine/game/facts.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {
namespace {

// South is two up against west, and the standard game is compared with `rules`.
Comparison compared(const std::string& moves, const RuleSet& rules) {
  const History history = read_record(round_two("south +2 west -2 east 0") + moves).history;
  LabDraft draft = LabDraft::of(history, history.length());
  draft.set_rules(rules);
  return compare(draft, {});
}

// The lines that only `one` has.
std::string only_in(const Outlook& one, const Outlook& other, Aspect aspect) {
  std::vector<Text> lines = facts(one.match.value(), aspect);
  for (const Text& line : facts(other.match.value(), aspect)) std::erase(lines, line);
  return Voice{}(joined(lines, " / "));
}

std::string now_only(const Comparison& both, Aspect aspect) {
  return only_in(both.now, both.before, aspect);
}

}  // namespace

TEST_CASE("a comparison shows what a rule changes at that moment") {
  const Comparison gifts = compared("contract spades", {HouseRule::trump_returns_highest});
  CHECK(only_in(gifts.before, gifts.now, Aspect::gifts) == "AS KS QS 9S 6S 2S → any card");
  CHECK(now_only(gifts, Aspect::gifts) == "AS KS QS 9S 6S 2S → JS");
  CHECK(now_only(gifts, Aspect::turn).empty());
  CHECK(now_only(compared("contract spades", {HouseRule::gift_counts}), Aspect::gifts) ==
        "AD → comes back / 7D 3D → KD");
  CHECK(now_only(compared("contract clubs\nstop", {HouseRule::discard_first}), Aspect::legal)
            .starts_with("AS KS QS 9S 6S 2S / KH QH 8H 5H / AD 7D 3D / 9C 5C 4C / By the house"));
  CHECK(now_only(compared("", {HouseRule::dealer_calls}), Aspect::turn) == "east is to call.");
  CHECK(now_only(compared("", {HouseRule::call_on_sixteen}), Aspect::sight) ==
        "Each sees their whole hand.");
  CHECK(now_only(compared("contract spades\nstop", {HouseRule::hidden_kitty}), Aspect::sight) ==
        "Only south has seen the kitty.");
  CHECK(now_only(compared("contract notricks", RuleSet(HouseRules(), {9, 5, 2})), Aspect::score) ==
        "south: 0, limit 2 · total 0 / east: 0, limit 9 · total 0");
}

TEST_CASE("a comparison stops before the first move that either side forbids, and says why") {
  const Comparison both =
      compared("contract spades\nstop\ndiscard 7S 3H 4D 2C\nplay AS", {HouseRule::discard_first});
  CHECK(both.moves == 2);
  CHECK(both.before.obstacle.empty());
  CHECK(Voice{}(both.now.obstacle)
            .starts_with("Move 3, 7S 3H 4D 2C, breaks rule 7: south does not hold"));
  CHECK(both.before.match.value().phase() == Phase::discard);

  const Comparison refused = compared("", {HouseRule::exchange_first, HouseRule::no_exchange});
  CHECK(refused.before.match);
  CHECK_FALSE(refused.now.match);
  CHECK(Voice{}(refused.now.obstacle)
            .starts_with("It can't be played: exchange-first and no-exchange"));
}

TEST_CASE("every house rule shows in a comparison at some step of a match") {
  const History history = random_history(4, 6);
  for (const HouseRule rule : all_house_rules) {
    bool shows = false;
    for (int step = 1; step <= history.length() && !shows; ++step) {
      LabDraft draft = LabDraft::of(history, step);
      draft.set_rules({rule});
      const Comparison both = compare(draft, {});
      shows = std::ranges::any_of(all_aspects, [&](Aspect aspect) {
        return both.now.match && !now_only(both, aspect).empty();
      });
    }
    CHECK_MESSAGE(shows, keyword(rule));
  }
}

}  // namespace tric::test
