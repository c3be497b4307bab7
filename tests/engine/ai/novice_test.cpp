#include "engine/ai/novice.hpp"

#include <doctest/doctest.h>

#include <set>

#include "engine/text/voice.hpp"
#include "tests/engine/ai/sample_states.hpp"

namespace tric {
namespace {

std::string novice_reply(const std::string& record) {
  const Decision decision = Novice().decide(test::view_after(record), {});
  return to_string(decision.move) + ": " + Voice{}(decision.why);
}

constexpr const char* cannot_follow =
    "position\ncontract notricks\nhand south 5H 2S 3S\nhand west KD 2C 7C\n"
    "hand east 9H 4D 5D\nplay 5H";

TEST_CASE("the novice follows the four tips, and says so") {
  CHECK(novice_reply(test::second_round()) ==
        "contract spades: Of the suits still open, call the longest among the first six.");
  CHECK(novice_reply(test::second_round("contract spades")) ==
        "give 4D west: Give a low card of a suit whose ace you lack.");
  CHECK(novice_reply(test::second_round("contract spades\nstop")) ==
        "discard 3H 2H 9D 4D: Discard low cards from short suits, so as to trump sooner.");
  CHECK(novice_reply(cannot_follow) ==
        "play KD: In No tricks, shed a high card when you can't follow suit.");
}

TEST_CASE("the novice gives before the call, and calls on all sixteen cards") {
  const std::string rule = "rule exchange-first\n";
  CHECK(novice_reply(rule + test::second_round()).starts_with("give 4D west"));
  CHECK(novice_reply(rule + test::second_round("stop")) ==
        "contract spades: Of the suits still open, call the longest in the hand.");
}

TEST_CASE("the novice wins a trick cheaply, and ducks as high as it can") {
  const std::string hands =
      "\nhand south 5H 2S 3S\nhand west 8H 2C 7C\nhand east AH 9H 7H\nplay 5H 8H";
  CHECK(novice_reply("position\ncontract notrump" + hands).starts_with("play 9H"));
  CHECK(novice_reply("position\ncontract notricks" + hands).starts_with("play 7H"));
}

TEST_CASE("a tip that is switched off leaves its decision, and no other, to chance") {
  const std::pair<bool Tips::*, std::string> tips[] = {
      {&Tips::call_longest, test::second_round()},
      {&Tips::give_low, test::second_round("contract spades")},
      {&Tips::discard_short, test::second_round("contract spades\nstop")},
      {&Tips::shed_high, cannot_follow}};
  for (const auto& off : tips) {
    Tips switches;
    switches.*off.first = false;
    for (const auto& tried : tips) {
      PlayerView view = test::view_after(tried.second);
      std::set<std::string> moves;
      for (view.seed = 0; view.seed < 12; ++view.seed) {
        moves.insert(to_string(Novice(switches).decide(view, {}).move));
      }
      CHECK((moves.size() > 1) == (tried.first == off.first));
    }
  }
}

}  // namespace
}  // namespace tric
