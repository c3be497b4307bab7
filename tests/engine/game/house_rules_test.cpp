#include <doctest/doctest.h>

#include <algorithm>

#include "engine/game/player_view.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/error.hpp"
#include "engine/text/voice.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {
namespace {

// Round 2, just dealt. South calls, and is up by 2 on West.
Match dealt_under(const RuleSet& rules, ContractSet used = {}) {
  Match match(Setup{
      .rounds = 3, .rules = rules, .first_round = 2, .balance = {{2, -2, 0}}, .used = {{used}}});
  match.apply(seeded_deal(1, 2));
  return match;
}

std::string why_not(const Match& match, const Move& move) {
  return Voice{}(match.refusal(move).value().text);
}

// One last trick, which West wins.
Match ended_on(const PerSeat<int>& taken, Contract contract, const RuleSet& rules) {
  Match match(Setup{.rules = rules, .first_round = 4, .totals = {{20, -20, 0}}});
  const PerSeat<CardSet> hands{{CardSet{Card(Suit::clubs, 0)}, CardSet{Card(Suit::clubs, ace)},
                                CardSet{Card(Suit::clubs, 1)}}};
  match.apply(Position{.contract = contract, .taken = taken, .hands = hands});
  while (match.turn()) match.apply(match.legal().list().front());
  return match;
}

}  // namespace

TEST_CASE("dealer-calls: the dealer has the caller's quota, and the next seat leads") {
  Match match = dealt_under({HouseRule::dealer_calls});
  CHECK(match.round().dealer() == Seat::south);
  CHECK(match.turn() == Seat::south);
  CHECK(match.round().quota(Seat::south) == 8);
  CHECK(match.round().quota(Seat::west) == 5);
  CHECK(view_of(match, Seat::east).leader == Seat::west);
  CHECK(view_of(match, Seat::east).dealer() == Seat::south);
  Rng rng(1);
  while (match.phase() != Phase::play) match.apply(random_step(match, rng));
  CHECK(match.turn() == Seat::west);
  CHECK(match.next_dealer() == Seat::west);
  CHECK(match.next_caller() == Seat::west);
}

TEST_CASE("exchange-first: every gift is answered at once, and no call brings a second exchange") {
  for (const Contract contract : {Contract::spades, Contract::no_tricks}) {
    Match match = dealt_under({HouseRule::exchange_first});
    REQUIRE(match.phase() == Phase::exchange);
    CHECK(!view_of(match, Seat::west).contract);
    CHECK(why_not(match, Move::call(contract)) == "south must first give a card or stop");
    const Card highest = match.whole_round().hand(Seat::west).in(Suit::spades).last();
    match.apply(
        Move::give(match.whole_round().hand(Seat::south).in(Suit::spades).first(), Seat::west));
    CHECK(match.round().exchanges().back().got == highest);
    match.apply(Move::stop());
    CHECK(why_not(match, Move::stop()) ==
          "no exchange is left to make: south must call a contract");
    CHECK(view_of(match, Seat::east).hand.size() == 16);
    match.apply(Move::call(contract));
    CHECK(why_not(match, Move::stop()) == "no exchange is left to make: south must discard");
  }
}

TEST_CASE("no-exchange: the discard follows the call") {
  Match match = dealt_under({HouseRule::no_exchange});
  match.apply(Move::call(Contract::hearts));
  CHECK(why_not(match, Move::stop()) == "these rules have no exchange: south must discard");
}

TEST_CASE("suits-only and repeat-contracts decide what may be called") {
  const Match suits = dealt_under({HouseRule::suits_only}, {Contract::clubs});
  CHECK(suits.legal().contracts ==
        ContractSet{Contract::spades, Contract::hearts, Contract::diamonds});
  CHECK(suits.refusal(Move::call(Contract::no_trump)).value().reason == Reason::suits_only);
  CHECK(suits.refusal(Move::call(Contract::clubs)).value().reason == Reason::contract_used);
  CHECK_THROWS_AS(dealt_under({HouseRule::suits_only}, {Contract::no_trump}), Error);
  CHECK_THROWS_AS(dealt_under({HouseRule::suits_only}, ContractSet::from_bits(15)), Error);
  CHECK_THROWS_AS(ended_on({}, Contract::no_tricks, {HouseRule::suits_only}), Error);
  const ContractSet all = open_contracts({}, {});
  CHECK(dealt_under({HouseRule::repeat_contracts}, all).legal().contracts == all);
}

TEST_CASE("twelve-wins: twelve tricks win alone, whatever the totals, but not in No tricks") {
  const RuleSet rules{HouseRule::twelve_wins};
  CHECK(ended_on({{2, 11, 2}}, Contract::no_trump, rules).winners() == SeatSet{Seat::west});
  CHECK(ended_on({{3, 10, 2}}, Contract::no_trump, rules).winners() == SeatSet{Seat::south});
  CHECK(ended_on({{2, 11, 2}}, Contract::no_tricks, rules).winners() == SeatSet{Seat::south});
  CHECK(ended_on({{2, 11, 2}}, Contract::no_trump, {}).winners() == SeatSet{Seat::south});
}

TEST_CASE("twelve-wins: the match ends with that round, and not before its last card") {
  int early = 0;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const History history = random_history(seed, 60, rules_of(Game::sergeant_major));
    for (const RoundResult& result : history.end().results()) {
      const bool twelve = *std::max_element(result.taken.begin(), result.taken.end()) >= 12;
      CHECK(sum(result.taken) == 16);
      CHECK((twelve || result.number == 60) == (&result == &history.end().results().back()));
    }
    early += static_cast<int>(history.end().round_number() < 60);
  }
  CHECK(early > 0);
}

TEST_CASE("a quota of one can be up by 15, and make as many exchanges") {
  Setup setup{.rules = RuleSet({HouseRule::exchange_first}, {14, 1, 1}),
              .first_round = 2,
              .balance = {{15, -14, -1}}};
  Match match(setup);
  match.apply(seeded_deal(1, 2));
  while (match.phase() == Phase::exchange) match.apply(match.legal().list().front());
  CHECK(match.round().exchanges().size() == max_exchanges);
  setup.rules.quotas = {9, 5, 2};
  CHECK(Voice{}(problems(setup).at(0)) ==
        "the balance is too large: a round moves at most 14 points");
}

}  // namespace tric::test
