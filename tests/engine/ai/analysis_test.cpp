#include "engine/ai/analysis.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "engine/game/idea.hpp"
#include "engine/text/error.hpp"
#include "tests/engine/ai/sample_states.hpp"

namespace tric {
namespace {

Candidate candidate_for(const Decision& decision, const Move& move) {
  const auto found = std::find_if(decision.candidates.begin(), decision.candidates.end(),
                                  [&](const Candidate& each) { return each.move == move; });
  REQUIRE(found != decision.candidates.end());
  return *found;
}

// East has led a low heart, and South, who holds the ace and queen, cannot see who has the king.
constexpr const char* two_cards_left =
    "position\ncontract notrump\ncaller south\nleader east\ntaken south 7 west 4 east 3\n"
    "hand south AH QH\nhand west 3H 4H\nhand east KH 2H\nplay 2H";

TEST_CASE("the figures and the explanation of a finesse are those worked out by hand") {
  // With the ace, South takes one trick. With the queen, two if East has the king, else one.
  const PlayerView view = test::view_after(two_cards_left);
  const Decision decision = analyse(view, {.effort = 10, .thorough = true});
  double east_has_king = 0;
  double total = 0;
  for (const SampledDeal& deal : sampled_deals(view, decision.deals)) {
    total += deal.weight;
    if (deal.hands[Seat::east].contains(Card(Suit::hearts, king))) east_has_king += deal.weight;
  }
  CHECK(to_string(decision.move) == "play QH");
  CHECK(decision.candidates[0].value.value() ==
        doctest::Approx(east_has_king / total).epsilon(1e-4));
  CHECK(decision.candidates[0].makes == 1);
  CHECK(decision.candidates[1].value == 0);
  const std::string why = Voice{}(decision.why);
  CHECK(decision.idea == Idea::finesse);
  CHECK_MESSAGE(why.find("Still out above QH: KH.") != std::string::npos, why);
}

TEST_CASE("a toss-up is called one") {
  const Decision decision =
      analyse(test::view_after("position\ncontract notrump\nhand south AH AS\nhand west 3H 4S\n"
                               "hand east 2H 2S"),
              {});
  CHECK(Voice{}(decision.why) == "There is little to choose between AS and AH.");
  CHECK_FALSE(decision.idea);
}

TEST_CASE("the 95% ranges hold the long-run figure about that often") {
  PlayerView view = test::view_after(
      "position\ncontract hearts\nhand south AH 9H KS 4S 8D\nhand west KH 2H AS 9D 3C\n"
      "hand east QH 5S QS 2D 7C");
  const Decision truth = analyse(view, {.effort = 200, .thorough = true});
  int inside = 0;
  for (view.seed = 0; view.seed < 100; ++view.seed) {
    const Candidate rough =
        candidate_for(analyse(view, {.effort = 2, .thorough = true}), truth.move);
    inside += static_cast<int>(std::abs(rough.value.value() - truth.candidates[0].value.value()) <=
                               rough.margin);
  }
  CHECK(inside >= 87);
  CHECK(inside < 100);
}

TEST_CASE("a move that must be included gets full figures, however bad it is") {
  const PlayerView view = test::view_after(test::second_round("contract spades\nstop"));
  const Move top_trumps = Move::discard({Card(Suit::spades, ace), Card(Suit::spades, king),
                                         Card(Suit::spades, queen), Card(Suit::spades, jack)});
  const Decision decision = analyse(view, {.effort = 60, .include = {top_trumps}});
  const Candidate bad = candidate_for(decision, top_trumps);
  CHECK(decision.candidates.front().value.value() - bad.value.value() > 2);
  CHECK(bad.gap_margin.value() < 0.4);
  CHECK(bad.makes < decision.candidates.front().makes);
  CHECK_THROWS_AS(analyse(view, {.include = {Move::stop()}}), Error);
}

TEST_CASE("a call is valued with the calls still to come") {
  PlayerView view = test::view_after(test::second_round());
  view.legal.contracts = {Contract::spades, Contract::no_tricks};
  const auto lead_of_spades = [&](int round) {
    view.round = round;
    const Decision decision = analyse(view, {.effort = 20, .thorough = true});
    return candidate_for(decision, Move::call(Contract::spades)).value.value() -
           candidate_for(decision, Move::call(Contract::no_tricks)).value.value();
  };
  // Calling the suit now, on a good hand, leaves No tricks, which is the better to be left with.
  CHECK(lead_of_spades(13) > lead_of_spades(16) + 0.5);
  view.rounds = 3;
  const double in_short_match = lead_of_spades(2);
  view.rounds = 18;
  CHECK(in_short_match == lead_of_spades(16));
}

TEST_CASE("thinking longer reports ever finer figures, and stops when asked") {
  const PlayerView view = test::view_after(test::second_round());
  std::stop_source stop;
  std::vector<Decision> reports;
  const auto note = [&](const Decision& decision) {
    reports.push_back(decision);
    if (reports.size() == 2) stop.request_stop();
  };
  const Decision last =
      analyse(view, {.effort = max_effort, .thorough = true}, {stop.get_token(), note});
  REQUIRE(reports.size() == 2);
  CHECK(reports[1].candidates[0].margin < reports[0].candidates[0].margin);
  CHECK(last.effort == reports[1].effort + 1);
}

TEST_CASE("a likely line can really be played with its deal") {
  const PlayerView view = test::view_after(test::second_round());
  const LikelyLine line = likely_line(view, Move::call(Contract::hearts));
  Deal deal{.hands = line.deal.hands};
  Rng rng(1);
  for (const Seat seat : all_seats) {
    CardSet hand = deal.hands[seat];
    deal.first_six[seat] = seat == view.seat ? view.hand : rng.draw(hand, first_seen);
  }
  Match match(Setup{.first_round = 2, .balance = view.balance});
  match.apply(deal);
  for (const LineStep& step : line.steps) {
    REQUIRE(match.turn() == step.seat);
    match.apply(step.move);
  }
  CHECK(match.round().contract() == Contract::hearts);
  CHECK(match.phase() == Phase::deal);
  CHECK(match.round().taken() == line.taken);
  CHECK_THROWS_AS(likely_line(view, Move::stop()), Error);
}

}  // namespace
}  // namespace tric
