#include "engine/ai/belief_check.hpp"

#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/voice.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"

namespace tric::test {

TEST_CASE("belief check: the truth is never impossible, and has no error") {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const History history = random_history(seed, 3, seed == 0 ? RuleSet() : random_rules(seed));
    for (int step = 1; step < history.length(); ++step) {
      const Match match = history.at(step);
      if (!match.turn()) continue;
      PerSeat<CardSet> hands;
      std::vector<Guess> truth;
      for (const Seat seat : all_seats) hands[seat] = match.whole_round().hand(seat);
      for (const Card card : CardSet::pack()) {
        truth.push_back({card});
        for (const Seat seat : all_seats) truth.back().held[seat] = hands[seat].contains(card);
      }
      const PlayerView view = view_of(match, *match.turn());
      REQUIRE(impossible_beliefs(view, truth).empty());
      if (step != 1 && step != 12) continue;
      const BeliefScore score = BeliefJudge(view).score(truth, hands);
      CHECK((score.cards > 0 && score.bot == 0 && score.rules > 0 && score.expert > 0));
    }
  }
}

TEST_CASE("belief check: each kind of impossible belief is named, and the score is Brier's") {
  const Match match = read_record(
                          "position\ncontract notrump\nhand south AS KS 2H\nhand west AH KH QH\n"
                          "hand east 2S 3S 9H\nplay AS QH 2S\n")
                          .history.end();
  const PlayerView view = view_of(match, Seat::south);
  const auto flaw = [&](const char* card, PerSeat<double> held) {
    const auto found = impossible_beliefs(view, std::vector{Guess{parse_card(card), held}});
    return found.empty() ? "" : Voice()(found.front().why);
  };
  CHECK(flaw("3S", {{0, 0.5, 0.5}}).find("did not follow suit in trick") != std::string::npos);
  CHECK(flaw("QH", {{0, 0, 0.2}}).ends_with("says 20%. It is out of play."));
  CHECK(flaw("KS", {{0, 0, 1}}).ends_with("It is in the bot's own hand."));
  CHECK(flaw("AH", {{0.5, 0.5, 0}}).starts_with("AH can't be with"));
  CHECK(flaw("AH", {{0, 0.9, 0.9}}).ends_with("add up to 180%."));
  CHECK(flaw("AH", {{0, 0.3, 0.3}}).ends_with("add up to 60%."));
  CHECK(flaw("AH", {{0, 0.7, 0.4}}).empty());

  // East holds one of the three hearts, so the rules give West two chances in three of each.
  const BeliefScore score = BeliefJudge(view).score(
      std::vector{Guess{parse_card("AH"), {{0, 0.5, 0.5}}}, {parse_card("KS")}},
      match.round().open_play()->hands);
  CHECK(score.cards == 1);
  CHECK(score.bot == 0.5);
  CHECK(score.rules == doctest::Approx(2.0 / 9).epsilon(0.04));
}

}  // namespace tric::test
