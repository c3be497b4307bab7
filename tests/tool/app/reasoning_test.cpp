#include <doctest/doctest.h>

#include <algorithm>

#include "engine/ai/analysis.hpp"
#include "engine/ai/novice.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "engine/study/move_test.hpp"
#include "storage/audits.hpp"
#include "storage/backup.hpp"
#include "storage/match_store.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tool/ui/tree.hpp"

namespace tric::test {
namespace {

// It deals the unseen cards evenly, and forgets that the first card played has gone.
struct TalkativeBot final : Player {
  Decision decide(const PlayerView& view, const Thinking& thinking) override {
    Decision decision = Novice().decide(view, thinking);
    decision.why = verbatim("It felt right.");
    decision.player = "cmd:./talk";
    decision.log = "weighing 100% of it\nmove     mean   n\nplay AS  +0.25  40\n";
    decision.line = {decision.move, Move::play(Card(Suit::clubs, 0))};
    decision.columns = {{"visits"}, {"mood ##{0}"}, {"a name that is far too long for a table"}};
    decision.candidates.clear();
    for (const Move& move : view.legal.list()) {
      decision.candidates.push_back(
          {move, 1 - 0.2 * static_cast<double>(decision.candidates.size())});
      decision.columns[0].cells.emplace_back(move, 12345.0);
      decision.columns[1].cells.emplace_back(move, "%s");
      decision.columns[2].cells.emplace_back(move, 1e-7);
    }
    CardSet unseen = CardSet::pack() - view.hand - view.out;
    for (std::size_t at = 1; at < view.plays.size(); ++at) unseen.remove(view.plays[at]);
    for (const Card card : unseen) {
      Guess& guess = decision.beliefs.emplace_back(Guess{card});
      guess.held[left_of(view.seat)] = guess.held[right_of(view.seat)] = 0.5;
    }
    return decision;
  }
};

struct BotsTable {
  void play_to(int step) {
    Record record{.seed = 1, .history = History(Setup{.rounds = 3})};
    for (const Seat seat : all_seats) record.players[seat].kind = "novice";
    record.history.append(seeded_deal(1, 1));
    Session& session = window.workspace().session;
    window.workspace().show(record, 1);
    window.settle();
    session.play.resume();
    while (session.place.length() <= step) {
      window.frame({}, 2);
      window.workspace().database.settle();
    }
    session.play.pause_for_dialog();
    session.place.seek(step);
    window.settle();
  }

  TempDir folder;
  Headless window{folder / "m.db",
                  [](const PlayerSpec&) { return std::make_unique<TalkativeBot>(); }};
};

std::ptrdiff_t times_shown(std::string_view words) {
  return std::ranges::count_if(ui::spoken_tree().nodes, [words](const auto& node) {
    return node.label.find(words) != std::string::npos;
  });
}

}  // namespace

TEST_CASE_FIXTURE(BotsTable, "a bot's standard error is shown, and Why? gives its own reason") {
  play_to(1);
  CHECK(times_shown("weighing 100% of it") == 1);
  window.use("reasoning/why");
  // The coach has taken the panel's place.
  CHECK_FALSE(window.has("reasoning/why"));
  CHECK(times_shown("It felt right.") == 1);
  CHECK(window.has("why/open"));
}

TEST_CASE_FIXTURE(BotsTable, "layout: a bot's thinking, with a second opinion beside it") {
  play_to(30);
  const Gate& gate = window.workspace().session.gate;
  const Decision made = *gate.stored_decision();
  const auto shows_it_all = [&] {
    const std::string spoken = window.spoken();
    for (const char* words : {"expert: ", "open cards: ", "visits 12345", "mood ##{0} %s", "1e-07",
                              "Its line: ", "Error against the truth", "It is out of play."}) {
      CHECK_MESSAGE(spoken.find(words) != std::string::npos, words);
    }
    CHECK(Headless::has("beliefs"));
  };
  shows_it_all();
  // The expert's choice is in sight, however low the bot ranks it.
  const Move best = analyse(*gate.own_view(), {.include = {made.move}}).move;
  CHECK(Headless::find("candidate/" + to_string(best)));
  look_in_every_shape(window, "bot");
  window.use("debug/page/1");
  window.use("debug/ask");
  CHECK(times_shown("second: ") == 1);
  shows_it_all();
  look_in_every_shape(window, "bot-second");
  window.use("beliefs/whose/1");
  CHECK(times_shown("It is out of play.") == 0);

  // One seat's eyes get its bot's beliefs and no truth; another's get nothing of it.
  window.use("beliefs/whose/0");
  window.workspace().session.gate.see_as(Viewer::of(gate.table().turn));
  window.settle();
  CHECK(times_shown("It is out of play.") == 1);
  CHECK(times_shown("Error against the truth") + times_shown("open cards") == 0);
  window.workspace().session.gate.see_as(Viewer::of(left_of(*gate.table().turn)));
  window.settle();
  CHECK(times_shown("It is out of play.") + times_shown("weighing") + times_shown("visits") == 0);

  Database db(folder / "m.db");
  Database other = Database::in_memory();
  load_backup(other, folder / "m.db");
  for (Database* from : {&db, &other}) {
    const Decision stored = load_decisions(*from, 1).at({main_line, 30});
    CHECK((stored.beliefs == made.beliefs && stored.columns == made.columns &&
           stored.line == made.line && stored.log == made.log));
  }
}

TEST_CASE_FIXTURE(BotsTable, "an audit's group is walked, and its true errors become a suite") {
  Database db(folder / "m.db");
  const MatchId id =
      create_match(db, read_record("position\ncontract notrump\ntaken south 6 west 4 east 3\n"
                                   "hand south AS KS 2H\nhand west AH KH QH\nhand east JH TH 9H\n"
                                   "play 2H AH 9H KH TH KS QH JH AS\n"))
          .id;
  const Move thrown = parse_move("play 2H");
  save_audit(db, {.head = {.player = "novice"}});
  save_audit(db, {.findings = {{id, 2, parse_move("play AH"), parse_move("play QH"), 1, true},
                               {id, 1, thrown, parse_move("play AS"), 2, true}}});
  window.workspace().database.look_again();
  window.workspace().show(id, 5);
  window.settle();
  for (const char* step : {"more", "more/debug", "more/audit", "audits/walk"}) window.use(step);
  CHECK(window.workspace().session.place.step() == 2);
  window.use("audit/on");
  CHECK(window.workspace().session.place.step() == 1);
  for (const char* step : {"audit/groups", "audits/suite"}) window.use(step);
  ui::act({ui::Act::Kind::set, "file/name", (folder / "s.358").string()});
  window.settle();
  window.use("file/accept");
  const std::vector<TestedRecord> suite = read_move_tests(file_contents(folder / "s.358"), "s");
  REQUIRE(suite.size() == 1);
  CHECK(suite[0].tests.at(0).task.avoid == std::vector{thrown});

  // An audit is not offered for comparison with itself.
  for (const char* step : {"audit/groups", "audits/earlier"}) window.use(step);
  CHECK(!Headless::has("audits/earlier/2"));
  window.use("audits/earlier/1");
  CHECK(window.spoken().find("Compared with audit 1") != std::string::npos);
}

}  // namespace tric::test
