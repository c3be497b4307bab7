#include "storage/match_list.hpp"
#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

TEST_CASE("a whole match is played, and no step is shown before it is stored") {
  Desk desk;
  Session& session = desk.session;
  desk.start(against_novices());
  desk.until([&] {
    REQUIRE(desk.stored().history.length() >= session.place.length());
    if (session.play.humans_turn()) session.play.make(desk.any_move());
    if (session.place.at_present()) session.play.next_round();
    return session.gate.table().phase == Phase::over;
  });
  CHECK(desk.stored() == desk.record());
  const Decisions stored = load_decisions(desk.db(), *session.place.match_id());
  for (int place = 0; place < session.place.length(); ++place) {
    const std::optional<Seat> turn = desk.history().at(place).turn();
    CHECK(stored.contains({main_line, place}) == (turn && turn != Seat::south));
  }
}

TEST_CASE("three computers play a match through by themselves") {
  Desk desk;
  NewMatch choices = against_novices();
  choices.players[Seat::south] = parse_player("random");
  desk.start(choices);
  desk.until([&] { return !desk.session.play.running(); });
  CHECK(desk.state().phase() == Phase::over);
  CHECK(desk.record().aids.empty());
}

TEST_CASE("the first table is stored only with its first move") {
  Desk desk;
  desk.start(against_novices(), false);
  CHECK(count_matches(desk.db()) == 0);
  desk.make(Move::call(Contract::hearts));
  CHECK(desk.stored().history.length() == 2);
}

TEST_CASE("a computer's move stays off the table until its pause is over") {
  Desk desk;
  Session& session = desk.session;
  desk.start(against_novices());
  desk.play_to(3);
  desk.make(desk.any_move());
  const double shown = desk.clock;
  while (session.place.length() == 4) desk.frame_at(shown);
  CHECK(*desk.frame_at(shown + 0.1) == doctest::Approx(0.6));
  CHECK(session.place.step() == 4);
  desk.frame_at(shown + 0.8);
  CHECK(session.place.step() == 5);
}

TEST_CASE("looking back pauses the computer and changes nothing") {
  Desk desk;
  Session& session = desk.session;
  desk.start(against_novices());
  desk.play_to(3);
  desk.make(desk.any_move());
  const Record before = desk.record();
  session.place.seek(2);
  for (int frame = 0; frame < 20; ++frame) desk.frame();
  CHECK_FALSE(session.play.thinking());
  CHECK(desk.state() == before.history.at(2));
  CHECK(desk.record() == before);
  session.play.return_to_present();
  desk.until([&] { return session.place.length() > before.history.length(); });
}

TEST_CASE("an illegal move is refused, and is not stored") {
  Desk desk;
  desk.start(against_novices());
  CHECK_THROWS_AS(desk.make(Move::stop()), Error);
  CHECK(desk.stored().history.length() == 1);
}

TEST_CASE("a resumed match goes on with the same deals") {
  const TempDir folder;
  {
    Desk first(folder / "m.db");
    first.start(against_novices(11));
    first.play_to(20);
  }
  Desk desk(folder / "m.db");
  desk.resume(*match_to_resume(desk.db()));
  CHECK(desk.session.play.live());
  desk.play_to(60);
  CHECK(desk.state().round().deal() == seeded_deal(11, 2));
}

TEST_CASE("another move starts a branch, which is stored, and the main line stays") {
  Desk desk;
  Session& session = desk.session;
  const Record real = finished_record();
  session.open(real);
  CHECK_FALSE(session.place.match_id());
  const Move other = desk.seek_alternative(3);
  const int fork = session.place.step();
  desk.make(other);
  const LineId branch = session.place.line();
  REQUIRE(branch != main_line);

  session.play.play_out();
  desk.until([&] { return !session.play.running(); });
  CHECK(session.place.line() == branch);
  CHECK(session.place.outline().rounds.back().result);
  session.place.set_comment("100% \"sure\" ## 🂡");
  CHECK(desk.history().path() == real.history.path());
  CHECK(desk.stored() == desk.record());

  session.place.show_line(main_line, fork);
  desk.make(other);
  CHECK(session.place.line() == branch);
  session.place.seek(fork);
  desk.make(std::get<Move>(real.history.step(fork)));
  CHECK(session.place.line() == main_line);
  session.place.show_line(branch);
  const Record with_branch = desk.record();
  session.place.delete_branch();
  CHECK(session.place.step() == fork);
  CHECK(desk.stored().history == real.history);
  desk.notices.answer(0, 0);
  CHECK(desk.stored() == with_branch);
  CHECK(load_decisions(desk.db(), *session.place.match_id()).contains({branch, fork + 1}));
}

