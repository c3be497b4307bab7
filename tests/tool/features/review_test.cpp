#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

TEST_CASE("a review is stored, leads to the mistake, and keeps the secrets of See as") {
  Desk desk;
  Session& session = desk.session;
  session.open(read_record(std::string(plain_ending) + thrown_trick));
  session.reviewer.start();
  desk.until([&] { return session.reviewer.complete() && session.place.match_id(); });
  desk.settle();
  CHECK(load_review(desk.db(), *session.place.match_id())->steps == session.place.length());
  desk.study.go_to_mistake(true);
  CHECK(session.place.step() == 1);
  session.gate.see_as(Viewer::of(Seat::west));
  for (const Grade& grade : session.gate.grades()) CHECK(grade.seat == Seat::west);
}

TEST_CASE("inside Try again, the next mistake is the next question") {
  Desk desk;
  Session& session = desk.session;
  const History whole = random_history(3);
  session.open(Record{.history = whole.prefix(16)});
  session.reviewer.start();
  desk.until([&] { return session.reviewer.complete() && session.place.match_id(); });
  desk.study.go_to_mistake(true);
  const int first = session.place.step();
  desk.study.coach.try_again();
  desk.study.go_to_mistake(true);
  CHECK(session.place.step() > first);
  CHECK(session.gate.viewer() == Viewer::of(session.gate.table().turn));
  CHECK_FALSE(session.gate.advises());
  CHECK(session.gate.grades().empty());
  session.gate.end_question();
  CHECK(session.gate.viewer().sees_all());
}

TEST_CASE("a review from a branch grades the branch") {
  Desk desk;
  Session& session = desk.session;
  session.open(
      read_record(std::string(plain_ending) + "play AS QH 9H\nbranch 1 after 1\n" + thrown_trick));
  session.place.show_line(1);
  session.reviewer.start();
  desk.until([&] { return session.reviewer.complete() && session.place.match_id(); });
  desk.settle();
  CHECK(session.gate.grades().at(0).verdict != Verdict::fine);
  CHECK(load_review(desk.db(), 1, session.place.line())->steps == 10);
  session.place.show_line(main_line);
  CHECK_FALSE(session.reviewer.complete());
}

TEST_CASE("a cancelled review leaves nothing") {
  Desk desk;
  desk.session.open(finished_record());
  desk.session.reviewer.start();
  CHECK(desk.session.reviewer.progress());
  desk.session.reviewer.cancel();
  desk.until([] { return !any_work_running(); });
  desk.frame();
  CHECK_FALSE(desk.session.reviewer.begun());
}
