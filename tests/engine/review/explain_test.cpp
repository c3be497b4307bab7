#include "engine/review/explain.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "engine/ai/analysis.hpp"
#include "engine/ai/player_spec.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/words.hpp"
#include "engine/review/example.hpp"
#include "engine/review/reviewer.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/error.hpp"
#include "tests/engine/ai/sample_states.hpp"

namespace tric::test {
namespace {

int points_at_end(const History& history, LineId line, Seat seat) {
  const Match end = history.at(history.length(line), line);
  REQUIRE_FALSE(end.turn());
  return end.round().points()[seat];
}

void check_example(const Record& written, const PlayerView& view, const Explanation& told) {
  const History history = read_record(write_record(written)).history;
  REQUIRE(history.lines().size() == 2);
  const Line& branch = history.lines()[1];
  CHECK(view_of(history.at(branch.fork), view.seat) == view);
  CHECK(std::get<Move>(history.step(branch.fork)) == told.move);
  CHECK(std::get<Move>(branch.steps.front()) == told.best);
  CHECK(points_at_end(history, branch.id, view.seat) >
        points_at_end(history, main_line, view.seat));
}

}  // namespace

TEST_CASE("a decision is explained by its own move, words and figures") {
  int ledgers = 0;
  for (const char* player : {"expert:effort=3", "expert:effort=2,ignore=plays", "club", "pupil"}) {
    Match match(Setup{.first_round = 2, .balance = {{2, -1, -1}}});
    match.apply(seeded_deal(77, 2));
    while (const std::optional<Seat> seat = match.turn()) {
      const PlayerView view = view_of(match, *seat);
      Decision decision = make_player(parse_player(player))->decide(view, {});
      match.apply(decision.move);
      const Explanation told = explain_decision(view, decision, {}).value();
      CHECK(told.best == decision.move);
      CHECK(Voice{}(told.why()) == Voice{}(decision.why));
      if (decision.deals == 0) continue;
      const auto gap_to = [&](const Move& move) {
        const auto& all = decision.candidates;
        return *all.front().value - *std::ranges::find(all, move, &Candidate::move)->value;
      };
      CHECK(std::abs(told.loss - gap_to(told.move)) < 0.006);
      const Move last = decision.candidates.back().move;
      if (are_equal(view, last, decision.move)) continue;
      // The reason's own rival is always found again.
      CHECK(told.move != told.best);
      ledgers += told.ledger.empty() ? 0 : 1;
      for (const bool stale : {false, true}) {
        if (stale) decision.version = 0;
        const Explanation against = explain_decision(view, decision, last).value();
        CHECK(against.best == decision.move);
        CHECK(against.move == last);
        CHECK(std::abs(against.loss - gap_to(last)) < 0.006);
      }
    }
  }
  CHECK(ledgers > 50);
}

TEST_CASE("explain: a mistake is explained against the move made, as its grade is") {
  const Match match = read_record(one_trump_unseen).history.end();
  const PlayerView view = view_of(match, Seat::south);
  const Move spade = parse_move("play AS");
  const Explanation told = explain_move(view, spade, {.effort = 5}).value();
  CHECK(told.best == parse_move("play AH"));
  CHECK(told.move == spade);
  CHECK(told.idea == Idea::draw_trumps);
  CHECK(told.maxim == maxim_named("draw-trumps"));
  CHECK(told.gainers == spade.cards);
  CHECK(told.ledger.at(0) == LedgerLine{spade.card(), 1, told.ledger[0].after_move});
  Explanation of_the_pair = explain_pair(view, spade, told.best, {.effort = 5}).value();
  CHECK(of_the_pair.margin < told.margin);
  of_the_pair.margin = told.margin;
  CHECK(of_the_pair == told);
  const Grade grade = grade_move(match, spade, {}, 5).value();
  CHECK(grade.idea == told.idea);
  CHECK(grade.maxim == "draw-trumps");
  CHECK(grade.why == told.why());
  CHECK(grade.loss == told.loss);
  check_example(example_of(view, told).value(), view, told);

  const Explanation cleared = explain_move(view, told.best, {.effort = 5}).value();
  CHECK(Voice{}(cleared.why()) == "Nothing is better than AH.");
  CHECK_FALSE(example_of(view, cleared));
  CHECK(explain_hint(view, {.effort = 5}).value().idea == Idea::draw_trumps);
}

TEST_CASE("explain: a stop gives none, and a move that is not legal is refused") {
  const PlayerView view = view_after(one_trump_unseen);
  std::stop_source source;
  source.request_stop();
  CHECK_FALSE(explain_best(view, {source.get_token()}));
  CHECK_FALSE(explain_move(view, parse_move("play AS"), {source.get_token()}));
  CHECK_FALSE(example_of(view, explain_best(view, {.effort = 2}).value(), source.get_token()));
  CHECK_THROWS_AS(explain_move(view, parse_move("play 2H")), Error);
}

TEST_CASE("explain: a caller who is down is told of the exchange") {
  const PlayerView view = view_after(
      "round 2\ndealer east\nbalance south -5 west +5 east 0\n"
      "hand south AS KS AH 9D 7D 6D  JS 8S 4S 3H 7H KD 4D AC 9C 6C\n"
      "hand west  TS 7S 2S KH JH 9H  6H 4H AD JD 8D QS 2D KC TC 7C\n"
      "hand east  9S 6S 5S 3S QH TH  8H 5H QD TD 2H 5D 3D QC JC 8C");
  const Explanation told = explain_pair(view, Move::call(Contract::diamonds),
                                        Move::call(Contract::no_trump), {.effort = 10})
                               .value();
  CHECK(told.best == Move::call(Contract::no_trump));
  CHECK(told.idea == Idea::dodge_exchange);
  CHECK(told.ledger.empty());
}

TEST_CASE("explain: a last call of No tricks is told in its parts, and not as low cards") {
  const PlayerView view = view_after(
      "rounds 3\nround 1\ndealer east\n"
      "hand south KS 5S JH JD 7D 2C  JS 3S 5C 2D 8S TD KH AH 9C 9H\n"
      "hand west  4C 4H TC KC QD 6C  7H 3H AC 2S TS 6H 7C AD 3C TH\n"
      "hand east  2H AS 6D 3D 5H 9D  JC QS 8C 7S QH KD 5D 8D 4D 6S");
  const Explanation told =
      explain_pair(view, Move::call(Contract::spades), Move::call(Contract::no_tricks)).value();
  CHECK(told.maxim == maxim_named("last-call"));
  const std::string why = Voice{}(told.why());
  for (const char* part : {"The count for No tricks is 12: 12 to start, 0 for your cards.",
                           "The count for spades is 7.", "on an ordinary hand",
                           "These six cards add", "No later call is left"}) {
    CHECK_MESSAGE(why.find(part) != std::string::npos, why);
  }
}

TEST_CASE("explain: in every game the ledger adds up to the loss, and the example fits the view") {
  int errors = 0;
  int examples = 0;
  for (const Game game : all_games) {
    each_random_state(static_cast<std::uint64_t>(game), rules_of(game), [&](const Match& match) {
      if (match.legal().forced() || (match.phase() == Phase::play && match.steps() % 5 != 0))
        return;
      const PlayerView view = view_of(match, match.turn().value());
      const Explanation told = explain_hint(view, {.effort = 1}).value();
      CHECK_FALSE(told.reason.empty());
      CHECK(Voice{}(told.plain_why()).find('%') == std::string::npos);
      if (view.phase != Phase::play) return;
      double gain = 0;
      for (const LedgerLine& line : told.ledger) gain += line.after_best - line.after_move;
      CHECK(static_cast<int>(told.ledger.size()) == view.hand.size());
      CHECK(gain == doctest::Approx(view.contract == Contract::no_tricks ? -told.loss : told.loss));
      if (verdict_for(told.loss, told.margin) == Verdict::fine) return;
      ++errors;
      const std::optional<Record> example = example_of(view, told);
      examples += static_cast<int>(example.has_value());
      if (example) check_example(*example, view, told);
    });
  }
  CHECK(errors > 15);
  CHECK(examples == errors);
}

TEST_CASE("review: a branch is graded, and so is one seat alone") {
  const History history =
      read_record(std::string(one_trump_unseen) + "play AH 2H 6D\nbranch 1 after 1\nplay AS")
          .history;
  CHECK(review_match(history, {.effort = 3})->grades.at(0).verdict == Verdict::fine);
  const Review branch = review_match(history, {.effort = 3, .line = 1}).value();
  CHECK(branch.steps == 2);
  CHECK(branch.grades.at(0).idea == Idea::draw_trumps);
  const Review east = review_match(history, {.effort = 3, .seat = Seat::east}).value();
  CHECK(std::ranges::equal(east.grades, std::array{3}, {}, &Grade::at));
}

}  // namespace tric::test
