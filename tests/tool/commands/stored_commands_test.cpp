#include <doctest/doctest.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "engine/game/idea.hpp"
#include "engine/notation/dates.hpp"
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
  // What `export` prints, without the dates that it adds.
  std::string exported(const std::string& what) const { return undated(run({"export", what}).out); }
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
  CHECK(played.out == exported("--all"));
  CHECK(play({"--seed", "8", "--rule", "overtrump"}).out == exported("2"));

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

TEST_CASE_FIXTURE(StoredCommands, "play notices that its database has gone, and keeps the match") {
  std::string harm;
  SUBCASE("deleted") { harm = "rm '" + file + "'"; }
  SUBCASE("moved") { harm = "mv '" + file + "' '" + file + ".old'"; }
  const std::string bot =
      put("bot", "read -r view; " + harm + "\n{ printf '%s\\n' \"$view\"; cat; } | '" +
                     tric_binary().string() + "' bot novice\n");
  const Run played = run({"play", "--south", "novice", "--west", "cmd:sh " + bot, "--east",
                          "novice", "--rounds", "3"});
  CHECK(played.status == 0);
  CHECK(mentions(played.err, "deleted, moved or replaced"));
  CHECK(read_record(played.out).history.end().phase() == Phase::over);
  CHECK(played.out == exported("--all"));
}

TEST_CASE_FIXTURE(StoredCommands,
                  "no command reads or writes the database as a file, by any name") {
  play();
  const std::string before = file_contents(file);
  const std::string soft = (folder / "soft.358").string();
  const std::string hard = (folder / "hard.358").string();
  std::filesystem::create_symlink("a.db", soft);
  std::filesystem::create_hard_link(file, hard);
  for (const std::string& name :
       {file, soft, hard, file + "-wal", file + "-shm", file + "-journal"}) {
    CAPTURE(name);
    for (const Run& refused :
         {run({"import", name}), run({"show", name}), run({"export", "1", "-o", name})}) {
      CHECK(refused.status == 1);
      CHECK(mentions(refused.err, "is a database in use"));
    }
  }
  const std::string log = (folder / "log").string();
  const std::vector<std::string> redirections{"import - <'" + hard + "' 2>'" + log + "'",
                                              "export 1 >>'" + hard + "' 2>'" + log + "'",
                                              "export 99 2>>'" + hard + "'"};
  for (const std::string& rest : redirections) {
    CAPTURE(rest);
    const std::string line = std::string("'")
                                 .append(tric_binary())
                                 .append("' --lang en --db '")
                                 .append(file)
                                 .append("' ")
                                 .append(rest);
    CHECK(std::system(line.c_str()) != 0);
    CHECK(mentions(file_contents(log), "is a database in use"));
  }
  CHECK((file_contents(file) == before));

  const Database others(folder / "other.db");
  CHECK(run({"export", "1", "-o", others.file().string()}).status == 1);
}

TEST_CASE_FIXTURE(StoredCommands,
                  "a match keeps its date, and is found by the one that list shows") {
  Record timed = record_won_by({Seat::south});
  timed.date = parse_date("2025-12-31T19:30:00Z");
  Record plain_day = played_record(100);
  plain_day.date = parse_date("2024-03-01");
  const std::string records = write_record(timed) + write_record(plain_day);
  run({"import", "-"}, records);
  CHECK(run({"export", "--all"}).out == records);
  CHECK(json({"list"}).at(0).at("created") == "2024-03-01T00:00:00Z");
  timed.date = plain_day.date;
  CHECK(json({"import", "-"}, write_record(timed)).at(0).at("duplicate") == true);

  const auto found = [&](const std::string& zone, const std::string& date) {
    return mentions(run_tric({"list", "--db", file, "--search", date}, "", {"TZ=" + zone}).out,
                    date);
  };
  CHECK(found("XXX-14", "2026-01-01 09:30"));
  CHECK_FALSE(found("XXX-14", "2025-12-31"));
  CHECK(found("XXX+12", "2025-12-31"));
  CHECK(found("XXX+12", "2024-03-01"));
}

TEST_CASE_FIXTURE(StoredCommands, "export stops at a step, and import takes an encoding") {
  const Record record = played_record(1);
  run({"import", "-"}, write_record(record));
  CHECK(undated(read_record(run({"export", "1", "--at", "7"}).out)) == first_steps(record, 7));
  CHECK(mentions(run({"export", "1", "--at", "999"}).err, "there is no step 999"));
  CHECK(run({"export", "--all", "--at", "7"}).status == 2);

  const std::string polish = "player south human \xa3ucja\n";
  CHECK(run({"import", "-", "--encoding", "windows-1250"}, polish).err.empty());
  CHECK(json({"list"}).at(0).at("players").at("south").at("name") == "Łucja");
  CHECK(run({"import", "-"}, polish).status == 1);
}

TEST_CASE_FIXTURE(StoredCommands, "stats keeps the games apart, and tells what each idea cost") {
  play({"--seed", "1"});
  play({"--seed", "1", "--game", "polish"});
  play({"--seed", "1", "--game", "polish", "--quotas", "9,5,2"});
  CHECK(json({"stats"}).at("players").size() == 9);
  const nlohmann::json polish = json({"stats", "--game", "polish"}).at("players");
  REQUIRE(polish.size() == 3);
  CHECK(polish[0].at("rules") == nlohmann::json{"free-trumping"});
  CHECK(polish[0].at("quotas") == nlohmann::json{8, 5, 3});
  CHECK(json({"stats", "--game", "sergeant-major"}).at("players").empty());

  Database db(file);
  const Move call = std::get<Move>(load_match(db, 1).record.history.step(1));
  save_review(
      db, 1,
      {load_match(db, 1).record.history.length(),
       {{2, 1, Seat::south, call, call, 1.5, 0, Verdict::blunder, {}, {}, Idea::call_low}}});
  CHECK(
      json({"stats", "--game", "standard"}).at("players").at(0).at("ideas") ==
      nlohmann::json::parse(R"([{"idea": "call-low", "moves": 1, "loss": 1.5, "losses": [0.5]}])"));
  CHECK(mentions(run({"stats"}).out, Voice{}(title(Idea::call_low))));
}

TEST_CASE_FIXTURE(StoredCommands, "a bot that fails leaves its match stored and printed") {
  const Run played = run({"play", "--south", "novice", "--west", "cmd:false", "--east", "novice"});
  CHECK(played.status == 1);
  CHECK(read_record(played.out).history.length() > 2);
  CHECK(played.out == exported("1"));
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
  CHECK(exported("--all") == file_contents(two) + file_contents(one));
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
  CHECK(read_record(exported("1")) == record);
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
  CHECK(exported("--all") == records);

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
