#include <doctest/doctest.h>

#include <algorithm>

#include "engine/ai/player_spec.hpp"
#include "engine/ai/policy/model.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/error.hpp"
#include "tests/engine/ai/sample_states.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"

namespace tric {
namespace {

constexpr const char* built_in_players[] = {"random", "novice", "pupil",
                                            "policy", "club",   "expert:effort=1"};

Decision reply_of(std::string_view player, const PlayerView& view) {
  return make_player(parse_player(player))->decide(view, {});
}

void check_reply(const PlayerView& view, const Decision& decision) {
  REQUIRE(view.legal.allows(decision.move));
  REQUIRE(!decision.why.empty());
  REQUIRE(decision.candidates.front().move == decision.move);
  if (view.phase != Phase::discard) REQUIRE(decision.candidates.size() == view.legal.list().size());
  for (const Candidate& candidate : decision.candidates) {
    REQUIRE(view.legal.allows(candidate.move));
    if (view.rounds - view.round > 2) REQUIRE(candidate.value <= decision.candidates.front().value);
  }
}

// Points a round against two of `field`, with `player` once in each seat on the same deals.
double points_against(std::string_view player, std::string_view field, int matches,
                      const RuleSet& rules = {}) {
  constexpr int rounds = 6;
  int total = 0;
  std::size_t played = 0;
  for (int number = 0; number < matches; ++number) {
    for (const Seat seat : all_seats) {
      Match match(Setup{.rounds = rounds, .rules = rules});
      while (match.phase() != Phase::over) {
        if (const std::optional<Seat> turn = match.turn()) {
          match.apply(reply_of(turn == seat ? player : field, view_of(match, *turn)).move);
        } else {
          match.apply(seeded_deal(static_cast<std::uint64_t>(number), match.next_round_number()));
        }
      }
      total += match.totals()[seat];
      played += match.results().size();
    }
  }
  return static_cast<double>(total) / static_cast<double>(played);
}

TEST_CASE("every player answers legally in every phase, under any mix of rules") {
  EnumSet<Phase> seen;
  Rng rng(1);
  for (unsigned seed = 0; seed < 64; ++seed) {
    test::each_random_state(seed, test::random_rules(seed), [&](const Match& match) {
      if (rng.below(match.phase() == Phase::play ? 50 : 5) != 0) return;
      seen.add(match.phase());
      const PlayerView view = view_of(match, match.turn().value());
      for (const char* player : built_in_players) check_reply(view, reply_of(player, view));
    });
  }
  CHECK(seen.size() == 5);
}

TEST_CASE("every player can play out a position of any size") {
  Rng rng(2);
  for (const int size : {1, 2, 5, 16}) {
    Position position{.contract = static_cast<Contract>(rng.below(6)), .leader = Seat::west};
    CardSet pack = CardSet::pack();
    for (const Seat seat : all_seats) position.hands[seat] = rng.draw(pack, size);
    if (size == 5) position.taken = {{6, 2, 3}};
    for (const char* player : built_in_players) {
      Match match;
      match.apply(position);
      while (const std::optional<Seat> turn = match.turn()) {
        const PlayerView view = view_of(match, *turn);
        const Decision decision = reply_of(player, view);
        check_reply(view, decision);
        match.apply(decision.move);
      }
    }
  }
}

TEST_CASE("a player refuses a view in which it has no move") {
  PlayerView view = test::view_after(test::second_round());
  view.legal.contracts = {};
  for (const char* player : built_in_players) CHECK_THROWS_AS(reply_of(player, view), Error);
}

TEST_CASE("swapping two cards that a seat cannot see changes neither its view nor its reply") {
  Rng rng(3);
  int compared = 0;
  for (int trial = 0; trial < 80; ++trial) {
    const Setup setup{.rounds = 3,
                      .rules = test::random_rules(rng.next()),
                      .first_round = 2,
                      .balance = {{1, -3, 2}}};
    Deal deal = shuffled_deal(rng);
    Match match(setup);
    match.apply(deal);
    std::vector<Move> moves;
    for (int count = rng.below(trial % 2 == 0 ? 6 : 40); count > 0; --count) {
      moves.push_back(std::get<Move>(test::random_step(match, rng)));
      match.apply(moves.back());
    }
    const Seat seat = match.turn().value();
    const PlayerView view = view_of(match, seat);
    CardSet seen;
    for (const Exchange& exchange : match.round().exchanges()) {
      if (exchange.got) seen |= CardSet::of(exchange.got->suit());
    }
    const auto unseen_of = [&](Seat other) {
      return (match.whole_round().hand(other) & deal.hands[other]) - seen;
    };
    if (unseen_of(left_of(seat)).empty() || unseen_of(right_of(seat)).empty()) continue;
    const CardSet swapped{rng.pick(unseen_of(left_of(seat))), rng.pick(unseen_of(right_of(seat)))};
    for (const Seat other : {left_of(seat), right_of(seat)}) {
      if ((deal.first_six[other] & swapped).any()) deal.first_six[other] ^= swapped;
      deal.hands[other] ^= swapped;
    }
    Match twin(setup);
    twin.apply(deal);
    const bool playable = std::all_of(moves.begin(), moves.end(), [&](const Move& move) {
      if (twin.refusal(move)) return false;
      twin.apply(move);
      return true;
    });
    // The swap may have changed what an automatic answer was, which the seat would see.
    if (!playable || !std::ranges::equal(twin.round().exchanges(), match.round().exchanges()))
      continue;
    REQUIRE(view_of(twin, seat) == view);
    for (const char* player : built_in_players) {
      REQUIRE(reply_of(player, view_of(twin, seat)) == reply_of(player, view));
    }
    ++compared;
  }
  CHECK(compared > 30);
}

TEST_CASE("a decision made against the clock is repeated exactly by its effort") {
  for (const char* moves : {"", "contract spades", "contract spades\nstop"}) {
    const PlayerView view = test::view_after(test::second_round(moves));
    for (const char* player :
         {"expert:ms=8", "expert:ms=3,ignore=plays", "club", "random", "pupil:without=finesse"}) {
      const Decision first = reply_of(player, view);
      Decision again = make_player(repeating(first))->decide(view, {});
      CHECK(first.player == player);
      again.player = first.player;
      CHECK(again == first);
    }
  }
}

TEST_CASE("the club player's move has met all of its deals") {
  Match match(Setup{.rounds = 6});
  while (match.phase() != Phase::over) {
    if (!match.turn()) match.apply(seeded_deal(2, match.next_round_number()));
    const Decision decision = reply_of("club", view_of(match, match.turn().value()));
    if (decision.deals > 0) CHECK(decision.candidates.front().deals == decision.deals);
    match.apply(decision.move);
  }
}

TEST_CASE("a forced move takes no search") {
  const PlayerView view = test::view_after(
      "position\ncontract notrump\nhand south AH 2S\nhand west 2H 3D\nhand east 9H 4D\nplay AH");
  const Decision decision = reply_of("expert:effort=600000", view);
  CHECK(to_string(decision.move) == "play 2H");
  CHECK(decision.deals == 0);
}

TEST_CASE("each level beats the one below") {
  CHECK(points_against("novice", "random", 4) > 1);
  CHECK(points_against("pupil", "novice", 20) > 1);
  CHECK(points_against("club", "pupil", 15) > 0.2);
  CHECK(points_against("expert:effort=2", "club", 2) > 0);
}

TEST_CASE("each level beats the one below under other rules too") {
  constexpr int mixes = 8;
  double novice = 0;
  double club = 0;
  for (std::uint64_t seed = 0; seed < mixes; ++seed) {
    const RuleSet rules = seed == 0 ? rules_of(Game::sergeant_major) : test::random_rules(seed);
    novice += points_against("novice", "random", 1, rules) / mixes;
    club += points_against("club", "novice", 1, rules) / mixes;
  }
  CHECK(novice > 1);
  CHECK(club > 0.3);
}

TEST_CASE("a call is credited with the calls to come only where it uses a contract up") {
  const auto planned = [](const RuleSet& rules, Contract contract) {
    const ai::Figures& figures = ai::fitted_model().figures;
    return figures.later_worth(open_contracts({contract}, rules), 5, rules) -
           figures.later_worth(open_contracts({Contract::spades}, rules), 5, rules);
  };
  CHECK(planned({}, Contract::no_trump) < -0.5);
  CHECK(planned({HouseRule::repeat_contracts}, Contract::no_trump) == 0);
  CHECK(planned({HouseRule::suits_only}, Contract::hearts) == 0);
  // With 14 1 1 a suit scores 6 less and No tricks 2 less, now or later alike.
  CHECK(planned({{}, {14, 1, 1}}, Contract::no_tricks) ==
        doctest::Approx(planned({}, Contract::no_tricks) - 4));
}

}  // namespace
}  // namespace tric
