// The Matches and the Rankings, the lesson maker, and their dialogs.
#include <doctest/doctest.h>

#include "engine/rules/games.hpp"
#include "storage/own_games.hpp"
#include "storage/statistics.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/support/move_targets.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tool/session/kept_audit.hpp"

namespace tric::test {
namespace {

struct Visit {
  TempDir folder;
  ScopedVariable data{"XDG_DATA_HOME", (folder / "data").c_str()};
  Database db{folder / "m.db"};
  Headless window{folder / "m.db"};

  Visit() { window.settle(); }
  void show(const std::string& name, std::initializer_list<const char*> ids) {
    for (const char* id : ids) window.use(id);
    look_in_every_shape(window, name);
  }
  void store_many() {
    const std::array<std::string, 5> names{"Siân", "Łucja", "Huw",
                                           "Gwenllïan Angharad Wynne-Pritchard", "Bo"};
    for (std::size_t index = 0; index < 56; ++index) {
      Record record = played_record(index);
      record.players[Seat::south].name = names.at(index % names.size());
      if (index % 4 == 3) record.title = "Friday at the club, with Nain keeping the score for us";
      import_match(db, index % 7 == 5 ? first_steps(record, 70) : record);
    }
    import_match(db, {.players = {{{{"human", "Ann"}, {"human", "Bob"}, {"human", "Cai"}}}},
                      .history = random_history(1, 6, rules_of(Game::polish))});
    store_reviewed(100);
  }
  void store_reviewed(std::uint64_t seed) {
    const Record won = record_won_by({Seat::south}, seed);
    const Move call = std::get<Move>(won.history.step(1));
    save_review(
        db, import_match(db, won).id,
        {won.history.length(),
         {{2, 1, Seat::south, call, call, 1.5, 0, Verdict::blunder, {}, {}, Idea::call_low}}});
  }
  static ui::Node node(const std::string& id) {
    const auto found = std::ranges::find(ui::last_tree().nodes, id, &ui::Node::id);
    REQUIRE_MESSAGE(found != ui::last_tree().nodes.end(), id);
    return *found;
  }
  static bool reads(const Text& words) {
    return std::ranges::any_of(ui::last_tree().nodes, [&](const ui::Node& node) {
      return node.label == ui::say(words) && node.in_sight();
    });
  }
};

}  // namespace

TEST_CASE_FIXTURE(Visit, "layout: the Matches and the Rankings, with nothing stored") {
  show("matches-none", {"tab/3"});
  show("rankings-none", {"tab/5"});
}

TEST_CASE_FIXTURE(Visit, "layout: the Matches, and their dialogs") {
  store_many();
  show("matches", {"tab/3"});
  show("matches-unfinished", {"matches/row/55"});
  show("matches-older", {"matches/older"});
  CHECK(node("matches/row/8").selected);
  show("matches-rename", {"matches/rename"});
  show("matches-deleted", {"matches/title/cancel", "matches/delete", "matches/show/3"});
  show("matches-purge", {"matches/purge"});
}

TEST_CASE_FIXTURE(Visit, "layout: the Rankings have their scores in sight, and follow the keys") {
  store_many();
  show("rankings", {"tab/5"});
  const Ranking best = rankings(db, 1, RuleSet()).at(0);
  for (const WindowShape& shape : every_shape()) {
    take_shape(window, shape);
    CHECK(reads(verbatim(best.score)));
  }
  take_shape(window, {window_sizes.back()});
  window.press({Key::down});
  CHECK(node("rankings/players/1").selected);
  window.use("rankings/players/1");
  window.press({Key::down});
  CHECK((node("rankings/players/2").selected && node("rankings/players/2").focused));
  for (int player = 0; !Headless::has("rankings/practise"); ++player)
    window.use("rankings/players/" + std::to_string(player));
  show("rankings-losses", {});
  const auto has_history = [] {
    return std::ranges::any_of(ui::last_tree().nodes, [](const ui::Node& one) {
      return one.role == ui::NodeRole::picture && one.label.starts_with("From ");
    });
  };
  take_shape(window, {window_sizes.back()});
  CHECK_FALSE(has_history());
  store_reviewed(200);
  window.workspace().database.write([](Database&) {}, [] {});
  show("rankings-level", {});
  take_shape(window, {window_sizes.back()});
  CHECK(has_history());

  ui::act({ui::Act::Kind::focus, "rankings/entries/0"});
  window.settle();
  window.press({Key::down});
  window.press({Key::enter});
  CHECK(window.workspace().session.place.match_id() == rankings(db, 2, RuleSet()).at(1).match);
}

TEST_CASE_FIXTURE(Visit, "layout: the Games window and the rules") {
  save_own_game(db, {"Nain's way, as we play it at Christmas", {HouseRule::overtrump}, 6});
  show("games", {"new-match"});
  show("games-own", {"games/own/1", "games/table/1"});
  show("games-refused", {"games/game/nine-five-two", "games/no-exchange", "games/real"});
  show("games-rules", {"games/no-exchange", "games/read"});
  show("games-glossary", {"rules/part/1"});
  const float last_line = ui::last_tree().nodes.back().rect.y;
  window.press({Key::page_down});
  CHECK(ui::last_tree().nodes.back().rect.y < last_line - 300);
}

TEST_CASE_FIXTURE(Visit, "layout: a link, and each kind of sheet") {
  window.workspace().show(played_record(1), 20);
  window.settle();
  show("share-link", {"file-menu", "file-menu/link"});
  show("share-match", {"link/cancel", "file-menu", "file-menu/print"});
  show("share-puzzles", {"print/kind", "print/kind/1"});
  show("share-score", {"print/kind", "print/kind/3"});
  show("share-strategy", {"print/kind", "print/kind/4"});
}

TEST_CASE_FIXTURE(Visit, "layout: an audit, each kind of breakpoint, and a test to keep") {
  const Record record = played_record(1);
  const MatchId id = import_match(db, record).id;
  const Move move = std::get<Move>(record.history.step(20));
  const std::vector<Trait> traits{{Trait::Kind::trumps},
                                  {Trait::Kind::why, 0, "Return a card that I can spare."}};
  for (const double cost : {90.0, 12.0}) {
    const AuditFigures figures{.rounds = 216,
                               .cells = {{traits, 117, cost, cost}},
                               .beliefs = {2800, 310, {100, 52, 47, 43}}};
    save_audit(db, {{.player = "cmd:python3 samples/monte_carlo.py"},
                    figures_to_json(figures),
                    {{id, 20, move, Move::stop(), 1.5, true, true, traits_to_json(traits)},
                     {id, 21, move, move, 1, true, true, ""},
                     {id, 22, move, move, 0, false, true, R"({"beliefs":"impossible"})"}}});
  }
  window.workspace().database.look_again();
  window.workspace().show(id, 20);
  window.settle();
  REQUIRE(Headless::has("audit/on"));
  show("debugging-audit", {});
  show("debugging-audits", {"audit/groups"});
  show("debugging-group", {"audits/break", "breakpoints/edit"});
  CHECK(Headless::has("breakpoint/0/2/value"));
  for (const char* step : {"breakpoint/close", "breakpoints/clear"}) window.use(step);
  show("debugging-keep", {"more", "more/debug", "more/keep"});
  for (const char* step : {"keep/cancel", "more", "more/debug", "more/breakpoints"})
    window.use(step);
  for (int kind = 1; kind <= 6; ++kind) {
    const std::string menu = "breakpoint/" + std::to_string(kind) + "/kind";
    for (const std::string& step :
         {std::string("breakpoint/add"), menu, menu + '/' + std::to_string(kind)})
      window.use(step);
  }
  show("debugging-breakpoints", {});
  show("debugging-both",
       {"breakpoint/6/remove", "breakpoint/5/remove", "breakpoint/4/remove", "breakpoint/close"});
}

TEST_CASE_FIXTURE(Visit, "layout: the lesson maker") {
  window.workspace().show(played_record(1), 20);
  window.settle();
  const auto moves = window.workspace().session.gate.table().legal.list();
  show("maker-words", {"more", "more/teach", "more/lesson"});
  window.use("maker/kind/1");
  window.use(targets_for(moves.front()).at(0));
  window.use("maker/add-reply");
  window.use(targets_for(moves.back()).at(0));
  show("maker-move", {});
  show("maker-question", {"maker/add", "maker/kind/2", "maker/add-option"});

  // What is to be typed in comes into sight, though the form is under the table.
  take_shape(window, {window_sizes.front()});
  window.use("maker/add");
  const ui::Node words = node("maker/say");
  CHECK((words.focused && words.seen.h > words.rect.h - 2));
}

TEST_CASE_FIXTURE(Visit, "layout: who is learning") {
  const auto add = [this](const std::string& name) {
    window.use("learn/learner");
    ui::act({ui::Act::Kind::set, "learner/name", name});
    window.settle();
    window.use("learner/add");
  };
  Record unnamed = played_record(1);
  unnamed.players[Seat::south].name.clear();
  import_match(db, unnamed);
  window.use("tab/2");
  add("Gwenllïan Angharad");
  show("learner-question", {});
  window.use("learner/mine");
  add("Łucja");
  show("learner-names", {"learn/learner"});
  show("learner-change", {"learner/0/change"});
}

}  // namespace tric::test
