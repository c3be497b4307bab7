#include "tests/tool/session/desk.hpp"
#include "tool/features/coach/coach_panel.hpp"

using namespace tric;
using namespace tric::test;

namespace {

constexpr Move low_heart = Move::play(Card(Suit::hearts, 0));

const Explanation& explained(Desk& desk) {
  const Coach& coach = desk.study.coach;
  desk.until([&] { return coach.remark() && !coach.why.working(); });
  REQUIRE(coach.why.explanation() != nullptr);
  return *coach.why.explanation();
}

}  // namespace

TEST_CASE("the coach speaks before a blunder is made, and explains against that move") {
  Desk desk;
  Session& session = desk.session;
  Coach& coach = desk.study.coach;
  session.open(read_record(plain_ending));
  coach.enable(true);
  coach.make(low_heart);
  CHECK(explained(desk).move == low_heart);
  CHECK(explained(desk).best.card().suit() == Suit::spades);
  CHECK(session.place.length() == 1);
  CHECK(session.place.aids() == AidSet{Aid::hints});
  Move made = low_heart;
  SUBCASE("it is made anyway") { coach.make_anyway(); }
  SUBCASE("a good move passes") { coach.make(made = Move::play(Card(Suit::spades, ace))); }
  desk.until([&] { return session.place.length() > 2; });
  CHECK_FALSE(coach.remark());
  CHECK(desk.stored().history.step(1) == Step(made));
}

TEST_CASE("a hint and a warning first ask a question, and name the best move when asked again") {
  Desk desk;
  Coach& coach = desk.study.coach;
  desk.session.open(read_record(plain_ending));
  coach.enable(true);
  SUBCASE("a hint") { coach.hint(); }
  SUBCASE("a warning") { coach.make(low_heart); }
  explained(desk);
  CHECK_FALSE(advised_move(coach));
  CHECK(desk.session.place.aids() == AidSet{Aid::hints});
  coach.hint();
  CHECK(advised_move(coach).value().card().suit() == Suit::spades);
}

TEST_CASE("a poor call is spoken of while the other ten cards and the kitty are face down") {
  Desk desk;
  desk.session.open(read_record(
      "player south human\nplayer west novice\nplayer east novice\nround 1\ndealer east\n"
      "hand south AS KS QS JS TS AH  2H 3H 4H 2D 3D 4D 2C 3C 4C 5C\n"
      "hand west 2S 3S 4S 5S 5H 6H 7H 8H 9H 5D 6D 7D 8D 6C 7C 8C\n"
      "hand east 6S 7S 8S 9S TH JH QH KH 9D TD JD QD 9C TC JC QC\n"));
  desk.study.coach.enable(true);
  desk.study.coach.make(Move::call(Contract::no_tricks));
  CHECK(explained(desk).best == Move::call(Contract::spades));
  const SeenTable& table = desk.session.gate.table();
  CHECK(table.seats[Seat::south].hand.backs == 10);
  CHECK(table.kitty.faces.empty());
  CHECK(table.seats[Seat::west].hand.faces.empty());  // though it was written sorted
}

TEST_CASE(
    "a move that is tried again is judged, changes nothing, and keeps the answer until asked") {
  Desk desk;
  Session& session = desk.session;
  Coach& coach = desk.study.coach;
  session.open(read_record(std::string(plain_ending) + thrown_trick), 1);
  const Record before = desk.record();
  coach.try_again();
  CHECK(session.gate.viewer() == Viewer::of(Seat::south));
  coach.make(low_heart);
  explained(desk);
  CHECK(coach.remark()->verdict >= Verdict::mistake);
  CHECK_FALSE(coach.remark()->explained);
  coach.make(Move::play(Card(Suit::spades, king)));
  explained(desk);
  CHECK(coach.remark()->verdict == Verdict::fine);
  coach.explain_attempt();
  CHECK(explained(desk).move == low_heart);
  session.gate.end_question();
  CHECK(session.gate.viewer().sees_all());
  CHECK(desk.record() == before);
}

TEST_CASE("a reviewed mistake is explained as its grade was, and Show me plays both moves out") {
  Desk desk;
  Session& session = desk.session;
  Why& why = desk.study.coach.why;
  session.open(read_record(std::string(plain_ending) + thrown_trick));
  session.reviewer.start();
  desk.until([&] { return session.reviewer.complete() && session.place.match_id(); });
  desk.study.go_to_mistake(true);
  CHECK(explained(desk).why() == session.gate.grade_here()->why);
  const Record before = desk.record();

  REQUIRE(why.can_show());
  why.show();
  desk.until([&] { return why.demonstration().has_value(); });
  const Demonstration& deal = *why.demonstration();
  CHECK(deal.move(false) == low_heart);
  CHECK(deal.table().seats[Seat::south].hand == session.gate.table().seats[Seat::south].hand);
  desk.until([&] { return !deal.table().turn; });
  CHECK_FALSE(deal.on_better());
  const int worse = deal.table().seats[Seat::south].taken;
  desk.until([&] { return !deal.playing(); });
  CHECK(deal.on_better());
  CHECK(deal.table().seats[Seat::south].taken > worse);
  CHECK(desk.record() == before);
}

TEST_CASE("the learner's table has pupils and the coach, and reviews its match at the end") {
  Desk desk;
  Session& session = desk.session;
  desk.workspace.start(at_learners_table());
  desk.settle();
  CHECK(desk.study.coach.enabled());
  CHECK(session.place.players()[Seat::west].kind == "pupil");
  CHECK(session.gate.viewer() == Viewer::of(Seat::south));
  session.open(read_record(plain_ending));
  desk.make(low_heart);
  desk.play_to(10);
  desk.until([&] { return session.reviewer.complete(); });
  CHECK(session.reviewer.results() == 0);
  desk.workspace.show(finished_record());
  CHECK_FALSE(desk.study.coach.enabled());
}
