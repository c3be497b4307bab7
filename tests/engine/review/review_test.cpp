#include <doctest/doctest.h>

#include <algorithm>

#include "engine/ai/player_spec.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/review/open_tricks.hpp"
#include "engine/review/reviewer.hpp"
#include "engine/review/summary.hpp"
#include "engine/text/error.hpp"
#include "tests/engine/ai/sample_states.hpp"
#include "tests/engine/solver/brute_force.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {
namespace {

History rounds_played_by(const PerSeat<const char*>& names, int rounds, std::uint64_t seed) {
  History history(Setup{.rounds = 3});
  while (static_cast<int>(history.end().results().size()) < rounds) {
    const Match& match = history.end();
    if (const std::optional<Seat> seat = match.turn()) {
      history.append(
          make_player(parse_player(names[*seat]))->decide(view_of(match, *seat), {}).move);
    } else {
      history.append(seeded_deal(seed, match.next_round_number()));
    }
  }
  return history;
}

// The last tricks of a random round, as a position.
History random_ending(std::uint64_t seed, int cards) {
  Rng rng(seed);
  const CardPlay play = random_position(rng, cards, Contract::clubs);
  History history;
  history.append(Position{play.contract, Seat::south, play.trick.leader, play.taken, play.hands});
  while (history.end().turn()) history.append(random_step(history.end(), rng));
  return history;
}

}  // namespace

TEST_CASE("review: a loss within the noise is fine, whatever its size") {
  CHECK(verdict_for(1.5, 1.6) == Verdict::fine);
  CHECK(verdict_for(0.1, 0.01) == Verdict::fine);
  CHECK(verdict_for(0.3, 0.1) == Verdict::inaccuracy);
  CHECK(verdict_for(0.7, 0.1) == Verdict::mistake);
  CHECK(verdict_for(1.5, 0.1) == Verdict::blunder);
}

TEST_CASE("review: it finds a planted blunder, and clears the right card") {
  // The ace wins, and five masters follow. After the two, south may never lead again.
  const std::string position = R"(position
contract notrump
leader west
taken south 4 west 3 east 3
hand south AS 2S AH KH QH JH
hand west KS AD KD QD JD TD
hand east 3S 2C 3C 4C 5C 6C
play KS 3S )";
  const Review blundered = *review_match(read_record(position + "2S").history);
  const Grade& grade = blundered.grades.back();
  CHECK(grade.step == 4);
  CHECK(grade.seat == Seat::south);
  CHECK(grade.best == Move::play(Card(Suit::spades, ace)));
  CHECK(grade.verdict >= Verdict::mistake);
  CHECK(grade.open_tricks == 4);
  CHECK(grade.best_open_tricks == 10);

  const Grade right = review_match(read_record(position + "AS").history)->grades.back();
  CHECK(right.loss == 0);
  CHECK(right.best == right.move);
}

TEST_CASE("review: a grade does not depend on cards that the seat can't see") {
  const History history = random_history(11);
  const Move call = std::get<Move>(history.step(1));
  Deal swapped = std::get<Deal>(history.step(0));
  std::swap(swapped.hands[Seat::west], swapped.hands[Seat::east]);
  std::swap(swapped.first_six[Seat::west], swapped.first_six[Seat::east]);
  Match other(history.setup());
  other.apply(swapped);
  REQUIRE(other.turn() == Seat::south);
  const std::optional<Grade> grade = grade_move(history.at(1), call, {}, 5);
  REQUIRE(grade);
  CHECK(grade == grade_move(other, call, {}, 5));
}

TEST_CASE("review: a forced move has no grade, and an illegal one is refused") {
  const Match match = read_record(std::string(one_trump_unseen) + "play AH").history.end();
  CHECK_FALSE(grade_move(match, Move::play(Card(Suit::hearts, 0))));
  CHECK_THROWS_AS(grade_move(match, Move::play(Card(Suit::diamonds, 1))), Error);
}

TEST_CASE("review: it tells random, novice and expert apart, in every unforced decision") {
  const History history = rounds_played_by({{"random", "novice", "expert:effort=10"}}, 3, 2);
  const Review review = *review_match(history, {.effort = 8});
  std::vector<int> unforced;
  for (int step = 0; step < history.length(); ++step) {
    const Match match = history.at(step);
    if (match.turn() && !match.legal().forced()) unforced.push_back(step + 1);
  }
  CHECK(std::ranges::equal(review.grades, unforced, {}, &Grade::step));

  const PerSeat<PlayerSummary> summaries = summarise(history, review, main_line);
  CHECK(summaries[Seat::south].all.loss > 1.5 * summaries[Seat::west].all.loss);
  CHECK(summaries[Seat::west].all.loss > 1.5 * summaries[Seat::east].all.loss);
  CHECK(summaries[Seat::east].verdicts[static_cast<std::size_t>(Verdict::blunder)] == 0);
  const auto cards =
      std::ranges::count(review.grades, Phase::play, [](const Grade& g) { return g.move.phase(); });
  CHECK(std::ranges::count_if(review.grades,
                              [](const Grade& g) { return g.open_tricks.has_value(); }) >= cards);
}

