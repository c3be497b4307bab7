#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"
#include "tool/platform/files.hpp"

namespace tric::test {
namespace {

// The top trump draws the last one, and then both aces are safe.
std::string drawing_position(const std::string& rest = {}) {
  return "format 1\nposition\ncontract hearts\ntaken south 6 west 4 east 3\nhand south AH AS AD\n"
         "hand west 2H 3D 4D\nhand east 5S 6D 7D\n" +
         rest + '\n';
}

nlohmann::json json_from(std::vector<std::string> arguments, const std::string& input,
                         int status = 0) {
  arguments.emplace_back("--json");
  const Run run = run_tric(arguments, input);
  CAPTURE(run.err);
  REQUIRE(run.status == status);
  return nlohmann::json::parse(run.out);
}

}  // namespace

TEST_CASE("why explains the record's next move as the review does, with a ledger and an example") {
  const std::string record = drawing_position("play AS");
  const auto why = json_from({"why", "-", "--at", "1"}, record);
  const auto graded = json_from({"review", "-", "--seat", "south"}, record).at("decisions").at(0);
  for (const char* key : {"at", "best", "move", "idea", "maxim", "exception", "why"})
    CHECK(why.at(key) == graded.at(key));
  CHECK(why.at("move").dump() == R"("play AS")");
  CHECK(why.at("idea").dump() == R"("draw-trumps")");
  double gain = 0;
  for (const auto& chances : why.at("wins")) gain += double{chances[0]} - double{chances[1]};
  CHECK(gain == doctest::Approx(double{why.at("loss")}));
  CHECK(std::abs(gain - double{graded.at("loss")}) < 0.001);

  CHECK(json_from({"why", "-", "--move", "play AS"}, drawing_position()) == why);
  const auto shown = json_from({"show", "-"}, why.at("example").get<std::string>());
  CHECK(shown.at("phase").dump() == R"("over")");
}

TEST_CASE("maxims lists the table, and says what it advises among the moves named") {
  const auto listed = json_from({"maxims"}, "").at("maxims");
  CHECK(listed.size() > 40);
  for (const auto& maxim : listed) {
    for (const char* key : {"maxim", "idea", "text"}) CHECK(maxim.at(key).is_string());
    CHECK(double{maxim.at("reliability")} >= 0.75);
  }
  CHECK(json_from({"maxims", "--game", "sergeant-major"}, "").at("maxims").size() < listed.size());

  const std::string record = drawing_position();
  const auto prefers = [&](const char* one, const char* other) {
    return json_from({"maxims", "-", "--move", one, "--move", other}, record).at("prefers");
  };
  CHECK(prefers("play AS", "play AH").at(0).dump() ==
        R"({"maxim":"draw-trumps","move":"play AH","over":"play AS"})");
  CHECK(prefers("play AS", "play AS").empty());
  CHECK(json_from({"maxims", "-"}, record).at("prefers").size() >
        prefers("play AS", "play AH").size());
  CHECK(run_tric({"maxims", "-"}, record).out.starts_with("draw-trumps: Draw trumps when"));
  CHECK(run_tric({"maxims", "-", "--move", "play 2H"}, record).status == 1);
  CHECK(run_tric({"maxims", "--move", "play AH"}).status == 2);
}

TEST_CASE("the pupil's reply names its maxim, or null where it has no choice") {
  const auto chosen = json_from({"think", "-", "--bot", "pupil"}, drawing_position());
  CHECK(chosen.at("idea").dump() == R"("draw-trumps")");
  CHECK(chosen.at("maxim").is_string());
  const auto forced = json_from({"think", "-", "--bot", "pupil"}, drawing_position("play AH"));
  for (const char* key : {"idea", "maxim", "exception"}) CHECK(forced.at(key).is_null());
}

TEST_CASE("why takes the runner-up after the best move, and refuses what is not legal") {
  const std::string record = drawing_position("play AH");
  CHECK(json_from({"why", "-", "--at", "1"}, record).at("move").dump() != R"("play AH")");
  const auto best = json_from({"why", "-", "--at", "1", "--move", "play AH"}, record);
  CHECK(double{best.at("loss")} == 0);
  CHECK(best.at("wins").size() == 3);
  CHECK(best.at("example").is_null());
  CHECK(run_tric({"why", "-"}, record).out.find("the only legal move") != std::string::npos);
  CHECK(run_tric({"why", "-", "--at", "1", "--move", "play 2H"}, record).status == 1);
  CHECK(run_tric({"why", "-", "--move", "fly"}, record).status == 2);
  CHECK(run_tric({"why", "-", "--at", "0"}, record).status == 1);
}

TEST_CASE("check counts the tests, names those that fail, and then gives status 1") {
  const std::string records =
      drawing_position("note best play AH") + drawing_position("note avoid play AH");
  const auto checked = json_from({"check", "-"}, records, 1);
  CHECK(checked.at("passed").dump() == "1");
  CHECK(checked.at("failed").dump() == "1");
  CHECK(checked.at("tests").at(1).dump() ==
        R"({"at":1,"file":"stdin","idea":null,"move":"play AH","ok":false,"record":2})");
  CHECK(run_tric({"check", "-"}, records).out.starts_with("stdin:9: record 2, at 1: play AH is"));
  CHECK(run_tric({"check", "-"}, drawing_position("note best play AH")).status == 0);
  CHECK(run_tric({"check", "-"}, drawing_position()).status == 1);
}

TEST_CASE("mine finds puzzles that the expert solves, and its second look finds a wrong answer") {
  const TempDir folder;
  const std::string file = (folder / "found.358").string();
  CHECK(json_from({"mine", "--count", "2", "--seed", "5", "--effort", "30", "-o", file}, "")
            .at("puzzles")
            .dump() == "2");
  CHECK(json_from({"check", file}, "").at("passed").dump() == "2");

  const std::string two_ways =
      "format 1\nposition\ncontract notrump\nleader west\nhand south AH QH 2S\n"
      "hand west TH KH 3H\nhand east 2H 4H 5H\nplay TH 2H\nnote best play ";
  const auto again =
      json_from({"mine", "--recheck", "-", "--seed", "1", "--effort", "9", "-o", file},
                two_ways + "QH\n" + two_ways + "AH\n", 1);
  CHECK(again.at("puzzles").dump() == "1");
  CHECK(again.at("failed").dump() == "1");
  CHECK(file_contents(file).find("note idea win-cheaply") != std::string::npos);
  CHECK(run_tric({"mine"}).status == 2);
}

TEST_CASE("check passes a card that is equal to the best, and fails one equal to an avoided one") {
  const std::string table =
      "position\ncontract notrump\nhand south AH KH\nhand west QH 3S\nhand east 2H 3H\nnote ";
  for (const char* card : {"AH", "KH"}) {
    CHECK(run_tric({"check", "-", "--bot", "novice"}, table + "best play " + card).status == 0);
    CHECK(run_tric({"check", "-", "--bot", "novice"}, table + "avoid play " + card).status == 1);
  }
}

TEST_CASE("a second look keeps a puzzle's words, and no command writes over its input") {
  const TempDir folder;
  const std::string file = (folder / "class.358").string();
  const std::string out = (folder / "out.358").string();
  const std::string puzzle =
      "format 1\ntitle Tuesday\nplayer south human Olwen\nposition\ncontract notrump\nleader west\n"
      "hand south AH QH 2S\nhand west TH KH 3H\nhand east 2H 4H 5H\nplay TH 2H\n"
      "note say Count first.\nnote say.pl Najpierw policz.\nnote best play ";
  const auto recheck = [&](const std::string& to) {
    return run_tric({"mine", "--recheck", file, "--seed", "1", "--effort", "9", "-o", to}).status;
  };
  write_file(file, puzzle + "QH\n");
  REQUIRE(recheck(out) == 0);
  const std::string kept = file_contents(out);
  for (const char* words :
       {"Tuesday", "Olwen", "Count first.", "Najpierw policz.", "win-cheaply"}) {
    CHECK(kept.find(words) != std::string::npos);
  }
  write_file(file, puzzle + "AH\n");
  CHECK(recheck(out) == 1);
  CHECK(file_contents(out) == kept);

  const std::string alias = (folder / "alias.358").string();
  std::filesystem::create_symlink(file, alias);
  for (const std::string& name : {file, alias}) {
    CHECK(recheck(name) == 2);
    for (const char* command : {"sheet", "screenshot"}) {
      CHECK(run_tric({command, file, "-o", name}).status == 2);
      CHECK(run_tric({command, "file://" + file, "-o", name}).status == 2);
    }
  }
  CHECK(file_contents(file) == puzzle + "AH\n");
}

}  // namespace tric::test
