#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

TEST_CASE("the coach speaks before a blunder is made, and lets a good move pass") {
  Desk desk;
  Session& session = desk.session;
  session.open(read_record(plain_ending));
  session.play.resume();
  desk.study.coach.enable(true);
  desk.study.coach.make(Move::play(Card(Suit::hearts, 0)));
  desk.until([&] { return desk.notice("coach") != nullptr; });
  CHECK(session.place.length() == 1);
  CHECK(session.place.aids() == AidSet{Aid::hints});
  desk.study.coach.make(Move::play(Card(Suit::spades, ace)));
  desk.until([&] { return session.place.length() > 2; });
  CHECK(desk.notice("coach") == nullptr);
}

TEST_CASE("a move that is tried again is judged, and changes nothing") {
  Desk desk;
  Session& session = desk.session;
  session.open(read_record(std::string(plain_ending) + thrown_trick), 1);
  const Record before = desk.record();
  desk.study.coach.try_again();
  CHECK(session.gate.viewer() == Viewer::of(Seat::south));
  desk.study.coach.make(Move::play(Card(Suit::spades, king)));
  desk.until([&] { return desk.notice("coach") != nullptr; });
  CHECK(Voice{}(desk.notice("coach")->text).starts_with("Yes"));
  desk.answer("coach");
  CHECK(session.gate.viewer().sees_all());
  CHECK(desk.record() == before);
}