TEST_CASE("review: threads change nothing, progress counts up, and a stop gives no review") {
  const History history = random_ending(3, 6);
  int last = 0;
  const auto count_up = [&](int done, int /*total*/) { last = done == last + 1 ? done : -1; };
  const std::optional<Review> review =
      review_match(history, {.progress = count_up, .threads = 3, .effort = 3});
  REQUIRE(review);
  CHECK(last == static_cast<int>(review->grades.size()));
  CHECK(review == review_match(history, {.threads = 1, .effort = 3}));

  std::stop_source source;
  const auto stop = [&](int /*done*/, int /*total*/) { source.request_stop(); };
  CHECK_FALSE(review_match(history, {.stop = source.get_token(), .progress = stop}));
  CHECK(review_match(History())->grades.empty());
}

TEST_CASE("review: the round that is wanted first is graded first, and alike") {
  const History history = rounds_played_by({{"novice", "novice", "novice"}}, 3, 2);
  int graded = 0;
  std::vector<Grade> first;
  ReviewOptions options{.threads = 1, .effort = 1, .first_round = 2};
  options.progress = [&](int done, int /*total*/) { graded = done; };
  options.first_graded = [&](const std::vector<Grade>& grades) {
    CHECK(graded == std::ssize(grades));
    first = grades;
  };
  std::vector<Grade> grades = review_match(history, options).value().grades;
  std::erase_if(grades, [](const Grade& grade) { return grade.round != 2; });
  CHECK(!first.empty());
  CHECK(first == grades);
}

TEST_CASE("review: the summary splits each round's points into skill and luck") {
  const History history = random_history(5);
  const auto graded = [](int round, Seat seat, Move move, double loss) {
    return Grade{
        .round = round, .seat = seat, .move = move, .loss = loss, .verdict = verdict_for(loss, 0)};
  };
  const Review review{
      history.length(),
      {graded(1, Seat::south, Move::call(Contract::clubs), 0.5),
       graded(1, Seat::west, Move::play({}), 0.125), graded(2, Seat::south, Move::give_back({}), 2),
       graded(2, Seat::south, Move::stop(), 0.25), graded(3, Seat::south, Move::play({}), 1)}};
  const PerSeat<PlayerSummary> summaries = summarise(history, review, main_line);
  const PlayerSummary& south = summaries[Seat::south];
  CHECK(south.all.loss == 3.75);
  CHECK(south.by_phase[1].loss == 2.25);
  CHECK(std::ranges::equal(south.worst, std::array{2.0, 1.0, 0.5}, {}, &Grade::loss));
  CHECK(summaries[Seat::west].worst.empty());
  CHECK(south.rounds.at(0).skill == -0.5 + 0.125 / 2);
  CHECK(south.skill + summaries[Seat::west].skill + summaries[Seat::east].skill == 0);
  CHECK(south.skill + south.luck == history.end().totals()[Seat::south]);
  // A round that the review does not see to its end is not split.
  CHECK(summarise(history, {history.length() - 1, {}}, main_line)[Seat::south].rounds.size() == 2);
}

TEST_CASE("open tricks: cards and discards get them, and nothing else does") {
  Solver solver;
  const Match match = read_record(one_trump_unseen).history.end();
  std::vector<Candidate> cards{{Move::play(Card(Suit::hearts, ace))},
                               {Move::play(Card(Suit::spades, ace))},
                               {Move::play(Card(Suit::clubs, ace))}};
  std::stop_source stopped;
  stopped.request_stop();
  fill_open_tricks(match, cards, solver, {stopped.get_token()});
  CHECK_FALSE(cards[0].open_tricks);
  fill_open_tricks(match, cards, solver);
  CHECK(cards[0].open_tricks == 9);
  CHECK(cards[1].open_tricks == 8);
  CHECK_FALSE(cards[2].open_tricks);

  Match round;
  round.apply(seeded_deal(1, 1));
  CHECK_FALSE(open_tricks_after(round.round(), Move::call(Contract::spades), solver));
  round.apply(Move::call(Contract::spades));
  const Move discard = Move::discard(round.whole_round().kitty());
  const CardPlay dealt{.hands = seeded_deal(1, 1).hands};
  CHECK(open_tricks_after(round.round(), discard, solver) == Solver().tricks(dealt, Seat::south));
}

}  // namespace tric::test
