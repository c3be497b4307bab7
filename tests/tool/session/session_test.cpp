#include "storage/match_list.hpp"
#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

TEST_CASE("a whole match is played, and no step is shown before it is stored") {
  Desk desk;
  Session& session = desk.session;
  session.start(against_novices());
  int checked = 0;
  desk.until([&] {
    if (session.place() != checked) {
      checked = session.place();
      REQUIRE(desk.stored().history.prefix(checked).end() == session.state());
    }
    if (session.humans_turn()) session.play(desk.any_move());
    if (session.at_present()) session.next_round();
    return session.state().phase() == Phase::over;
  });
  CHECK(desk.stored() == session.record());
  const Decisions stored = load_decisions(desk.library.db(), *session.match().id());
  for (int place = 0; place < session.length(); ++place) {
    const std::optional<Seat> turn = session.history().at(place).turn();
    CHECK(stored.contains({main_line, place}) == (turn && turn != Seat::south));
  }
}

TEST_CASE("three computers play a match through by themselves") {
  Desk desk;
  NewMatch choices = against_novices();
  choices.players[Seat::south] = parse_player("random");
  desk.session.start(choices);
  desk.until([&] { return !desk.session.running(); });
  CHECK(desk.session.state().phase() == Phase::over);
  CHECK(desk.session.record().aids.empty());
}

TEST_CASE("the first table is stored only with its first move") {
  Desk desk;
  desk.session.start(against_novices(), false);
  CHECK(count_matches(desk.library.db()) == 0);
  desk.session.play(Move::call(Contract::hearts));
  CHECK(desk.stored().history.length() == 2);
}

TEST_CASE("a computer's move stays off the table until its pause is over") {
  Desk desk;
  Session& session = desk.session;
  session.start(against_novices());
  desk.play_to(3);
  session.play(desk.any_move());
  while (session.length() == 4) session.tick(1000);
  CHECK(*session.tick(1000.1) == doctest::Approx(0.6));
  CHECK(session.place() == 4);
  session.tick(1000.8);
  CHECK(session.place() == 5);
}

TEST_CASE("looking back pauses the computer and changes nothing") {
  Desk desk;
  Session& session = desk.session;
  session.start(against_novices());
  desk.play_to(3);
  session.play(desk.any_move());
  const Record before = session.record();
  session.seek(2);
  for (int frame = 0; frame < 20; ++frame) session.tick(desk.clock += 60);
  CHECK_FALSE(session.thinking());
  CHECK(session.state() == before.history.at(2));
  CHECK(session.record() == before);
  session.return_to_present();
  desk.until([&] { return session.length() > before.history.length(); });
}

TEST_CASE("an illegal move is refused, and is not stored") {
  Desk desk;
  desk.session.start(against_novices());
  CHECK_THROWS_AS(desk.session.play(Move::stop()), Error);
  CHECK(desk.stored().history.length() == 1);
}

TEST_CASE("a resumed match goes on with the same deals") {
  const TempDir folder;
  {
    Desk first(folder / "m.db");
    first.session.start(against_novices(11));
    first.play_to(20);
  }
  Desk desk(folder / "m.db");
  desk.session.resume(*match_to_resume(desk.library.db()));
  CHECK(desk.session.live());
  desk.play_to(60);
  CHECK(desk.session.state().round().deal() == seeded_deal(11, 2));
}

TEST_CASE("another move starts a branch, which is stored, and the main line stays") {
  Desk desk;
  Session& session = desk.session;
  const Record real = finished_record();
  session.open(real);
  CHECK_FALSE(session.match().id());
  const Move other = desk.seek_alternative(3);
  const int fork = session.place();
  session.play(other);
  const LineId branch = session.line();
  REQUIRE(branch != main_line);

  session.play_out();
  desk.until([&] { return !session.running(); });
  CHECK(session.line() == branch);
  CHECK(session.outline().rounds.back().result);
  session.match().set_comment(branch, "100% \"sure\" ## 🂡");
  CHECK(session.history().path() == real.history.path());
  CHECK(desk.stored() == session.record());

  session.show_line(main_line, fork);
  session.play(other);
  CHECK(session.line() == branch);
  session.seek(fork);
  session.play(std::get<Move>(real.history.step(fork)));
  CHECK(session.line() == main_line);
  session.show_line(branch);
  const Record with_branch = session.record();
  session.delete_branch();
  CHECK(session.place() == fork);
  CHECK(desk.stored().history == real.history);
  desk.notices.answer(0, 0);
  CHECK(desk.stored() == with_branch);
  CHECK(load_decisions(desk.library.db(), *session.match().id()).contains({branch, fork + 1}));
}