TEST_CASE("playing from the end of a live match leaves its main line alone") {
  Desk desk;
  Session& session = desk.session;
  desk.start(against_novices());
  desk.play_to(40);
  const int length = session.place.length();
  session.play.play_out();
  desk.until([&] { return !session.play.running(); });
  CHECK(session.place.line() != main_line);
  CHECK(desk.history().length() == length);
  CHECK(desk.record().aids.contains(Aid::hints));
}

TEST_CASE("a take-back keeps the withdrawn moves and their reasoning as a branch") {
  Desk desk;
  Session& session = desk.session;
  desk.start(against_novices());
  desk.play_to(6);
  const std::vector<Step> before = desk.history().path();
  session.play.take_back();
  const int place = session.place.step();
  CHECK(place < std::ssize(before));
  CHECK(session.play.humans_turn());
  CHECK(session.place.at_present());
  const LineId withdrawn = desk.history().lines().back().id;
  CHECK(desk.history().path(withdrawn) == before);
  CHECK(desk.stored() == desk.record());
  CHECK(load_decisions(desk.db(), *session.place.match_id()).contains({withdrawn, place + 1}));
  CHECK(desk.record().aids.contains(Aid::take_backs));
}

TEST_CASE("a move that is taken back and made again leaves no branch") {
  Desk desk;
  desk.start(against_novices());
  desk.make(Move::call(Contract::hearts));
  desk.session.play.take_back();
  desk.make(Move::call(Contract::hearts));
  CHECK(desk.stored().history.lines().size() == 1);
  CHECK(desk.stored() == desk.record());
}

TEST_CASE("a program named in a record is never run") {
  const TempDir folder;
  Desk desk;
  Record record = against_novices().record();
  record.players[Seat::south].kind = "cmd:touch " + (folder / "ran").string();
  desk.session.open(record);
  desk.session.play.resume();
  desk.until([&] { return desk.session.play.empty_seat().has_value(); });
  desk.session.play.play_out();
  desk.until([&] { return desk.session.place.line() != main_line; });
  CHECK_FALSE(std::filesystem::exists(folder / "ran"));
}

TEST_CASE("after a bot has crashed, the match goes on with another player") {
  Desk desk;
  Session& session = desk.session;
  NewMatch choices = against_novices();
  choices.players[Seat::south] = parse_player("cmd:sh -c 'echo broken >&2; exit 3'");
  desk.start(choices);
  desk.until([&] { return session.play.empty_seat().has_value(); });
  CHECK(session.play.empty_seat()->log.starts_with("broken"));
  CHECK(session.place.length() == 1);
  session.play.seat_player(Seat::south, parse_player("novice"));
  desk.until([&] { return session.place.length() > 5; });
  CHECK(desk.stored().players[Seat::south].kind == "novice");
}

TEST_CASE("the Games window's choices are remembered, but for a seed and a command") {
  Desk desk;
  NewMatch choices = against_novices();
  choices.rounds = 9;
  choices.rules = {HouseRule::overtrump};
  choices.names[Seat::west] = "Gŵen #1";
  choices.open_hands = false;
  NewMatch expected = choices;
  choices.players[Seat::east] = parse_player("cmd:./bot");
  expected.players[Seat::east] = {};
  expected.seed.reset();
  remember_match(desk.workspace.settings, choices);
  CHECK(remembered_match(desk.workspace.settings) == expected);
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
  CHECK(notices.expire(10, "here") == 4);
  CHECK(notices.expire(15, "here") == -1);
  REQUIRE(notices.all().size() == 1);
  CHECK(notices.all().front().text == verbatim("broken"));
}

TEST_CASE("a notice goes with its subject, and a refusal with the next action too") {
  Notices notices;
  const auto topics = [&notices] {
    std::string all;
    for (const Notice& notice : notices.all()) all += notice.topic + ' ';
    return all;
  };
  const auto refuse = [] { throw Error(verbatim("refused")); };
  notices.post({verbatim("full"), Notice::Tone::fault, {}, "unsaved"});
  notices.post({verbatim("odd"), Notice::Tone::offer, {}, "remark"});
  notices.attempt_all({refuse, [] {}});
  notices.expire(1, "here");
  notices.attempt_all({});
  CHECK(topics() == "unsaved remark fault ");
  notices.attempt_all({[] {}});
  CHECK(topics() == "unsaved remark ");
  notices.attempt_all({refuse});
  notices.news(verbatim("done"));
  notices.expire(2, "here");
  CHECK(topics() == "unsaved fault news ");
  notices.expire(3, "there");
  CHECK(topics() == "unsaved ");
}