#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "engine/ai/analysis.hpp"
#include "engine/ai/belief/whereabouts.hpp"
#include "engine/ai/novice.hpp"
#include "engine/text/voice.hpp"
#include "tests/engine/ai/sample_states.hpp"

namespace tric {
namespace {

CardBelief belief_in(const std::vector<CardBelief>& map, Suit suit, int rank) {
  const auto found = std::find_if(map.begin(), map.end(), [&](const CardBelief& belief) {
    return belief.card == Card(suit, rank);
  });
  REQUIRE(found != map.end());
  return *found;
}

std::string first_evidence(const CardBelief& belief) {
  return belief.evidence.empty() ? "" : Voice{}(belief.evidence.front());
}

// The bits by which the true places of the unseen cards surprise a seat, card by card.
double surprise(const Round& round, const PlayerView& view, ai::Inferences inferences) {
  ai::Sampler sampler(ai::fitted_model(), view, inferences);
  const ai::Whereabouts found = whereabouts(sampler, 700);
  double bits = 0;
  for (const Card card : sampler.knowledge().unseen) {
    const auto slot = static_cast<std::size_t>(card.index());
    double chance = found.aside[slot];
    for (const Seat seat : all_seats) {
      if (round.hand(seat).contains(card)) chance = found.held[slot][seat];
    }
    bits -= std::log2(0.997 * chance + 0.001);
  }
  return bits;
}

TEST_CASE("the belief map knows what an exchange shows") {
  const std::vector<CardBelief> map =
      belief_map(test::view_after(test::second_round("contract spades\ngive 9C west")));
  CHECK(map.size() == 36);
  const CardBelief gift = belief_in(map, Suit::clubs, ten - 1);
  CHECK(gift.held[Seat::west] == doctest::Approx(1));
  CHECK(first_evidence(gift) == "west was handed this card in the exchange.");

  const std::vector<CardBelief> later = belief_map(
      test::view_after(test::second_round("contract spades\ngive 2H west\ngive 3H west")));
  const CardBelief higher = belief_in(later, Suit::hearts, queen);
  CHECK(higher.held[Seat::west] == 0);
  CHECK(std::abs(higher.kitty - 0.2) < 0.04);
  CHECK(first_evidence(higher) ==
        "west answered a gift with JH, so had nothing higher in that suit.");
}

TEST_CASE("the belief map knows the kitty, voids and missing trumps") {
  const std::vector<CardBelief> after_kitty = belief_map(
      test::view_after(test::second_round("contract notrump\ndiscard 2H 3H 4D 2C\nplay AS")));
  const CardBelief kitty = belief_in(after_kitty, Suit::clubs, 0);
  CHECK(kitty.held[Seat::east] == 0);
  CHECK(kitty.held[Seat::south] + kitty.discards == doctest::Approx(1));
  CHECK(first_evidence(kitty) == "south took this card with the kitty.");
  CHECK(belief_in(after_kitty, Suit::clubs, ace).discards < 0.03);

  const std::vector<CardBelief> map = belief_map(
      test::view_after("position\ncontract spades\nhand south AH 2D 3D\nhand west 4C 5C 6C\n"
                       "hand east 2H 3H 2S\nplay AH 4C 2H"));
  CHECK(belief_in(map, Suit::spades, 0).held[Seat::east] == doctest::Approx(1));
  CHECK(first_evidence(belief_in(map, Suit::spades, 0)) ==
        "west did not trump in trick 1, so has no trumps.");
  CHECK(first_evidence(belief_in(map, Suit::hearts, 1)) ==
        "west did not follow suit in trick 1, so has no hearts.");
}

TEST_CASE("every seat has a belief map in every phase, and each card's chances add up") {
  CHECK(belief_map(view_of(Match(), Seat::south)).empty());
  EnumSet<Phase> seen;
  test::each_random_state(8, {}, [&](const Match& match) {
    if (seen.contains(match.phase())) return;
    seen.add(match.phase());
    for (const Seat seat : all_seats) {
      for (const CardBelief& belief : belief_map(view_of(match, seat))) {
        double total = belief.kitty + belief.discards;
        for (const double chance : belief.held) total += chance;
        REQUIRE(total == doctest::Approx(1));
      }
    }
  });
  CHECK(seen.size() == 5);
}

// A round between novices, with three cards to exchange, after so many cards have been played.
Match novices_after(std::size_t plays, Rng& rng) {
  PerSeat<int> balance;
  const auto giver = static_cast<Seat>(rng.below(seat_count));
  balance[giver] = 3;
  balance[left_of(giver, 1 + rng.below(2))] = -3;
  Match match(Setup{.first_round = 2, .balance = balance});
  match.apply(shuffled_deal(rng));
  for (;;) {
    const PlayerView view = view_of(match, match.turn().value());
    if (view.plays.size() == plays) return match;
    match.apply(Novice().decide(view, {}).move);
  }
}

// The novice is not the policy, so this also shows that the inferences carry over to other players.
TEST_CASE("each inference brings the beliefs nearer to the truth") {
  struct Trial {
    std::string name;
    ai::Inference inference;
    std::size_t plays;
    int views;
  };
  for (const Trial& trial : {Trial{"call", ai::Inference::call, 1, 400},
                             Trial{"exchange", ai::Inference::exchange, 1, 100},
                             Trial{"discard", ai::Inference::discard, 1, 30},
                             Trial{"plays", ai::Inference::plays, 18, 80}}) {
    Rng rng(11);
    double total = 0;
    double squares = 0;
    for (int count = 0; count < trial.views; ++count) {
      const Match match = novices_after(trial.plays, rng);
      const PlayerView view = view_of(match, match.turn().value());
      const double gain = surprise(match.whole_round(), view, {}) -
                          surprise(match.whole_round(), view, {trial.inference});
      total += gain;
      squares += gain * gain;
    }
    const double mean = total / trial.views;
    const double margin = 1.96 * std::sqrt((squares / trial.views - mean * mean) / trial.views);
    CHECK_MESSAGE(mean > margin, trial.name, " saves ", mean, " +- ", margin, " bits");
  }
}

}  // namespace
}  // namespace tric
