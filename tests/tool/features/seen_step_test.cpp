#include "tool/guest/seen_step.hpp"

#include <doctest/doctest.h>

#include <tuple>

#include "engine/notation/json_forms.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"
#include "tool/session/exercise.hpp"

namespace tric::test {
namespace {

void check_same_table(const SeenTable& made, const SeenTable& real) {
  const auto parts = [](const SeenTable& table) {
    return std::tie(table.viewer, table.bottom, table.step, table.rules, table.rounds, table.round,
                    table.position, table.phase, table.turn, table.caller, table.contract,
                    table.kitty_taken, table.exchanges, table.trick, table.last_trick, table.result,
                    table.winners, table.outcome);
  };
  REQUIRE(parts(made) == parts(real));
  REQUIRE(made.seats == real.seats);
  REQUIRE(made.kitty == real.kitty);
  REQUIRE(made.discards == real.discards);
  REQUIRE(made.legal == real.legal);
  REQUIRE(made.prompt == real.prompt);
  REQUIRE(made.reason == real.reason);
  if (!real.sees_mover()) return;
  std::vector<Move> moves;
  moves.reserve(all_contracts.size());
  for (const Contract contract : all_contracts) moves.push_back(Move::call(contract));
  for (const Card card : real.seats[*real.turn].hand.faces) {
    moves.push_back(Move::play(card));
    for (const Seat seat : all_seats) moves.push_back(Move::give(card, seat));
  }
  for (const Move& move : moves) {
    REQUIRE(made.refusal(move).value_or(Refusal()).text ==
            real.refusal(move).value_or(Refusal()).text);
  }
}

}  // namespace

TEST_CASE("a seat's view alone gives the table that the match gives it") {
  const char* const asked = std::getenv("TRIC_VIEWS");
  const int matches = asked != nullptr ? std::atoi(asked) : 8;
  for (int number = 0; number < matches; ++number) {
    Rng rng(static_cast<std::uint64_t>(number));
    const RuleSet rules =
        number == 0 ? RuleSet() : random_rules(static_cast<std::uint64_t>(number));
    Match match({.rounds = 3, .rules = rules});
    const Seat seat = left_of(Seat::south, number % seat_count);
    for (;; match.apply(random_step(match, rng))) {
      INFO("match ", number, ", step ", match.steps());
      const SeenStep seen(view_from_json(view_to_json(view_of(match, seat))), match.turn(),
                          match.steps());
      check_same_table(seen.table, SeenTable(match, Viewer::of(seat)));
      if (match.phase() == Phase::over) break;
    }
  }
}

TEST_CASE("so does the view of a puzzle, and of a position") {
  std::vector<Match> matches(1);
  const Deal deal = seeded_deal(5, 1);
  matches[0].apply(Position{.contract = Contract::hearts, .hands = deal.hands});
  Rng rng(1);
  for (int played = 0; played < 20; ++played) {
    matches.push_back(matches.back());
    matches.back().apply(random_step(matches.back(), rng));
  }
  const std::vector<Exercise>& puzzles = built_in_exercises();
  for (std::size_t index = 0; index < puzzles.size(); index += 10) {
    matches.push_back(puzzles[index].puzzle.history.end());
  }
  for (const Match& match : matches) {
    const Seat seat = match.turn().value();
    check_same_table(SeenStep(view_of(match, seat), seat, match.steps()).table,
                     SeenTable(match, Viewer::of(seat)));
  }
}

}  // namespace tric::test