TEST_CASE("playing from the end of a live match leaves its main line alone") {
  Desk desk;
  Session& session = desk.session;
  session.start(against_novices());
  desk.play_to(40);
  const int length = session.length();
  session.play_out();
  desk.until([&] { return !session.running(); });
  CHECK(session.line() != main_line);
  CHECK(session.history().length() == length);
  CHECK(session.record().aids.contains(Aid::hints));
}

TEST_CASE("a take-back keeps the withdrawn moves and their reasoning as a branch") {
  Desk desk;
  Session& session = desk.session;
  session.start(against_novices());
  desk.play_to(6);
  const std::vector<Step> before = session.history().path();
  const int place = *session.take_back_place();
  session.take_back(place);
  CHECK(session.humans_turn());
  CHECK(session.length() == place);
  const LineId withdrawn = session.history().lines().back().id;
  CHECK(session.history().path(withdrawn) == before);
  CHECK(session.match().decision(withdrawn, place + 1) != nullptr);
  CHECK(desk.stored() == session.record());
  CHECK(session.record().aids.contains(Aid::take_backs));
}

TEST_CASE("only a look at other hands marks a match as played with open hands") {
  Desk desk;
  Session& session = desk.session;
  NewMatch choices = against_novices();
  choices.open_hands = false;
  session.start(choices);
  desk.play_to(10);
  CHECK(desk.stored().aids.empty());
  session.open(*session.match().id());
  CHECK(session.seen_as() == Seat::south);
  session.see_as(Seat::west);
  CHECK(desk.stored().aids == AidSet{Aid::open_hands});
}

TEST_CASE("a program named in a record is never run") {
  const TempDir folder;
  Desk desk;
  Record record = against_novices().record();
  record.players[Seat::south].kind = "cmd:touch " + (folder / "ran").string();
  desk.session.open(record);
  desk.session.resume();
  desk.until([&] { return desk.session.empty_seat().has_value(); });
  desk.session.play_out();
  desk.until([&] { return desk.session.line() != main_line; });
  CHECK_FALSE(std::filesystem::exists(folder / "ran"));
}

TEST_CASE("after a bot has crashed, the match goes on with another player") {
  Desk desk;
  Session& session = desk.session;
  NewMatch choices = against_novices();
  choices.players[Seat::south] = parse_player("cmd:sh -c 'echo broken >&2; exit 3'");
  session.start(choices);
  desk.until([&] { return session.empty_seat().has_value(); });
  CHECK(session.empty_seat()->log.starts_with("broken"));
  CHECK(session.length() == 1);
  session.seat_player(Seat::south, parse_player("novice"));
  desk.until([&] { return session.length() > 5; });
  CHECK(desk.stored().players[Seat::south].kind == "novice");
}

TEST_CASE("the Games window's choices are remembered, but for a seed and a command") {
  Library library("");
  NewMatch choices = against_novices();
  choices.rounds = 9;
  choices.rules = {HouseRule::overtrump};
  choices.names[Seat::west] = "Gŵen #1";
  choices.open_hands = false;
  NewMatch expected = choices;
  choices.players[Seat::east] = parse_player("cmd:./bot");
  expected.players[Seat::east] = {};
  expected.seed.reset();
  remember_match(library, choices);
  CHECK(remembered_match(library) == expected);
}

TEST_CASE("the keys stop at each phase, trick and round") {
  const History history = random_history(5);
  const Outline outline(history, main_line);
  REQUIRE(outline.rounds.size() == 3);
  int tricks = 0;
  for (int place = 1; place < outline.length;) {
    const int next = outline.trick_stop(place, true);
    REQUIRE(next > place);
    CHECK(outline.trick_stop(next, false) == place);
    CHECK(history.at(next).round().trick().empty());
    tricks += static_cast<int>(history.at(place).phase() == Phase::play);
    place = next;
  }
  CHECK(tricks == 48);
  CHECK(outline.round_stop(7, true) == outline.rounds[1].start);
  CHECK(outline.round_stop(7, false) == 1);
  CHECK(outline.rounds[2].result == history.end().results().back());
}

TEST_CASE("news goes by itself, and a fault stays") {
  Notices notices;
  notices.news(verbatim("done"));
  CHECK_FALSE(notices.attempt([] { throw Error(verbatim("broken")); }));
  CHECK(notices.expire(10) == 4);
  CHECK(notices.expire(15) == -1);
  REQUIRE(notices.all().size() == 1);
  CHECK(notices.all().front().text == verbatim("broken"));
}
