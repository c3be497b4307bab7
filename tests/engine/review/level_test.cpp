#include "engine/review/level.hpp"

#include <doctest/doctest.h>

#include <set>

#include "engine/review/grading.hpp"
#include "engine/rules/games.hpp"
#include "engine/study/slice.hpp"
#include "engine/text/voice.hpp"
#include "tests/support/random_rules.hpp"

namespace tric {
namespace {

// With trumps, a novice's thirteen cards lose about 1.1 points.
std::vector<GradedRound> rounds_losing(double loss, std::size_t count) {
  const Grade card{.move = Move::play(Card(Suit::spades, ace)), .loss = loss / 13};
  return std::vector<GradedRound>(count, {std::vector<Grade>(13, card)});
}

Level level_losing(double loss, std::size_t count) {
  return level_of(rounds_losing(loss, count)).value();
}

Level level_in_a_match(PlayerSpec::Kind kind) {
  const std::unique_ptr<Player> player = make_player({kind});
  const std::unique_ptr<Player> novice = make_player({PlayerSpec::Kind::novice});
  History history;
  Review review;
  while (history.end().phase() != Phase::over) {
    const Match& match = history.end();
    const std::optional<Seat> seat = match.turn();
    if (!seat) {
      history.append(seeded_deal(1, match.next_round_number()));
      continue;
    }
    const bool own = seat == Seat::south;
    const Move move = (own ? player : novice)->decide(view_of(match, *seat), {}).move;
    if (own && can_grade(match, move)) review.grades.push_back(*grade_move(match, move, {}, 1));
    history.append(move);
  }
  review.steps = history.length();
  return level_of(graded_rounds(history, review, Seat::south)).value();
}

}  // namespace

// The grading here is too hasty for more; level_bench measures the real one.
TEST_CASE("one match tells random play, the novice and the pupil apart") {
  for (std::size_t rung = 0; rung < 3; ++rung) {
    const Level level = level_in_a_match(ladder[rung].player);
    CHECK(level.rounds == 18);
    CHECK(std::abs(rungs_climbed(level.points) - static_cast<double>(rung)) < 0.75);
  }
}

TEST_CASE("a level narrows with more rounds, and help neither raises nor lowers it") {
  CHECK_FALSE(level_of({}));
  CHECK(level_losing(1.1, 1).range > 2 * level_losing(1.1, 18).range);
  CHECK(level_losing(1.1, 18).range > 1.3 * level_losing(1.1, 90).range);
  CHECK(level_losing(0, 1).range > level_losing(0, 18).range);
  CHECK(level_losing(0, 18).points == ladder.back().points);
  CHECK(level_losing(40, 1).points > -4);

  std::vector<GradedRound> helped = rounds_losing(1.1, 18);
  for (GradedRound& round : helped) round.grades.resize(6);
  CHECK(level_of(helped)->points == doctest::Approx(level_losing(1.1, 18).points).epsilon(0.01));
  CHECK(level_of(helped)->range > 1.3 * level_losing(1.1, 18).range);
  for (GradedRound& round : helped) round.grades.clear();
  CHECK_FALSE(level_of(helped));
}

TEST_CASE("the level follows a learner who improves") {
  std::vector<GradedRound> rounds = rounds_losing(2, 200);
  const std::vector<GradedRound> better = rounds_losing(0.5, 20);
  rounds.insert(rounds.end(), better.begin(), better.end());
  CHECK(level_of(rounds) == level_of(better));
}

TEST_CASE("the level's words and the learner's opponents go up the ladder") {
  const Voice english;
  CHECK(english(in_words({0.7})) == "between the novice and the pupil");
  CHECK(english(in_words({-9})) == "like random play");
  CHECK(english(in_words({ladder[3].points})) == "like the club player");
  CHECK(opponent_for({}).kind == PlayerSpec::Kind::novice);
  for (const Rung& rung : ladder) CHECK(opponent_for(Level{rung.points, 0.3}).kind == rung.player);
  CHECK(opponent_for(level_losing(0, 1)).kind < PlayerSpec::Kind::club);
  CHECK(opponent_for(level_losing(0, 18)).kind == PlayerSpec::Kind::expert);
}

TEST_CASE(
    "slices give a learner every role, up and down, with contracts used and still to choose") {
  std::set<std::pair<Seat, bool>> met;
  for (int number = 0; number < 6; ++number) {
    const Setup one = setup_of({1, number}, {}, 3);
    CHECK((one.rounds == 18 && one.last_round == one.first_round));
    met.emplace(one.first_dealer, one.balance[Seat::south] > 0);
    const Setup three = setup_of({3, number}, {}, 3);
    CHECK(three.last_round == three.first_round + 2);
    CHECK(Match(three).next_caller() == Seat::south);
    CHECK(three.balance[Seat::south] * (number % 2 == 0 ? 1 : -1) > 0);
    for (const Setup& setup : {one, three}) {
      for (const ContractSet used : setup.used) CHECK((!used.empty() && used.size() <= 5));
      CHECK(setup.used[Match(setup).next_caller()].size() <= 4);
    }
  }
  CHECK(met.size() == 6);
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const RuleSet rules =
        seed < all_games.size() ? rules_of(all_games[seed]) : test::random_rules(seed);
    const Setup setup = setup_of({3, static_cast<int>(seed)}, rules, seed);
    CHECK(problems(setup).empty());
    CHECK(setup.first_round > 1);
  }
}

}  // namespace tric
