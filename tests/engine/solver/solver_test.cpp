#include "engine/solver/solver.hpp"

#include <doctest/doctest.h>

#include <thread>

#include "engine/notation/record_reader.hpp"
#include "engine/solver/solve_all.hpp"
#include "tests/engine/solver/brute_force.hpp"
#include "tests/engine/solver/plain_solver.hpp"

namespace tric::test {
namespace {

struct Variant {
  Contract contract;
  RuleSet rules;
};

// Every combination of the rules that touch the play, and some that must not.
constexpr std::array solver_variants{
    Variant{Contract::spades, {}},
    Variant{Contract::clubs, {HouseRule::hidden_kitty, HouseRule::gift_counts}},
    Variant{Contract::hearts, {HouseRule::free_trumping}},
    Variant{Contract::diamonds, {HouseRule::overtrump}},
    Variant{Contract::clubs, {HouseRule::free_trumping, HouseRule::overtrump}},
    Variant{Contract::no_trump, {}},
    Variant{Contract::no_trump, {HouseRule::overtrump}},
    Variant{Contract::no_tricks, {}},
    Variant{Contract::no_tricks, {HouseRule::free_trumping, HouseRule::overtrump}}};

CardPlay any_turn(Rng& rng, int cards, int index) {
  const Variant variant = solver_variants[static_cast<std::size_t>(index) % solver_variants.size()];
  CardPlay play = random_position(rng, cards, variant.contract, variant.rules);
  for (int played = rng.below(seat_count); played > 0; --played) play.play(rng.pick(play.legal()));
  return play;
}

CardPlay after_card(CardPlay play, Card card) {
  play.play(card);
  return play;
}

bool holds(TrickRange range, int tricks) { return range.least <= tricks && tricks <= range.most; }

}  // namespace

TEST_CASE("solver: every seat agrees with brute force, with one table for all positions") {
  Rng rng(1);
  Solver solver;
  for (int i = 0; i < 4500; ++i) {
    const CardPlay play = any_turn(rng, i < 4320 ? 1 + rng.below(4) : 5, i);
    for (const Seat seat : all_seats) {
      REQUIRE_MESSAGE(solver.tricks(play, seat) == brute_force(play, seat), describe(play));
    }
  }
}

TEST_CASE("solver: every legal card agrees with brute force") {
  Rng rng(2);
  Solver solver;
  for (int i = 0; i < 1350; ++i) {
    const CardPlay play = any_turn(rng, 1 + rng.below(4), i);
    std::vector<CardValue> expected;
    for (const Card card : play.legal()) {
      const int tricks = brute_force(after_card(play, card), play.turn());
      expected.push_back({card, {tricks, tricks}});
    }
    REQUIRE_MESSAGE(solver.solve_cards(play) == expected, describe(play));
  }
}

TEST_CASE("solver: larger positions agree with the plain solver") {
  Rng rng(9);
  Solver solver;
  for (int i = 0; i < 270; ++i) {
    const CardPlay play = any_turn(rng, 5 + rng.below(4), i);
    const auto seat = static_cast<Seat>(rng.below(seat_count));
    REQUIRE_MESSAGE(solver.tricks(play, seat) == PlainSolver(12).tricks(play, seat),
                    describe(play));
  }
}

TEST_CASE("solver: a value is the best of the values one card later, whatever the table holds") {
  Rng rng(3);
  Solver kept;
  Solver smallest(0);
  for (int i = 0; i < 450; ++i) {
    const CardPlay play = any_turn(rng, 7 + rng.below(3), i);
    const auto seat = static_cast<Seat>(rng.below(seat_count));
    const bool wants_more = (play.turn() == seat) != (play.contract == Contract::no_tricks);
    int best = wants_more ? 0 : hand_size;
    for (const Card card : play.legal()) {
      smallest.clear();
      const int tricks = smallest.tricks(after_card(play, card), seat);
      best = wants_more ? std::max(best, tricks) : std::min(best, tricks);
    }
    REQUIRE_MESSAGE(kept.tricks(play, seat) == best, describe(play));
  }
}

TEST_CASE("solver: a finished round is worth the tricks taken") {
  const CardPlay play{.taken = {{9, 4, 3}}};
  CHECK(Solver().tricks(play, Seat::west) == 4);
  CHECK(Solver().solve_cards(play).empty());
  CHECK(solve_all(play).tricks[Seat::south] == TrickRange{9, 9});
}

TEST_CASE("solver: a node limit gives true bounds, and spoils no later answer") {
  Rng rng(4);
  int cut_short = 0;
  for (int i = 0; i < 90; ++i) {
    const CardPlay play = any_turn(rng, 10, i);
    const int tricks = Solver().tricks(play, Seat::south);
    Solver solver;
    const auto limit = static_cast<std::uint64_t>(rng.below(2000));
    const TrickRange range = solver.solve(play, Seat::south, {{}, limit});
    CHECK(holds(range, tricks));
    CHECK(solver.nodes() < limit + 1000);
    CHECK(solver.tricks(play, Seat::south) == tricks);
    cut_short += range.exact() ? 0 : 1;
  }
  CHECK(cut_short > 20);
}

TEST_CASE("solver: progress narrows to the answer") {
  Rng rng(5);
  const CardPlay play = random_position(rng, 11, Contract::no_tricks);
  TrickRange last{0, hand_size};
  int calls = 0;
  const TrickRange answer = Solver().solve(play, Seat::east, {}, [&](TrickRange range) {
    CHECK((holds(last, range.least) && holds(last, range.most) && range != last));
    last = range;
    ++calls;
  });
  CHECK(answer.exact());
  CHECK(last == answer);
  CHECK(calls >= 2);
}

TEST_CASE("solver: a stop from another thread ends a long search") {
  Rng rng(6);
  const CardPlay play = random_position(rng, hand_size, Contract::no_tricks);
  std::stop_source source;
  Solver solver(0);  // with so small a table, it would take hours
  const std::jthread stopper([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    source.request_stop();
  });
  CHECK_FALSE(solver.solve_cards(play, {source.get_token()}).back().tricks.exact());
}

TEST_CASE("solver: the values and the nodes are the same at 32 and 64 bits") {
  const Record record = read_record(R"(position
contract notricks
caller west
leader west
hand south TS 8S 3S QH JH TH 7H 4H 9D 7D 3D KC JC 9C 6C 4C
hand west KS 9S 5S 4S 2S 6H 5H 3H 2H 5D AC TC 8C 7C 5C 2C
hand east AS QS JS 7S 6S AH KH 9H 8H QD TD 8D 6D 2D QC 3C
play 5H
)");
  const CardPlay play = record.history.end().whole_round().card_play();
  const PerSeat<int> tricks{{9, 3, 10}};
  const PerSeat<std::uint64_t> nodes{{827'805, 1'029'072, 441'958}};
  for (const Seat seat : all_seats) {
    Solver solver;
    CHECK(solver.tricks(play, seat) == tricks[seat]);
    CHECK(solver.nodes() == nodes[seat]);
  }
  for (const CardValue& value : Solver().solve_cards(play)) CHECK(value.tricks.value() == 10);
}

TEST_CASE("solve_all: any number of threads gives what one solver does") {
  Rng rng(7);
  Solver solver;
  for (int i = 0; i < 90; ++i) {
    const CardPlay play = any_turn(rng, 1 + rng.below(9), i);
    const Solution solution = solve_all(play, {.threads = 1 + i % 4});
    CHECK(solution.exact());
    CHECK(solution.cards == solver.solve_cards(play));
    for (const Seat seat : all_seats) {
      CHECK(solution.tricks[seat].value() == solver.tricks(play, seat));
    }
  }
}

TEST_CASE("solve_all: stopped half way, it answers with true bounds") {
  Rng rng(8);
  const CardPlay play = random_position(rng, 11, Contract::hearts);
  const Solution whole = solve_all(play);
  std::stop_source source;
  int calls = 0;
  const Solution part =
      solve_all(play, {.stop = source.get_token(), .threads = 2, .progress = [&](const Solution&) {
                         if (++calls == 3) source.request_stop();
                       }});
  CHECK_FALSE(part.exact());
  for (const Seat seat : all_seats) CHECK(holds(part.tricks[seat], whole.tricks[seat].least));
  REQUIRE(part.cards.size() == whole.cards.size());
  for (std::size_t i = 0; i < part.cards.size(); ++i) {
    CHECK(holds(part.cards[i].tricks, whole.cards[i].tricks.least));
  }
}

}  // namespace tric::test
