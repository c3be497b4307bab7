#include "engine/ideas/equal_moves.hpp"
#include "engine/notation/words.hpp"
#include "storage/match_keeping.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/tool/features/study_desk.hpp"
#include "tool/resources/resources.hpp"

namespace tric::test {
namespace {

// Either ace is right, though they are not equal cards. Either 2 loses every trick.
constexpr std::string_view two_aces =
    "player south human Gwen\nplayer west novice\nplayer east novice\n"
    "position\ncontract notrump\ntaken south 6 west 3 east 3\n"
    "hand south AS AD 2H 2C\nhand west AH KH AC KC\nhand east QH JH QC JC\nplay 2H AH JH\n";
constexpr const char* rest_of_two_aces = "play KH QH 2C AC JC AD KC QC AS\n";

Move playing(std::string_view card) { return Move::play(parse_card(card)); }

// A match in which Gwen led the 2♥, and a review that calls it a blunder.
void store_blunder(Database& db, const Record& record, bool open_hands = false) {
  const Grade blunder{.step = 2,
                      .round = 1,
                      .move = playing("2H"),
                      .best = playing("AS"),
                      .loss = 2,
                      .verdict = Verdict::blunder};
  const WholeMatch base{.record = record,
                        .reviews = {{main_line, {record.history.length(), {blunder}}}},
                        .open_hands = open_hands};
  WholeMatch stored = base;
  store(db, base, stored);
}

}  // namespace

TEST_CASE("practice: answers are judged, explained, and kept for the learner who gave them") {
  repeat_seeds(1);
  StudyDesk desk;
  const Practice& practice = desk.practice;
  desk.practise("Gwen", Idea::duck_under);
  REQUIRE(practice.state() == Practice::State::asking);
  const Exercise first = practice.exercise();
  CHECK(first.puzzle.idea == Idea::duck_under);
  desk.reply(Move::stop());
  CHECK(practice.state() == Practice::State::asking);
  desk.reply(first.puzzle.tempting());
  CHECK_FALSE(practice.answered_rightly());
  REQUIRE(practice.why.explanation() != nullptr);
  CHECK(practice.why.explanation()->move == first.puzzle.tempting());
  desk.reply(first.puzzle.task.best.front());
  CHECK_FALSE(practice.answered_rightly());

  desk.practice.next();
  desk.calm();
  const Exercise second = practice.exercise();
  desk.reply(equal_moves(second.puzzle.view(), second.puzzle.task.best.front()).back());
  CHECK(practice.answered_rightly());

  desk.practise("Huw");
  CHECK(practice.log().empty());
  desk.reply(std::nullopt);
  const std::vector<Attempt> stored = attempts_of(desk.db(), {0, "Gwen"});
  REQUIRE(stored.size() == 2);
  CHECK(stored[0] == Attempt{first.key, Idea::duck_under, false, stored[0].when});
  CHECK(stored[1] == Attempt{second.key, Idea::duck_under, true, stored[1].when});
  CHECK_FALSE(attempts_of(desk.db(), {0, "Huw"}).at(0).solved);
  desk.practise("Gwen");
  CHECK(practice.log() == stored);
}

TEST_CASE("practice: in the learner's own mistake, any move as good as the best is right") {
  for (const auto& [card, right] :
       {std::pair("AS", true), {"AD", true}, {"2H", false}, {"2C", false}}) {
    const std::string_view name = card;
    CAPTURE(name);
    StudyDesk desk;
    store_blunder(desk.db(), read_record(std::string(two_aces) + rest_of_two_aces));
    desk.practise("Gwen");
    REQUIRE(desk.practice.exercise().match == 1);
    desk.reply(playing(name));
    CHECK(desk.practice.answered_rightly() == right);
    CHECK(attempts_of(desk.db(), {0, "Gwen"}).at(0).solved == right);
    REQUIRE(desk.practice.why.explanation() != nullptr);
    CHECK(desk.practice.why.explanation()->move == playing(right ? "2H" : name));
    desk.practise("Huw");
    CHECK(desk.practice.own_mistakes() == 0);
  }
}

TEST_CASE("practice: a match that is being played with closed hands gives no puzzles") {
  StudyDesk desk;
  Record unfinished = read_record(std::string(two_aces));
  store_blunder(desk.db(), unfinished);
  desk.practise("Gwen");
  CHECK(desk.practice.own_mistakes() == 0);

  unfinished.aids.add(Aid::open_hands);
  store_blunder(desk.db(), unfinished);
  desk.practise("Gwen");
  CHECK(desk.practice.own_mistakes() == 0);
  store_blunder(desk.db(), unfinished, true);
  desk.practise("Gwen");
  CHECK(desk.practice.own_mistakes() == 1);
}

TEST_CASE("practice: a set of puzzles has an end") {
  StudyDesk desk;
  desk.practise("Gwen");
  for (int count = 0; count < Practice::set_size; ++count) {
    REQUIRE(desk.practice.state() == Practice::State::asking);
    desk.reply(std::nullopt);
    desk.practice.next();
    desk.calm();
  }
  CHECK(desk.practice.state() == Practice::State::idle);
}

TEST_CASE("today: two windows get one plan and count an answer once, and each learner has theirs") {
  StudyDesk desk;
  const Learner gwen = add_learner(desk.db(), "Gwen");
  for (const Resource& file : resources_in("lessons/")) finish_lesson(desk.db(), gwen, file.name);
  StudyDesk other(desk.file);
  for (StudyDesk* each : {&desk, &other}) {
    each->learners.choose("Gwen");
    each->calm();
  }
  for (StudyDesk* each : {&desk, &other}) each->course.begin_today();
  for (StudyDesk* each : {&desk, &other}) each->calm();
  REQUIRE(desk.practice.exercise().key == other.practice.exercise().key);
  desk.reply(std::nullopt);
  other.reply(other.practice.exercise().puzzle.task.best.front());
  other.await([&] { return other.course.agendas.today()->items[0].score() == Score{0, 1}; });
  REQUIRE(agendas_of(desk.db(), gwen).size() == 1);
  CHECK(agendas_of(desk.db(), gwen)[0].next() == 1);
  other.await([&] { return other.practice.log().size() == 2; });
  CHECK(other.practice.overall().tries == 1);
  CHECK(other.practice.overall().solved == 0);

  desk.learners.choose("Huw");
  desk.calm();
  CHECK(desk.course.agendas.today() == nullptr);
  CHECK_FALSE(desk.course.in_agenda());
  CHECK(desk.course.planner().plan().items.front().subject == "lessons/01-table.358");
}

TEST_CASE("choosing a learner leaves an opened record on the table, even a mere deal") {
  StudyDesk desk;
  Record deal = first_steps(played_record(1), 1);
  deal.players[Seat::south].name = "";
  desk.session.open(deal);
  for (const char* name : {"Gwen", "Huw"}) {
    desk.learners.choose(name);
    desk.calm();
    CHECK(desk.session.rescue() == deal);
  }
}

}  // namespace tric::test
