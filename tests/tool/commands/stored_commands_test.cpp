#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "storage/match_list.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {
namespace {

// tric on a database of its own.
struct StoredCommands {
  TempDir folder;
  std::string file = (folder / "a.db").string();

  Run run(std::vector<std::string> args, const std::string& input = {}) const {
    args.insert(args.end(), {"--db", file});
    return run_tric(args, input);
  }
  nlohmann::json json(std::vector<std::string> args, const std::string& input = {}) const {
    args.emplace_back("--json");
    const Run done = run(args, input);
    REQUIRE(done.status == 0);
    return nlohmann::json::parse(done.out);
  }
  Run play(std::vector<std::string> more = {}) const {
    more.insert(more.begin(), {"play", "--south", "novice", "--west", "random", "--east", "novice",
                               "--rounds", "3"});
    return run(more);
  }
  std::string put(const std::string& name, const std::string& text) const {
    put_file(folder / name, text);
    return (folder / name).string();
  }
};

bool mentions(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE_FIXTURE(StoredCommands, "play stores each match with its reasoning, and prints it") {
  const Run played = play({"--seed", "7", "--matches", "2", "--rule", "overtrump"});
  REQUIRE(played.status == 0);
  CHECK(played.out == run({"export", "--all"}).out);
  CHECK(play({"--seed", "8", "--rule", "overtrump"}).out == run({"export", "2"}).out);

  const Record record = read_records(played.out).at(0);
  CHECK(record.history.end().phase() == Phase::over);
  CHECK(record.history.setup().rules == RuleSet{HouseRule::overtrump});
  CHECK(record.players[Seat::west].kind == "random");
  Database db(file);
  const Decisions decisions = load_decisions(db, 1);
  CHECK(std::ssize(decisions) == record.history.length() - 3);
  CHECK(decisions.at({main_line, 1}).player == "novice");
  CHECK_FALSE(decisions.at({main_line, 1}).why.empty());

  const auto listed =
      nlohmann::json::parse(play({"--seed", "7", "--rule", "overtrump", "--json"}).out);
  CHECK(listed.at(0).at("id") == 4);
  CHECK(read_record(listed.at(0).at("record").get<std::string>()) == record);
}

TEST_CASE_FIXTURE(StoredCommands,
                  "play goes on without a database, says so, and prints its record") {
  const std::string expected = play({"--seed", "1"}).out;
  std::string cause;
  SUBCASE("damaged") {
    std::filesystem::resize_file(file, 8192);
    cause = "damaged";
  }
  SUBCASE("newer") {
    run_sql(file, "PRAGMA user_version = 1000");
    cause = "newer version";
  }
  SUBCASE("foreign") {
    run_sql(file, "PRAGMA application_id = 5");
    cause = "another program";
  }
  const auto before = folder_contents(folder.path());
  const Run played = play({"--seed", "1"});
  CHECK(played.status == 1);
  CHECK(played.out == expected);
  CHECK(mentions(played.err, "unsaved"));
  for (const Run& refused : {played, run({"list"}), run({"stats"}), run({"export", "1"}),
                             run({"delete", "1"}), run({"import", "-"}, expected)}) {
    CHECK(refused.status == 1);
    CHECK(mentions(refused.err, cause));
  }
  CHECK((folder_contents(folder.path()) == before));
}

TEST_CASE_FIXTURE(StoredCommands, "a full disk stops neither play nor spoils an earlier export") {
  const std::string expected = play({"--seed", "1", "--matches", "40"}).out.substr(0, 1000);
  const std::string earlier = put("all.358", "an earlier export");
  Run played;
  Run exported;
  {
    const FileSizeLimit limit(200'000);
    played = play({"--seed", "1"});
  }
  {
    const FileSizeLimit limit(40'000);
    exported = run({"export", "--all", "-o", earlier});
  }
  CHECK(played.status == 1);
  CHECK(mentions(played.err, "disk is full"));
  CHECK(played.out.starts_with(expected));
  CHECK(read_record(played.out).history.end().phase() == Phase::over);
  CHECK(exported.status == 1);
  CHECK(file_contents(earlier) == "an earlier export");
  CHECK(ask_sql(file, "PRAGMA integrity_check") == "ok");
}

TEST_CASE_FIXTURE(StoredCommands, "a bot that fails leaves its match stored and printed") {
  const Run played = run({"play", "--south", "novice", "--west", "cmd:false", "--east", "novice"});
  CHECK(played.status == 1);
  CHECK(read_record(played.out).history.length() > 2);
  CHECK(played.out == run({"export", "1"}).out);
}

TEST_CASE_FIXTURE(StoredCommands, "import takes many records, and stores each match once") {
  const std::string two =
      put("two.358", write_record(played_record(1)) + write_record(played_record(2)));
  const std::string one = put("one.358", write_record(played_record(3)));
  const Run first = run({"import", two, one});
  CHECK(first.out == "1\n2\n3\n");
  CHECK(first.err.empty());

  const Run again = run({"import", one});
  CHECK(again.status == 0);
  CHECK(again.out == "3\n");
  CHECK(mentions(again.err, "one.358:1: this match is already stored, as match 3"));
  CHECK(json({"import", two}).at(1) == nlohmann::json{{"id", 2}, {"duplicate", true}});
  CHECK(run({"export", "--all"}).out == file_contents(two) + file_contents(one));
}

TEST_CASE_FIXTURE(StoredCommands, "a bad record leaves the database as it was") {
  const std::string good = put("good.358", write_record(played_record(1)));
  const std::string bad = put("bad.358", write_record(played_record(2)) + "format 1\nrounds 4\n");
  CHECK(run({"import", good, bad}).status == 1);
  CHECK_FALSE(std::filesystem::exists(file));

  run({"import", "-"}, write_record(played_record(3)));
  const auto before = folder_contents(folder.path());
  const Run refused = run({"import", good, bad, (folder / "absent.358").string()});
  CHECK(refused.status == 1);
  CHECK(refused.out.empty());
  CHECK(mentions(refused.err, "bad.358:"));
  CHECK(mentions(refused.err, "absent.358"));
  CHECK((folder_contents(folder.path()) == before));
}

TEST_CASE_FIXTURE(StoredCommands, "awkward names come back unchanged, and move no cursor") {
  Record record = record_won_by({Seat::south});
  record.title = "100% \"sure\"; ## {0}";
  record.players[Seat::south].name = "O'Neil %s # 😀 \x1b[2J \xc2\x9b";
  run({"import", "-"}, write_record(record));
  CHECK(read_record(run({"export", "1"}).out) == record);
  CHECK(json({"list"}).at(0).at("title") == record.title);
  CHECK(json({"list"}).at(0).at("players").at("south").at("name") == record.names()[Seat::south]);
  CHECK(json({"stats"}).at("rankings").at(0).at("name") == record.names()[Seat::south]);
  for (const Run& shown : {run({"list"}), run({"stats"}), run({"list", "--json"})}) {
    CHECK(mentions(shown.out, "O'Neil %s # 😀"));
    CHECK_FALSE(mentions(shown.out, "\x1b"));
    CHECK_FALSE(mentions(shown.out, "\xc2\x9b"));
  }
}

TEST_CASE_FIXTURE(StoredCommands, "list searches and pages, and gives programs everything") {
  CHECK(json({"list"}) == nlohmann::json::array());
  std::string records;
  for (int number = 1; number <= 1005; ++number) {
    records += "format 1\nplayer south human Player" + std::to_string(number) + "x\n";
  }
  REQUIRE(run({"import", "-"}, records).status == 0);
  const nlohmann::json all = json({"list"});
  REQUIRE(all.size() == 1005);
  CHECK(all.back().at("id") == 1);
  CHECK(json({"list", "--offset", "2", "--limit", "1001"}).back().at("id") == 3);
  CHECK(json({"list", "--search", "PLAYER17X"}).at(0).at("id") == 17);
  CHECK(mentions(run({"list"}).out, "1–50 of 1005"));
}

TEST_CASE_FIXTURE(StoredCommands, "stats ranks the matches that humans won, highest first") {
  CHECK(json({"stats"}).at("rankings") == nlohmann::json::array());
  const Record tie = record_won_by({Seat::south, Seat::west});
  Record helped = record_won_by({Seat::south});
  helped.aids = {Aid::take_backs};
  run({"import", "-"},
      write_record(tie) + write_record(record_won_by({Seat::east})) + write_record(helped));
  const nlohmann::json stats = json({"stats"});
  REQUIRE(stats.at("rankings").size() == 2);
  CHECK(stats["rankings"][0].at("score") >= stats["rankings"][1].at("score"));
  for (const nlohmann::json& entry : stats.at("rankings")) {
    const Record& record = entry.at("match") == 1 ? tie : helped;
    CHECK(entry.at("score") == record.history.end().totals()[Seat::south] * 10);
    CHECK(entry.at("tied") == (&record == &tie));
    CHECK(entry.at("aids").size() == record.aids.size());
  }
  CHECK(stats.at("players").at(0).at("matches") == 3);
  CHECK(stats.at("players").at(0).at("wins") == 2);
  CHECK(stats.at("players").at(0).at("roles").at("caller").at("rounds") == 3);
  CHECK(mentions(run({"stats"}).out, "take-backs"));
}

TEST_CASE_FIXTURE(StoredCommands, "delete is all or nothing, and restore undoes it") {
  const std::string records = play({"--matches", "2"}).out;
  CHECK(run({"delete", "1", "9"}).status == 1);
  CHECK(json({"list"}).size() == 2);
  CHECK(run({"delete", "1"}).status == 0);
  CHECK(mentions(run({"export", "1"}).err, "tric restore 1"));
  CHECK(json({"list", "--deleted"}).at(0).at("id") == 1);
  CHECK(run({"restore", "1"}).status == 0);
  CHECK(run({"export", "--all"}).out == records);

  run({"delete", "2"});
  CHECK(json({"delete", "--purge"}).at("purged") == 1);
  CHECK(run({"restore", "2"}).status == 1);
}

TEST_CASE_FIXTURE(StoredCommands,
                  "export never replaces the database, or a whole copy with a part") {
  play({"--matches", "2"});
  CHECK(run({"export", "1", "-o", file}).status == 1);
  const std::string copy = (folder / "all.358").string();
  CHECK(json({"export", "--all", "-o", copy}).at("matches") == 2);
  const std::string whole = file_contents(copy);
  const std::string second = run({"export", "2"}).out;

  run_sql(file, "DELETE FROM rounds WHERE match = 1 AND round = 2");
  CHECK(run({"export", "--all", "-o", copy}).status == 1);
  CHECK(file_contents(copy) == whole);
  const Run rescued = run({"export", "--all"});
  CHECK(rescued.status == 1);
  CHECK(rescued.out == second);
  CHECK(mentions(rescued.err, "match 1 can't be read"));
}

TEST_CASE_FIXTURE(StoredCommands, "a wrong call to a command on stored matches has status 2") {
  for (const std::vector<std::string>& args :
       std::vector<std::vector<std::string>>{{"export"},
                                             {"export", "1", "--all"},
                                             {"export", "one"},
                                             {"delete"},
                                             {"restore"},
                                             {"import"},
                                             {"list", "--limit", "0"},
                                             {"play", "--south", "human"},
                                             {"play", "--rounds", "4"}}) {
    CAPTURE(args.back());
    CHECK(run(args).status == 2);
  }
  CHECK_FALSE(std::filesystem::exists(file));
}

}  // namespace tric::test
