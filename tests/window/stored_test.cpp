// The Matches and Rankings tabs, and the window's database under what a user may do to it.

#include <doctest/doctest.h>

#include "engine/game/idea.hpp"
#include "engine/rules/games.hpp"
#include "storage/match_list.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/window/driver.hpp"

namespace tric::test {
namespace {

void wait_for_none(const Window& window, const std::string& id) {
  window.wait_until("the end of " + id,
                    [&](const Window::Frame& shown) { return !shown.targets.contains(id); });
}

void wait_for_match_of(const Window& window, const Record& record) {
  window.wait_until("the match on the table", [&](const Window::Frame& shown) {
    return shown.steps == record.history.length();
  });
}

// Three humans, so that the match moves only when it is clicked. The caller is about to lead.
struct HumansAtPlay {
  HumansAtPlay() {
    record.players = {{{{"human", "Ann"}, {"human", "Bob"}, {"human", "Cai"}}}};
    {
      Database db(file);
      store_with_open_hands(db, record);
    }
    window.emplace(file, std::vector<std::string>{"--match", "1"});
  }

  // Plays the next card of `whole`.
  void play_card() {
    const Step step = whole.step(record.history.length());
    record.history.append(step);
    window->click("card/" + to_string(std::get<Move>(step).card()));
  }
  void wait_until_stored() {
    window->wait_until("the stored moves", [this](const Window::Frame&) {
      Database db(file, Database::Access::read);
      return count_matches(db) > 0 && load_match(db, 1).record.history == record.history;
    });
  }

  TempDir folder;
  std::filesystem::path file = folder / "m.db";
  History whole = played_record(1).history;
  Record record{.seed = 1, .aids = {Aid::open_hands}, .history = whole.prefix(3)};
  std::optional<Window> window;
};

}  // namespace

TEST_CASE("a match is found, renamed, deleted, restored and opened by clicks") {
  const TempDir folder;
  Database db(folder / "m.db");
  Record wanted = first_steps(played_record(1), 33);
  wanted.players[Seat::west].name = "Ștefan";
  import_match(db, wanted);
  import_match(db, played_record(2));

  Window window(folder / "m.db");
  window.click("tab/3");
  window.wait_for("matches/row/2");
  window.click("matches/search");
  Window::type("stefan");
  wait_for_none(window, "matches/row/2");
  window.click("matches/rename");
  window.wait_for("matches/title");
  Window::type("Friday");
  window.click("matches/title/accept");
  window.click("matches/delete");
  wait_for_none(window, "matches/row/1");
  CHECK(list_matches(db, {.show = MatchQuery::Show::deleted}).at(0).title == "Friday");

  window.click("matches/show/3");
  window.click("matches/restore");
  wait_for_none(window, "matches/row/1");
  window.click("matches/show/0");
  window.click("matches/open");
  wait_for_match_of(window, wanted);
  CHECK(count_matches(db) == 2);
}

TEST_CASE("the Rankings show one game at a time, and lead to its matches and to practice") {
  const TempDir folder;
  Database db(folder / "m.db");
  const Record standard = record_won_by({Seat::south});
  const Move call = std::get<Move>(standard.history.step(1));
  save_review(
      db, import_match(db, standard).id,
      {standard.history.length(),
       {{2, 1, Seat::south, call, call, 1.5, 0, Verdict::blunder, {}, {}, Idea::call_low}}});
  const Record other{.players = {{{{"human", "Ann"}, {"human", "Bob"}, {"human", "Cai"}}}},
                     .history = random_history(1, 6, rules_of(Game::polish))};
  import_match(db, other);

  Window window(folder / "m.db");
  window.click("tab/5");
  CHECK_FALSE(window.wait_for("rankings/practise").targets.contains("rankings/entries/1"));
  window.click("rankings/players/1");
  wait_for_none(window, "rankings/ideas/0");
  window.click("rankings/players/0");
  window.click("rankings/practise");
  wait_for_none(window, "rankings/players/0");

  window.click("tab/5");
  window.click("rankings/game");
  window.click("rankings/game/1");
  window.wait_for("rankings/players/0");
  wait_for_none(window, "rankings/practise");
  window.click("rankings/entries/0");
  wait_for_match_of(window, other);
}

TEST_CASE_FIXTURE(HumansAtPlay, "the window refuses to open its own database as a record") {
  window->click("resume");
  play_card();
  wait_until_stored();
  std::filesystem::create_hard_link(file, folder / "link.358");
  for (const char* name : {"m.db-wal", "m.db-journal", "link.358"}) {
    Window::press({"ctrl+o"});
    window->wait_for("file/name");
    Window::type((folder / name).string());
    window->click("file/accept");
    window->click("file/cancel");
    play_card();
    wait_until_stored();
  }
  CHECK(window->quit() == 0);
  CHECK(ask_sql(file, "PRAGMA integrity_check") == "ok");
  CHECK(ask_sql(file, "SELECT steps FROM matches") == "7");
}

TEST_CASE_FIXTURE(HumansAtPlay,
                  "the window goes on drawing while the database is locked, and says so") {
  window->click("resume");
  SQLite::Database other(file, SQLite::OPEN_READWRITE, 10'000);
  other.exec("BEGIN IMMEDIATE");
  play_card();
  window->wait_for("notice/waiting/close");
  window->click("tab/3");
  window->wait_for("matches/search");
  other.exec("COMMIT");
  wait_for_none(*window, "notice/waiting/close");
  wait_until_stored();
  CHECK(window->quit() == 0);
}

TEST_CASE_FIXTURE(HumansAtPlay,
                  "the window notices that its database has gone, and keeps the match") {
  window->click("resume");
  play_card();
  wait_until_stored();
  SUBCASE("deleted") { std::filesystem::remove(file); }
  SUBCASE("moved") { std::filesystem::rename(file, folder / "old.db"); }
  window->click("notice/replaced/close");
  wait_until_stored();
  play_card();
  wait_until_stored();
  CHECK(window->quit() == 0);
  CHECK(ask_sql(file, "SELECT count(*) FROM matches") == "1");
}

}  // namespace tric::test
