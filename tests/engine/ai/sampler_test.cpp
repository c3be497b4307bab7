#include "engine/ai/belief/sampler.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/ai/belief/discards.hpp"
#include "engine/ai/belief/reading.hpp"
#include "engine/ai/novice.hpp"
#include "engine/ai/random_player.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/error.hpp"
#include "tests/engine/ai/sample_states.hpp"
#include "tests/support/random_rules.hpp"

namespace tric::ai {
namespace {

using DealKey = std::pair<std::uint64_t, std::uint64_t>;
using DealShares = std::map<DealKey, double>;

DealKey key_of(const PlayerView& view, const SampledDeal& deal) {
  return {deal.hands[left_of(view.seat)].bits(), deal.hands[right_of(view.seat)].bits()};
}

PerSeat<CardSet> hands_before_play(const PlayerView& view, PerSeat<CardSet> hands) {
  for (const Trick& trick : view.tricks()) {
    for (int place = 0; place < trick.size; ++place) {
      hands[left_of(trick.leader, place)].add(trick[place]);
    }
  }
  return hands;
}

// By the rules alone, with none of the sampler's reasoning. It knows nothing of exchanges.
bool could_be(const PlayerView& view, const SampledDeal& deal) {
  CardPlay play{.hands = hands_before_play(view, deal.hands),
                .trick = {.leader = view.leader},
                .contract = view.contract.value_or(Contract::spades),
                .rules = view.rules};
  const bool keeps_kitty = view.rules.contains(HouseRule::discard_first);
  const CardSet callers = play.hands[view.caller] | (keeps_kitty ? CardSet() : deal.discards);
  if (!callers.contains(view.kitty)) return false;
  return std::all_of(view.plays.begin(), view.plays.end(), [&](Card card) {
    const bool legal = play.legal().contains(card);
    play.play(card);
    return legal;
  });
}

std::vector<SampledDeal> every_deal(const Match& match, const PlayerView& view) {
  const Seat left = left_of(view.seat);
  const Seat right = right_of(view.seat);
  const Round& round = match.whole_round();
  const CardSet unseen = (round.hand(left) | round.hand(right) | round.discards()) - view.out;
  const auto each_subset = [](CardSet cards, int size, const auto& visit) {
    for (std::uint64_t bits = cards.bits();; bits = (bits - 1) & cards.bits()) {
      if (CardSet(bits).size() == size) visit(CardSet(bits));
      if (bits == 0) break;
    }
  };
  std::vector<SampledDeal> deals;
  each_subset(unseen, round.hand(left).size(), [&](CardSet first) {
    each_subset(unseen - first, round.hand(right).size(), [&](CardSet second) {
      SampledDeal deal{.discards = view.out | (unseen - first - second)};
      deal.hands[view.seat] = view.hand;
      deal.hands[left] = first;
      deal.hands[right] = second;
      if (could_be(view, deal)) deals.push_back(deal);
    });
  });
  return deals;
}

// Each turn of one late trick of a first round, which has no exchange.
void each_ending(std::uint64_t seed, RuleSet rules, int cards,
                 const std::function<void(const Match&, const PlayerView&)>& visit) {
  Match match(Setup{.rounds = 3, .rules = rules});
  match.apply(seeded_deal(seed, 1));
  while (const std::optional<Seat> turn = match.turn()) {
    const PlayerView view = view_of(match, *turn);
    if (view.hand.size() == cards) visit(match, view);
    const bool sensible = view.phase == Phase::discard;
    match.apply((sensible ? Novice().decide(view, {}) : random_decision(view)).move);
  }
}

// The chance of the discards, summed over the orders in which they could have been picked.
double discard_chance(const ImaginedRound& table, CardSet discards) {
  if (discards.empty()) return 1;
  const Choices choices = weigh(fitted_model(), table);
  const Chances chances = chances_of(choices, discard_fidelity);
  double total = 0;
  for (std::size_t index = 0; index < choices.size; ++index) {
    const CardSet run = Pickable(table).equal_to(choices.items[index].card);
    for (const Card card : run& discards) {
      ImaginedRound after = table;
      after.make({.card = card});
      const double share =
          (card == run.first() ? lowest_discarded : 0) + (1.0 - lowest_discarded) / run.size();
      total += chances[index] * share * discard_chance(after, discards - CardSet{card});
    }
  }
  return total;
}

TEST_CASE("the sampler draws every possible ending equally often, and no other") {
  int compared = 0;
  for (unsigned seed = 0; seed < 64; ++seed) {
    each_ending(seed, test::random_rules(seed), seed % 8 == 3 ? 3 : 2,
                [&](const Match& match, const PlayerView& view) {
                  const std::vector<SampledDeal> deals = every_deal(match, view);
                  if (deals.size() > 600) return;
                  DealShares counts;
                  for (const SampledDeal& deal : deals) counts[key_of(view, deal)] = 0;
                  constexpr int each = 25;
                  Sampler sampler(fitted_model(), view, {});
                  for (std::size_t draw = 0; draw < each * deals.size(); ++draw) {
                    ++counts[key_of(view, sampler.next())];
                  }
                  REQUIRE(counts.size() == deals.size());
                  double chi_square = 0;
                  double rarest = each;
                  for (const auto& count : counts) {
                    chi_square += (count.second - each) * (count.second - each) / each;
                    rarest = std::min(rarest, count.second);
                  }
                  const auto freedom = static_cast<double>(deals.size());
                  CHECK(rarest > 0);
                  CHECK(chi_square < freedom + 5 * std::sqrt(2 * freedom));
                  compared += static_cast<int>(deals.size() > 1);
                });
  }
  CHECK(compared > 80);
}

// With the caller's 20 cards, under any rules for the kitty.
double chance_before_kitty(ImaginedRound table, const PlayerView& view, CardSet discards) {
  CardSet& hand = table.play.hands[view.caller];
  const CardSet all = hand;
  if (!view.rules.contains(HouseRule::discard_first)) return discard_chance(table, discards);
  const int kitties = view.kitty.any() ? 1 : 40;
  Rng rng(1);
  double total = 0;
  for (int tried = 0; tried < kitties; ++tried) {
    CardSet kept = all - discards;
    hand = all - (view.kitty.any() ? view.kitty : rng.draw(kept, kitty_size));
    total += discard_chance(table, discards);
  }
  return total / kitties;
}

double chance_of_plays(const PlayerView& view, const Knowledge& known, SampledDeal deal) {
  weigh_by_plays(fitted_model(), known.opening, view.plays, view.seat, {&deal, 1});
  for (const Seat seat : {left_of(view.seat), right_of(view.seat)}) {
    const CardOdds odds = odds_from_habits(seat, known, view.plays);
    for (const Card card : deal.hands[seat])
      deal.weight *= odds[static_cast<std::size_t>(card.index())];
  }
  return deal.weight;
}

TEST_CASE("a played card speaks against the one beside it, as far as the player keeps to a habit") {
  const auto odds_after = [](const std::string& plays, Card card) {
    const PlayerView view = test::view_after(
        "position\ncontract notrump\nleader south\nhand south AS KS AH KH AD\n"
        "hand west 5S 6S 4H 9H 2D\nhand east 2S 9S 3H 5H 3D\nplay " +
        plays);
    return odds_from_habits(Seat::west, Knowledge(view),
                            view.plays)[static_cast<std::size_t>(card.index())];
  };
  const Card under(Suit::hearts, 1);
  const Card over(Suit::hearts, 3);
  CHECK(odds_after("AS 5S 2S KS 6S 9S AH 4H 5H", under) < 0.1);
  CHECK(odds_after("AH 4H 3H", over) > 0.9);
  CHECK(odds_after("AH 4H 3H", Card(Suit::diamonds, 0)) == 1);
  // West has played the higher of two touching cards.
  CHECK(odds_after("AS 6S 2S KS 5S 9S AH 4H 5H", under) > 0.3);
}

TEST_CASE("weighted deals come in the shares that Bayes' rule gives") {
  RuleSet rules;
  double noise = 0.1;
  SUBCASE("standard") {}
  SUBCASE("discard-first") { rules = {HouseRule::discard_first}; }
  SUBCASE("and hidden") {
    rules = {HouseRule::discard_first, HouseRule::hidden_kitty};
    // The kitty is sampled on both sides. This falls as the root of the draws, and is 0.38 for a
    // sampler that lets the caller choose among 20 cards.
    noise = 0.25;
  }
  int compared = 0;
  double distances = 0;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    each_ending(seed, rules, 2, [&](const Match& match, const PlayerView& view) {
      if (view.seat == view.caller) return;
      Sampler sampler(fitted_model(), view, {Inference::discard, Inference::plays});
      DealShares exact;
      double total = 0;
      for (const SampledDeal& deal : every_deal(match, view)) {
        ImaginedRound discarding = sampler.knowledge().opening;
        discarding.play.hands = hands_before_play(view, deal.hands);
        discarding.phase = Phase::discard;
        discarding.play.hands[view.caller] |= deal.discards;
        total += exact[key_of(view, deal)] = chance_before_kitty(discarding, view, deal.discards) *
                                             chance_of_plays(view, sampler.knowledge(), deal);
      }
      DealShares drawn;
      double drawn_total = 0;
      for (int draw = 0; draw < 24'000; ++draw) {
        const SampledDeal deal = sampler.propose();
        drawn[key_of(view, deal)] += deal.weight;
        drawn_total += deal.weight;
      }
      double distance = 0;
      for (const auto& each : exact) {
        distance += std::abs(each.second / total - drawn[each.first] / drawn_total) / 2;
      }
      distances += distance;
      ++compared;
    });
  }
  REQUIRE(compared == 6);
  CHECK(distances / compared < noise);
}

void check_truth_fits(const Round& round, const Knowledge& known) {
  for (std::size_t place = 0; place < aside; ++place) {
    const Seat seat = known.opponent(place);
    REQUIRE((round.hand(seat) & known.barred[place]).empty());
    REQUIRE(round.hand(seat).size() == known.room[place]);
    CardSet held = round.hand(seat) | known.opening.play.hands[seat];
    if (seat == round.caller()) held |= round.discards();
    REQUIRE((held & known.doubts[seat].cards).size() <= known.doubts[seat].most);
  }
  const CardSet set_aside = (known.kitty_aside ? round.kitty() : round.discards()) & known.unseen;
  REQUIRE((set_aside & known.barred[aside]).empty());
  REQUIRE(set_aside.size() == known.room[aside]);
}

TEST_CASE("the true deal is never ruled out, and a sampled one always fits") {
  for (unsigned seed = 0; seed < 128; ++seed) {
    test::each_random_state(seed, test::random_rules(seed), [&](const Match& match) {
      if (match.phase() == Phase::play && match.steps() % 7 != 0) return;
      for (const Seat seat : all_seats) {
        const PlayerView view = view_of(match, seat);
        Sampler sampler(fitted_model(), view, every_inference);
        check_truth_fits(match.whole_round(), sampler.knowledge());
        const SampledDeal deal = sampler.propose();
        CardSet all = deal.kitty | deal.discards | sampler.knowledge().now.gone;
        for (const Seat holder : all_seats) {
          REQUIRE(deal.hands[holder].size() == match.whole_round().hand(holder).size());
          all |= deal.hands[holder];
        }
        REQUIRE(all == CardSet::pack());
        REQUIRE(deal.hands[seat].contains(view.hand));
        REQUIRE(deal.weight > 0);
        REQUIRE(could_be(view, deal));
      }
    });
  }
}

TEST_CASE("an exchange before the call tells of every suit") {
  Match match(
      Setup{.rules = {HouseRule::exchange_first}, .first_round = 2, .balance = {{4, -4, 0}}});
  match.apply(seeded_deal(1, 2));
  CardSet gifts;
  CardSet above_answers;
  for (const Suit suit : all_suits) {
    const Card gift = match.whole_round().hand(Seat::south).in(suit).first();
    match.apply(Move::give(gift, Seat::west));
    gifts.add(gift);
    above_answers |= CardSet::above(match.round().exchanges().back().got.value());
  }
  const PlayerView view = view_of(match, Seat::south);
  REQUIRE(view.phase == Phase::contract);
  REQUIRE((above_answers - view.hand - gifts).any());
  Sampler sampler(fitted_model(), view, every_inference);
  for (int draw = 0; draw < 50; ++draw) {
    const SampledDeal deal = sampler.next();
    CHECK(deal.hands[Seat::south] == view.hand);
    CHECK((deal.hands[Seat::west] & (gifts | above_answers)) == gifts - view.hand);
  }
}

TEST_CASE(
    "after a call on sixteen cards, the caller is believed to hold as many trumps as it does") {
  constexpr int rounds = 400;
  double excess = 0;
  for (int round = 0; round < rounds; ++round) {
    Match match(Setup{.rules = rules_of(Game::sergeant_major)});
    match.apply(seeded_deal(2, round));
    const Move call = Novice().decide(view_of(match, Seat::south), {}).move;
    match.apply(call);
    const PlayerView view = view_of(match, Seat::west);
    const SampledDeal deal = Sampler(fitted_model(), view, {Inference::call}).next();
    excess += (deal.hands[Seat::south] & trumps(call.contract)).size() -
              (match.whole_round().hand(Seat::south) & trumps(call.contract)).size();
  }
  CHECK(std::abs(excess / rounds) < 0.3);
}

TEST_CASE("a view that no round could give is refused") {
  const PlayerView sound =
      test::view_after(test::second_round("contract notrump\ndiscard 2C 3C 4C 5C\nplay AS"));
  const std::function<void(PlayerView&)> spoilers[] = {
      [](PlayerView& view) { view.hand.remove(view.hand.last()); },
      [](PlayerView& view) { view.plays.push_back(view.plays.front()); },
      [](PlayerView& view) { view.legal.cards = view.hand; },
      [](PlayerView& view) { view.leader = view.seat; },
      [](PlayerView& view) { view.phase = Phase::give_back; }};
  CHECK_NOTHROW(Sampler(fitted_model(), sound, every_inference));
  for (const auto& spoil : spoilers) {
    PlayerView view = sound;
    spoil(view);
    CHECK_THROWS_AS(Sampler(fitted_model(), view, every_inference), Error);
  }
}

}  // namespace
}  // namespace tric::ai
