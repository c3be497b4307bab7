#include "engine/notation/words.hpp"
#include "engine/study/move_test.hpp"
#include "storage/audits.hpp"
#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

TEST_CASE("debugging: Ask and Restart the bot use a bot as it is now") {
  Desk desk;
  SecondOpinion& opinion = desk.study.second_opinion;
  desk.session.open(read_record(plain_ending));
  const auto edit = [&](const std::string& card) {
    put_file(desk.folder / "bot",
             R"(while read -r view; do echo '{"move": "play )" + card + R"("}'; done)");
  };
  const auto answer = [&] {
    desk.until([&] { return opinion.answer() != nullptr; });
    return to_string(opinion.answer()->decision.value().move);
  };
  const PlayerSpec bot = parse_player("cmd:sh '" + (desk.folder / "bot").string() + "'");
  edit("2H");
  opinion.ask(bot);
  CHECK(answer() == "play 2H");
  edit("AS");
  opinion.ask(bot);
  CHECK(answer() == "play AS");
  edit("KS");
  opinion.restart_bots();
  CHECK(answer() == "play KS");
}

TEST_CASE("debugging: Keep as a test adds to a suite, once, and spoils no other file") {
  Desk desk;
  TestKeeper& keeper = desk.study.debugging.keeper;
  const auto weigh = [&] {
    keeper.begin();
    desk.until([&] { return !keeper.options().empty(); });
  };
  const std::filesystem::path suite = desk.folder / "suite.358";
  put_file(suite, "# my tests");
  desk.session.open(read_record(std::string(plain_ending) + thrown_trick), 1);
  weigh();
  keeper.add_to(suite);
  keeper.add_to(suite);
  keeper.toggle(parse_move("play 2H"));
  CHECK(!keeper.flaw().empty());

  desk.session.open(finished_record());
  desk.seek_alternative(desk.session.place.length() - 12);
  const PlayerView view = view_of(desk.state(), *desk.state().turn());
  weigh();
  keeper.set_avoids(true);
  keeper.toggle(keeper.options().front().move);
  keeper.add_to(suite);

  CHECK(file_contents(suite).starts_with("# my tests\n"));
  const std::vector<TestedRecord> kept = read_move_tests(file_contents(suite), "suite");
  REQUIRE(kept.size() == 2);
  const auto passes = [](const TestedRecord& tested, const Move& move) {
    const Match& match = tested.record.history.end();
    return tested.tests.at(0).task.is_right(view_of(match, match.turn().value()), move);
  };
  for (const char* move : {"play AS", "play KS"}) CHECK(passes(kept[0], parse_move(move)));
  CHECK_FALSE(passes(kept[0], parse_move("play 2H")));
  CHECK_FALSE(passes(kept[1], keeper.options().front().move));
  CHECK(view_of(kept[1].record.history.end(), view.seat) == view);

  for (const std::string& other : {std::string("\xff\xfe#\0", 4), std::string("rounds 7\n")}) {
    put_file(suite, other);
    CHECK_THROWS_AS(keeper.add_to(suite), Error);
    CHECK(file_contents(suite) == other);
  }
}

TEST_CASE("debugging: an audit is stepped through from any of its findings") {
  Desk desk;
  AuditTour& tour = desk.study.debugging.audit;
  const MatchId first = create_match(desk.db(), finished_record(3)).id;
  const MatchId second = create_match(desk.db(), finished_record(4)).id;
  const Move ace_of_spades = parse_move("play AS");
  const std::vector<Finding> findings{
      {first, 20, ace_of_spades, Move::stop(), 1.5, true, true, "the lead"},
      {second, 30, Move::stop(), ace_of_spades, 0.4, false, false, "the lead"}};
  save_audit(desk.db(), {.findings = findings});
  desk.open(second, 30);
  desk.until([&] { return tour.group().has_value(); });
  CHECK(tour.index() == 1);
  CHECK(tour.group()->findings == findings);
  tour.show(0);
  desk.until([&] { return desk.session.place.match_id() == first; });
  CHECK(desk.session.place.step() == 20);
  desk.session.place.seek(25);
  desk.frame();
  CHECK(tour.index() == 0U);
  desk.session.open(finished_record());
  desk.frame();
  CHECK_FALSE(tour.group());
}
