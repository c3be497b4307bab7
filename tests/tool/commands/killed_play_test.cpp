#include <doctest/doctest.h>
#include <fcntl.h>

#include <cstdlib>
#include <sstream>

#include "storage/match_list.hpp"
#include "storage/statistics.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

// With its standard error in `log`.
pid_t start_tric(const std::filesystem::path& log, std::vector<std::string> args) {
  put_file(log, "");
  args.insert(args.begin(), tric_binary().string());
  std::vector<char*> pointers;
  pointers.reserve(args.size() + 1);
  for (std::string& arg : args) pointers.push_back(arg.data());
  pointers.push_back(nullptr);
  return start_process([&] {
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    dup2(open(log.c_str(), O_WRONLY), STDERR_FILENO);
    return execv(pointers[0], pointers.data());
  });
}

pid_t start_play(const std::filesystem::path& file, const std::filesystem::path& log, int seed,
                 int matches) {
  return start_tric(log, {"play", "--db", file.string(), "--south", "novice", "--west", "random",
                          "--east", "novice", "--rounds", "3", "--trace", "--lang", "en", "--seed",
                          std::to_string(seed), "--matches", std::to_string(matches)});
}

// Counted from an event, so that a slow machine is not always killed while it starts.
void wait_until(const std::function<bool()>& happened) {
  for (int tries = 0; tries < 300'000 && !happened(); ++tries) usleep(100);
}

// Gives the number of steps that were shown.
int check_shown_steps(Database& db, std::string trace) {
  trace.resize(trace.rfind('\n') + 1);
  std::istringstream lines(trace);
  LoadedMatch loaded;
  int shown = 0;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("stored as")) continue;
    CAPTURE(line);
    std::istringstream words(line);
    MatchId id = 0;
    int step = 0;
    std::string made;
    REQUIRE(static_cast<bool>(std::getline(words >> id >> step >> std::ws, made)));
    if (loaded.id != id) loaded = load_match(db, id);
    REQUIRE(step <= loaded.record.history.length());
    const auto* move = std::get_if<Move>(&loaded.record.history.step(step - 1));
    REQUIRE(made == (move != nullptr ? to_string(*move) : "deal"));
    ++shown;
  }
  return shown;
}

void check_every_match(Database& db) {
  std::optional<MatchId> unfinished;
  int finished = 0;
  visit_matches(db, [&](MatchId id, const Record& record) {
    const Match& end = record.history.end();
    const int deals = end.steps() == 0 ? 0 : end.round_number();
    CHECK(std::ssize(load_decisions(db, id)) == end.steps() - deals);
    if (end.phase() == Phase::over) {
      ++finished;
    } else if (!unfinished) {
      unfinished = id;
    }
    return true;
  });
  CHECK(match_to_resume(db) == unfinished);
  for (const PlayerStatistics& player : player_statistics(db)) CHECK(player.matches == finished);
}

}  // namespace

// TRIC_KILLS sets how many times.
TEST_CASE("play loses nothing when it is killed at a random moment") {
  const char* wanted = std::getenv("TRIC_KILLS");
  const int kills = wanted != nullptr ? std::stoi(wanted) : 12;
  Rng rng(358);
  std::optional<TempDir> folder;
  int shown = 0;
  for (int done = 0; done < kills; ++done) {
    CAPTURE(done);
    // Every fourth kill comes while a new database is being made.
    const bool first = done % 4 == 0;
    if (first) folder.emplace();
    const std::filesystem::path file = *folder / "a.db";
    const std::filesystem::path log = *folder / "trace";
    const pid_t player = start_play(file, log, done * 1000, 100'000);
    wait_until([&] { return first ? exists(file) : file_size(log) > 0; });
    usleep(static_cast<useconds_t>(rng.below(first ? 20'000 : 120'000)));
    kill(player, SIGKILL);
    REQUIRE(wait_for_process(player) == -SIGKILL);

    Database db(file);
    REQUIRE(ask_sql(file, "PRAGMA integrity_check") == "ok");
    REQUIRE(ask_sql(file, "SELECT count(*) FROM pragma_foreign_key_check") == "0");
    shown += check_shown_steps(db, file_contents(log));
    check_every_match(db);
  }
  CHECK(shown >= kills / 2);
  if (wanted != nullptr) MESSAGE(kills, " kills, ", shown, " steps shown and found");
}

TEST_CASE("play that is stopped between two matches stores no empty one") {
  const TempDir folder;
  const std::filesystem::path file = folder / "a.db";
  const std::filesystem::path log = folder / "trace";
  for (int done = 0; done < 8; ++done) {
    const pid_t player = start_play(file, log, done * 1000, 100'000);
    wait_until([&] { return file_size(log) > 0; });
    usleep(static_cast<useconds_t>(done * 700));
    kill(player, SIGTERM);
    REQUIRE(wait_for_process(player) == 1);
  }
  Database db(file);
  visit_matches(db, [](MatchId, const Record& record) {
    CHECK(record.history.length() > 0);
    return true;
  });
}

TEST_CASE("several commands use one new database at once") {
  const TempDir folder;
  const std::filesystem::path file = folder / "a.db";
  std::vector<pid_t> children;
  for (int number = 0; number < 4; ++number) {
    const std::string name = std::to_string(number);
    children.push_back(start_play(file, folder / name, number * 10, 2));
    children.push_back(start_tric(folder / ("list" + name), {"list", "--db", file.string()}));
    children.push_back(
        start_tric(folder / ("export" + name), {"export", "--all", "--db", file.string()}));
  }
  for (const pid_t child : children) CHECK(wait_for_process(child) == 0);
  Database db(file);
  CHECK(count_matches(db, {.show = MatchQuery::Show::finished}) == 8);
  check_every_match(db);
}

TEST_CASE("a match that is deleted while play goes on stays deleted, and whole") {
  const TempDir folder;
  const std::filesystem::path log = folder / "trace";
  Database db(folder / "a.db");
  const pid_t player = start_tric(log, {"play", "--db", db.file().string(), "--rounds", "18",
                                        "--south", "expert:ms=200", "--trace"});
  wait_until([&] { return file_size(log) > 0; });
  delete_match(db, 1);
  const int steps = load_whole(db, 1).record.history.length();
  wait_until([&] { return load_whole(db, 1).record.history.length() > steps; });
  kill(player, SIGTERM);
  CHECK(wait_for_process(player) == 1);
  CHECK(count_matches(db) == 0);
  restore_match(db, 1);
  CHECK(load_match(db, 1).record.history.length() > steps);
  check_every_match(db);
}

}  // namespace tric::test
