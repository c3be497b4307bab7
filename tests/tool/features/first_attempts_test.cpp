#include "engine/ai/analysis.hpp"
#include "engine/notation/record_writer.hpp"
#include "storage/backup.hpp"
#include "storage/match_keeping.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/session/exercise.hpp"

namespace tric::test {
namespace {

NewMatch first_slice(int rounds = 1) {
  NewMatch choices = learners_match({}, {}, rounds);
  choices.seed = 12;
  return choices;
}

PlayerView movers_view(Desk& desk) { return desk.session.gate.view(Seat::south).value(); }

Move pupils_move(Desk& desk) {
  return make_player({PlayerSpec::Kind::pupil})->decide(movers_view(desk), {}).move;
}

// Offers the coach the worst move wherever that is a clear blunder, and then makes the best.
std::vector<std::pair<PlayerView, Move>> be_stopped(Desk& desk, std::size_t times) {
  std::vector<std::pair<PlayerView, Move>> stopped;
  Coach& coach = desk.study.coach;
  for (desk.until_the_user_is_needed(); stopped.size() < times; desk.until_the_user_is_needed()) {
    REQUIRE_FALSE(desk.session.place.finished());
    if (!desk.session.play.humans_turn()) {
      desk.session.play.next_round();
      continue;
    }
    const PlayerView view = movers_view(desk);
    const std::vector<Candidate> moves = analyse(view, {.effort = 2}).candidates;
    if (*moves.front().value - *moves.back().value > 1) {
      coach.make(moves.back().move);
      desk.until([&] { return !coach.judging(); });
      if (!coach.remark()) continue;
      stopped.emplace_back(view, moves.back().move);
    }
    desk.make(moves.front().move);
  }
  return stopped;
}

FirstAttempts stored_attempts(Desk& desk) {
  desk.settle();
  return load_whole(desk.db(), desk.session.place.match_id().value()).attempts;
}

std::vector<std::optional<Move>> first_moves(const FirstAttempts& attempts) {
  std::vector<std::optional<Move>> moves;
  for (const auto& entry : attempts.made) moves.push_back(entry.second.move);
  return moves;
}

}  // namespace

TEST_CASE(
    "first attempts: five moves that the coach stopped are five mistakes, and are practised") {
  Desk desk;
  desk.workspace.start(first_slice(3));
  const auto stopped = be_stopped(desk, 5);
  const auto check_practised = [&](Database& db) {
    std::vector<Exercise> own = own_exercises(db, {});
    for (const auto& one : stopped) {
      CHECK(std::ranges::count_if(own, [&](const Exercise& exercise) {
              return exercise.puzzle.view() == one.first &&
                     exercise.puzzle.tempting() == one.second;
            }) == 1);
    }
    return own;
  };
  // The match is still closed, so the puzzles have other cards in the others' hands.
  const History played = desk.stored().history;
  const std::vector<Exercise> at_once = check_practised(desk.db());
  CHECK(at_once.size() == 5);
  for (const Exercise& own : at_once) {
    CHECK(std::ranges::count(played.path(), own.puzzle.history.step(0)) == 0);
  }

  // The round is played out with hints, which say nothing.
  for (desk.until_the_user_is_needed(); desk.session.play.humans_turn();
       desk.until_the_user_is_needed()) {
    desk.session.gate.ask_for_advice();
    desk.make(desk.any_move());
  }
  WholeMatch match = load_whole(desk.db(), 1);
  const WholeMatch before = match;
  for (auto& entry : match.attempts.made) {
    if (entry.second.move && !entry.second.grade)
      entry.second.grade = Grade{.move = *entry.second.move, .best = *entry.second.move};
  }
  store(desk.db(), before, match);
  const Form form = form_of(desk.db(), {});
  int mistakes = 0;
  for (const IdeaLoss& weakness : form.weaknesses) mistakes += weakness.moves;
  CHECK(mistakes == 5);
  CHECK(form.level.value().points < ladder[2].points);

  Database copy = Database::in_memory();
  for (int time = 0; time < 2; ++time) load_backup(copy, desk.file);
  CHECK(check_practised(copy).size() == 5);
  CHECK(form_of(copy, {}).level == form.level);
  delete_match(copy, 1);
  CHECK(own_exercises(copy, {}).empty());
  CHECK_FALSE(form_of(copy, {}).level);
}

TEST_CASE("first attempts: a move that is taken back counts, and the review grades it") {
  Desk desk;
  Session& session = desk.session;
  const Move low_heart = Move::play(Card(Suit::hearts, 0));
  session.open(read_record(plain_ending));
  desk.make(low_heart);
  session.play.take_back();
  desk.settle();
  desk.make(Move::play(Card(Suit::spades, ace)));
  desk.until_the_user_is_needed();
  desk.make(Move::play(Card(Suit::spades, king)));
  desk.play_to(10);
  session.reviewer.prepare();
  desk.until([&] { return session.reviewer.complete(); });
  desk.settle();
  CHECK(session.gate.grades().front().verdict == Verdict::fine);
  const Grade first = rounds_of(desk.db(), Learner()).at(0).graded.grades.at(0);
  CHECK((first.move == low_heart && first.verdict >= Verdict::mistake));
  const std::vector<Exercise> own = own_exercises(desk.db(), {});
  REQUIRE(own.size() == 1);
  CHECK(own[0].puzzle.tempting() == low_heart);
  // A position is a fragment.
  CHECK_FALSE(form_of(desk.db(), {}).level);
  CHECK(form_of(desk.db(), {}).weaknesses.empty());
}

TEST_CASE("first attempts: help says nothing of a learner, even if the window is opened anew") {
  Desk desk;
  desk.workspace.start(first_slice());
  const Move call = pupils_move(desk);
  desk.make(call);
  desk.until_the_user_is_needed();
  bool lasts = true;
  SUBCASE("a hint") {
    desk.study.coach.hint();
    lasts = false;
  }
  SUBCASE("a look at the other hands") {
    desk.session.gate.see_as(Viewer::all());
    desk.session.gate.see_as(Viewer::of(Seat::south));
  }
  SUBCASE("a copy of the record") { desk.session.gate.hand_out_record(); }
  desk.settle();

  Desk later(desk.file);
  later.resume(1);
  later.make(pupils_move(later));
  later.until_the_user_is_needed();
  const Move next = pupils_move(later);
  later.make(next);
  CHECK(first_moves(stored_attempts(later)) ==
        std::vector<std::optional<Move>>{call, {}, lasts ? std::optional<Move>() : next});
}

TEST_CASE("first attempts: of two windows' moves at one choice, the one stored first counts") {
  Desk one;
  one.workspace.start(first_slice());
  one.settle();
  Desk other(one.file);
  other.resume(1);
  const std::vector<Move> calls = one.session.gate.table().legal.list();
  one.make(calls.front());
  other.make(calls.back());
  CHECK(first_moves(stored_attempts(other)) == std::vector<std::optional<Move>>{calls.front()});
}

TEST_CASE("a learner's slice counts for their level, but is no match to win") {
  Desk desk;
  desk.workspace.start(first_slice());
  for (desk.until_the_user_is_needed(); !desk.session.place.finished();
       desk.until_the_user_is_needed()) {
    desk.study.coach.make(pupils_move(desk));
    desk.until([&] { return !desk.study.coach.judging(); });
    desk.study.coach.make_anyway();
    desk.settle();
  }
  const Form form = form_of(desk.db(), {});
  CHECK(form.slices == 1);
  CHECK(form.level.value().rounds == 1);
  CHECK(rankings(desk.db()).empty());
  const std::vector<PlayerStatistics> players = player_statistics(desk.db());
  REQUIRE(players.size() == 1);
  CHECK((players[0].matches == 0 && players[0].tally().rounds == 1));
  CHECK(form_of(rounds_of(desk.db(), players[0])).level == form.level);
  const Record record = desk.stored();
  CHECK(read_record(write_record(record)) == record);
  CHECK(learners_match({}, form, 1).slice == Slice{1, 1});
  delete_match(desk.db(), 1);
  CHECK(player_statistics(desk.db()).empty());
}

}  // namespace tric::test
