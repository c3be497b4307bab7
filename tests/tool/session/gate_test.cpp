#include "storage/statistics.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/features/matches/transfers.hpp"
#include "tool/platform/files.hpp"

using namespace tric;
using namespace tric::test;

namespace {

NewMatch closed_match(SeatSet humans) {
  NewMatch choices = against_novices();
  choices.open_hands = false;
  for (const Seat seat : all_seats) {
    choices.players[seat] = parse_player(humans.contains(seat) ? "human" : "novice");
  }
  return choices;
}

CardSet faces_on(const SeenTable& table) {
  CardSet faces = table.discards.faces;
  for (const SeenSeat& seat : table.seats) faces |= seat.hand.faces;
  return faces;
}

}  // namespace

TEST_CASE("a closed match stays closed and unmarked, however it comes to the table") {
  Desk desk;
  const Gate& gate = desk.session.gate;
  desk.start(closed_match({Seat::east}));
  desk.play_to(10);
  const Record stored = desk.stored();
  const MatchId id = *desk.session.place.match_id();
  SUBCASE("opened") { desk.open(id, 4); }
  SUBCASE("resumed") { desk.resume(id); }
  SUBCASE("from a record") { desk.session.open(stored); }
  CHECK(gate.viewer() == Viewer::of(Seat::east));
  CHECK(gate.table().bottom == Seat::east);
  CHECK(faces_on(gate.table()) == gate.view(Seat::east)->hand);
  CHECK_FALSE(gate.view(Seat::west));
  CHECK(gate.open_match() == nullptr);
  CHECK_FALSE(gate.advises());
  CHECK(desk.session.place.aids().empty());
}

TEST_CASE("the table is covered between two humans, and after a restart") {
  const TempDir folder;
  for (const int steps : {8, 20}) {
    Desk desk(folder / "m.db");
    Gate& gate = desk.session.gate;
    steps == 8 ? desk.start(closed_match({Seat::south, Seat::west})) : desk.resume(1);
    CHECK(faces_on(gate.table()).empty());
    while (desk.session.place.length() < steps) {
      desk.until_the_user_is_needed();
      const Seat human = *gate.table().turn;
      CHECK(gate.table().bottom == human);
      if (gate.waiting_human()) gate.see_as(Viewer::of(human));
      REQUIRE(gate.viewer() == Viewer::of(human));
      desk.make(desk.any_move());
      CHECK(faces_on(gate.table()).empty() == (gate.table().turn != human));
    }
    CHECK(desk.stored().aids.empty());
  }
}

TEST_CASE("every way to the answer or the hands is marked") {
  Desk desk;
  Session& session = desk.session;
  desk.start(closed_match({Seat::south, Seat::west}));
  desk.play_to(10);
  const Seat mover = *session.gate.table().turn;
  session.gate.see_as(Viewer::of(mover));
  Aid aid = Aid::hints;
  SUBCASE("a hint") { session.gate.ask_for_advice(); }
  SUBCASE("try again") { desk.study.coach.try_again(); }
  SUBCASE("a review") { session.reviewer.start(); }
  SUBCASE("playing it out") { session.play.play_out(); }
  SUBCASE("a second opinion") {
    desk.study.second_opinion.ask(parse_player("novice"));
    desk.frame();
  }
  SUBCASE("the hands") {
    aid = Aid::open_hands;
    SUBCASE("all") { session.gate.see_as(Viewer::all()); }
    SUBCASE("the computer's") { session.gate.see_as(Viewer::of(Seat::east)); }
    SUBCASE("the other human's") {
      session.gate.see_as(Viewer::of(mover == Seat::south ? Seat::west : Seat::south));
    }
    SUBCASE("the record") { session.gate.hand_out_record(); }
    SUBCASE("the position") { session.gate.hand_out_table(); }
    SUBCASE("the computer's seat") { session.play.seat_player(Seat::east, parse_player("human")); }
    SUBCASE("an export, with another match on the table") {
      session.open(finished_record());
      int steps = 0;
      Gate::hand_out(desk.workspace.database, 1,
                     [&](const Record& record) { steps = record.history.length(); });
      desk.settle();
      CHECK(steps >= 10);
      desk.open(1);
    }
  }
  CHECK(desk.stored().aids.contains(aid));
}

