// All that a room's guest sees.
#include <doctest/doctest.h>

#include "storage/match_keeping.hpp"
#include "storage/transfer.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tests/tool/hosting/handset.hpp"
#include "tool/session/exercise.hpp"

namespace tric::test {
namespace {

struct GuestWindow {
  explicit GuestWindow(const RoomOptions& options) : party(options) {
    window.workspace().ask(JoinRoom{handset});
    window.workspace().go_to(Tab::guest);
    window.settle();
  }

  void pass(int frames = 4) {
    for (int frame = 0; frame < frames; ++frame) {
      party.wait(0.5);
      window.frame({}, 1.5);
    }
    window.settle();
  }
  void use(const std::string& id) {
    window.use(id);
    pass();
  }
  void join(const std::string& code) {
    for (const auto& [id, text] : {std::pair("door/code", code), {"door/name", "Gwenllïan"}}) {
      ui::act({ui::Act::Kind::set, id, text});
      window.settle();
    }
    use("door/join");
  }
  // Its first legal move, if it is to move.
  void move_on() {
    const TableInfo table = party.room->tables().front();
    if (table.turn != Seat::south) return pass(1);
    std::vector<std::string> ids;
    for (const ui::Node& node : ui::last_tree().nodes) {
      const bool moves = node.id.starts_with("card/") || node.id.starts_with("contract/");
      if (moves && !node.disabled) ids.push_back(node.id);
    }
    if (ids.empty()) return pass(1);
    ids.resize(table.phase == Phase::discard ? kitty_size : 1);
    if (table.phase == Phase::discard) ids.emplace_back("discard");
    for (const std::string& id : ids) window.use(id, false);
    pass(1);
  }
  void play_until(const std::string& id) {
    for (int tries = 0; !Headless::has(id); ++tries) {
      REQUIRE(tries < 300);
      Headless::has("sheet") ? use("sheet") : move_on();
    }
  }
  bool says(std::string_view words) { return window.spoken().find(words) != std::string::npos; }

  TempDir folder;
  Party party;
  std::shared_ptr<Handset> handset = std::make_shared<Handset>(party);
  Headless window{folder / "guest.db"};
};

}  // namespace

TEST_CASE("layout: a guest's way into a room") {
  GuestWindow guest({.humans = 3});
  look_in_every_shape(guest.window, "guest-door");
  guest.join("WRONG");
  CHECK(guest.says("not the code"));
  look_in_every_shape(guest.window, "guest-refused");
  guest.handset->reachable = false;
  guest.join(guest.party.room->code());
  look_in_every_shape(guest.window, "guest-unanswered");
  guest.handset->reachable = true;
  guest.party.join("Maximilian Alexander ap Llywelyn-Kowalski");
  guest.party.join("Ola");
  guest.pass(6);
  CHECK(guest.says("Welcome, Gwenllïan"));
  look_in_every_shape(guest.window, "guest-waiting");
  guest.use("guest/more");
  guest.use("guest/more/leave");
  look_in_every_shape(guest.window, "guest-leaving");
  guest.use("leave/accept");
  CHECK(Headless::has("door/name"));
}

TEST_CASE("layout: a guest's table, with the coach and all that the host can do") {
  GuestWindow guest({.humans = 1, .coach = true});
  Room& room = *guest.party.room;
  guest.join(room.code());
  look_in_every_shape(guest.window, "guest-call");
  guest.use("hint");
  guest.use("coach/answer");
  guest.party.database.write(
      [id = *room.tables().front().match](Database& db) {
        Record record = load_match(db, id).record;
        record.aids.add(Aid::open_hands);
        update_match(db, id, record);
      },
      [] {});
  guest.pass();
  CHECK(guest.says("Someone can see your cards."));
  look_in_every_shape(guest.window, "guest-hint");
  room.set_coach(room.guests().front().id, false);
  guest.pass();
  for (int move = 0; move < 12; ++move) guest.move_on();
  look_in_every_shape(guest.window, "guest-play");
  room.pause(true);
  guest.pass();
  guest.handset->reachable = false;
  guest.handset->die();
  guest.pass(8);
  CHECK(guest.says("out of reach"));
  look_in_every_shape(guest.window, "guest-paused");
}

TEST_CASE("layout: a guest's scores, and the rounds that it keeps") {
  GuestWindow guest({.humans = 1});
  guest.join(guest.party.room->code());
  guest.play_until("sheet");
  look_in_every_shape(guest.window, "guest-score");
  guest.use("guest/more");
  guest.use("guest/more/keep");
  guest.window.resize(window_sizes.front());
  guest.use("notice/kept/0");
  CHECK(std::ranges::find(ui::last_tree().nodes, "table", &ui::Node::id)->rect.y > 0);
  const Session& session = guest.window.workspace().session;
  CHECK(session.place.length() == 51);
  CHECK(session.gate.viewer().sees_all());

  guest.use("tab/6");
  guest.play_until("guest/again");
  look_in_every_shape(guest.window, "guest-over");
  guest.use("guest/more");
  guest.use("guest/more/keep");
  Database db(guest.folder / "guest.db");
  REQUIRE(match_ids(db).size() == 1);
  CHECK(load_match(db, match_ids(db).front()).record.history == guest.party.stored().history);
}

TEST_CASE("layout: a guest's vote, the class's votes and the answer") {
  GuestWindow guest({.humans = 1, .starts_itself = false});
  Room& room = *guest.party.room;
  guest.join(room.code());
  const Puzzle& puzzle =
      std::ranges::find_if(built_in_exercises(), [](const Exercise& each) {
        return each.puzzle.view().plays.size() > 3 && each.puzzle.view().legal.cards.size() > 7;
      })->puzzle;
  room.ask_class(puzzle.view());
  const std::vector<Move> moves = puzzle.view().legal.list();
  for (std::size_t pupil = 0; pupil < 12; ++pupil) {
    guest.party.say(guest.party.join("Pupil"),
                    {{"question", room.question()->id}, {"vote", to_string(moves[pupil % 7])}});
  }
  guest.pass();
  for (const Move& move : {moves[1], moves[0]}) guest.use("card/" + to_string(move.card()));
  CHECK(room.question()->votes.at(room.guests().front().id) == moves[0]);
  CHECK(!guest.says(" votes"));
  look_in_every_shape(guest.window, "guest-vote");
  room.show_answer({puzzle.task.best.front(), explain_hint(puzzle.view())->plain_why()});
  guest.pass();
  CHECK(guest.says("3 votes"));
  look_in_every_shape(guest.window, "guest-answer");
  room.end_question();
  guest.pass();
  CHECK(guest.says("Welcome"));
}

}  // namespace tric::test