TEST_CASE("exporting all matches marks none, and a mark does not open a match") {
  Desk desk;
  desk.start(closed_match({Seat::south}));
  Transfers transfers(desk.workspace);
  transfers.export_all(desk.folder / "all.358");
  desk.until([&] { return transfers.update(), desk.notice("news") != nullptr; });
  CHECK(read_record(read_file(desk.folder / "all.358")).history.length() == 1);
  CHECK(desk.stored().aids.empty());

  const Record marked = desk.record();
  REQUIRE(desk.stored().aids == AidSet{Aid::open_hands});
  desk.session.open(marked);
  CHECK(desk.session.gate.viewer() == Viewer::of(Seat::south));
  desk.open(1);
  CHECK(desk.session.gate.viewer() == Viewer::of(Seat::south));
  desk.session.gate.see_as(Viewer::all());
  desk.open(1);
  CHECK(desk.session.gate.viewer().sees_all());
}

TEST_CASE("a look in a second window marks the match that goes on in the first") {
  const TempDir folder;
  Desk playing(folder / "m.db");
  Desk looking(folder / "m.db");
  playing.start(closed_match({Seat::south}));
  looking.open(1);
  looking.session.gate.see_as(Viewer::all());
  looking.settle();
  playing.play_to(3);
  CHECK(playing.stored().aids == AidSet{Aid::open_hands});
}

TEST_CASE("a branch of a closed match tells nothing until it is entered, which is marked") {
  Desk desk;
  Record record = closed_match({Seat::west}).record();
  const LineId branch = record.history.branch(main_line, 1, Move::call(Contract::clubs));
  record.history.set_comment(branch, "South has five clubs");
  desk.open(import_match(desk.db(), record).id);
  CHECK(desk.session.gate.branch_opening(branch).empty());
  CHECK(desk.session.gate.comment(branch).empty());
  desk.session.place.show_line(branch);
  CHECK(desk.stored().aids == AidSet{Aid::open_hands});
  CHECK(desk.session.gate.comment(branch) == "South has five clubs");
}

TEST_CASE("a finished match has no secrets, and looking at it marks nothing") {
  Desk desk;
  Session& session = desk.session;
  session.open(read_record(plain_ending));
  session.play.resume();
  CHECK(session.gate.viewer() == Viewer::of(Seat::south));
  desk.play_to(10);
  CHECK(session.gate.viewer().sees_all());
  session.gate.see_as(Viewer::of(Seat::south));
  session.reviewer.start();
  desk.until([&] { return session.reviewer.complete(); });
  for (const auto& summary : session.gate.summaries()) CHECK(summary.has_value());
  session.gate.hand_out_record();
  CHECK(desk.stored().aids.empty());
}

TEST_CASE("a human who takes a seat for the last card wins no place in the Rankings") {
  Desk desk;
  const History whole = random_history(3);
  Record record{.history = whole.prefix(whole.length() - 1)};
  for (const Seat seat : all_seats) record.players[seat].kind = "novice";
  desk.resume(import_match(desk.db(), record).id);
  for (const Seat seat : all_seats) desk.session.play.seat_player(seat, parse_player("human"));
  desk.play_to(whole.length());
  CHECK(desk.stored().history == whole);
  CHECK(rankings(desk.db()).empty());
}

TEST_CASE("the table turns to the seat viewed or the human to move, and else stays") {
  Desk desk;
  Gate& gate = desk.session.gate;
  Record record = finished_record();
  record.players[Seat::east].kind = "human";
  desk.session.open(record, 20);
  CHECK(gate.table().bottom == Seat::east);
  while (gate.table().turn != Seat::south) desk.session.place.seek(desk.session.place.step() + 1);
  gate.see_as(Viewer::of(Seat::west));
  gate.see_as(Viewer::all());
  while (gate.table().turn != Seat::east) {
    CHECK(gate.table().bottom == Seat::west);
    desk.session.place.seek(desk.session.place.step() + 1);
  }
  CHECK(gate.table().bottom == Seat::east);
}
