#include <SQLiteCpp/Database.h>
#include <doctest/doctest.h>

#include "engine/notation/packed.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/unicode.hpp"
#include "storage/homework.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/processes.hpp"
#include "tests/tool/hosting/party.hpp"
#include "tool/session/gate.hpp"
#include "tool/session/homework.hpp"

namespace tric::test {
namespace {

Json cause_told(const Phone& phone) { return phone.last("error")["cause"]; }

TEST_CASE("room: a table starts when its humans have come, and a message moves once") {
  Party party;
  const Phone& south = party.join(" Siân ");
  const Phone& west = party.join("siân");
  CHECK(west.view().is_null());
  CHECK(west.standing()["players"]["east"].is_null());
  party.join("<b>{0}\"; --");
  CHECK(party.stored().names() == PerSeat<std::string>{{"Siân", "siân 2", "<b>{0}\"; --"}});
  CHECK(cause_told(party.join("Late")) == "full");
  for (const char* name : {"", "two\nlines", "12345678901234567890123456789012345678901"}) {
    CHECK(cause_told(party.join(name)) == "name");
  }

  const Json call = south.move();
  party.say(west, call);
  CHECK(west.last("error")["error"] == "It is not your turn.");
  party.room->receive(south.caller, call.dump());
  party.room->receive(south.caller, call.dump());
  party.say(south, call);
  CHECK(cause_told(south) == "move");
  CHECK(party.stored().history.length() == 2);
  CHECK(west.last("step")["step"] == 2);
}

TEST_CASE("room: nothing is shown before it is stored") {
  const TempDir folder;
  Party party({.humans = 1}, folder / "room.db");
  const Phone& phone = party.join("Gwen");
  {
    SQLite::Database other((folder / "room.db").string(), SQLite::OPEN_READWRITE, 5000);
    other.exec("BEGIN EXCLUSIVE");
    party.room->receive(phone.caller, phone.move().dump());
    REQUIRE(comes_true([&] {
      party.database.update();
      party.room->update();
      return party.database.waiting();
    }));
    CHECK(phone.last("step")["step"] == 1);
  }
  party.settle();
  CHECK(phone.last("step")["step"] == 2);
}

TEST_CASE("room: wrong tries are slowed, and a right one from the same address is not") {
  Party party;
  const Phone& first = party.join("Gwen");
  const Phone& guesser = party.dial({{"join", "2222222222"}, {"name", "Eve"}});
  const Phone& thief = party.dial({{"join", party.room->code()}, {"key", fresh_key()}});
  std::string typed = party.room->code();
  typed.insert(5, "-");
  CHECK(party.dial({{"join", caseless(typed)}, {"name", "Huw"}}).last("seat")["seat"] == "west");
  CHECK(guesser.heard.empty());
  party.wait(1.1);
  CHECK(cause_told(guesser) == "code");
  CHECK(thief.heard.empty());
  party.wait(0.2);
  CHECK(cause_told(thief) == "key");
  for (int tries = 0; tries < max_wrong_tries; ++tries) party.say(thief, {{"join", ""}});
  party.wait(2);
  CHECK(thief.closed);
  party.say(guesser, {{"step", 1}, {"move", "contract hearts"}});
  CHECK(guesser.last("error")["error"] == "Join the room first.");
  party.wait(seconds_to_join);
  CHECK(guesser.closed);
  CHECK_FALSE(first.closed);
}

TEST_CASE("room: a try that follows a wrong one is answered after it") {
  Party party;
  const Phone& phone = party.dial({{"join", "2222222222"}, {"name", "Gwen"}});
  party.say(phone, {{"join", party.room->code()}, {"name", "Gwen"}});
  CHECK(phone.heard.empty());
  party.wait(1.1);
  CHECK(cause_told(phone) == "code");
  CHECK(phone.last("seat")["seat"] == "south");
}

TEST_CASE("room: a guest returns with their key, also after a restart, but not once removed") {
  Party party({.humans = 2});
  const Phone& first = party.join("Gwen");
  const Phone& other = party.join("Huw");
  party.move_on();
  party.room->lock(true);
  const Phone& second = party.rejoin(first);
  CHECK(cause_told(first) == "replaced");
  CHECK(first.closed);
  const std::string code = party.room->code();
  party.reopen();
  CHECK(party.room->code() == code);
  CHECK(cause_told(party.join("Late")) == "locked");
  const Phone& third = party.rejoin(second);
  CHECK(third.last("step") == second.last("step"));
  CHECK(third.standing()["players"]["west"]["here"] == false);

  party.rejoin(other);
  party.room->remove(party.room->guests()[0].id);
  party.settle();
  CHECK(cause_told(third) == "removed");
  CHECK(party.stored().players[Seat::south].kind == "novice");
  CHECK(party.stored().player_at(Seat::south, 1).name == "Gwen");
  const Phone& again = party.rejoin(third);
  party.wait(2);
  CHECK(cause_told(again) == "key");

  party.room->end();
  party.reopen();
  CHECK(party.room->code() != code);
  CHECK(party.room->guests().empty());
}

TEST_CASE("room: a computer stands in for a guest who is away, until they return") {
  Party party({.humans = 2, .patience = 60});
  const Phone& away = party.join("Gwen");
  const Phone& waiting = party.join("Huw");
  party.room->disconnect(away.caller);
  party.wait(59);
  CHECK(waiting.last("step")["step"] == 1);
  party.wait(2);
  CHECK(waiting.view()["turn"] == "west");
  CHECK(waiting.standing()["players"]["south"]["human"] == false);
  party.rejoin(away);
  CHECK(party.stored().players[Seat::south] == PlayerInfo{"human", "Gwen"});
  CHECK(party.stored().player_at(Seat::south, 1).kind == "novice");
}

TEST_CASE("room: no move is made in a pause, and none from before a take-back") {
  Party party({.humans = 1});
  Phone& phone = party.join("Gwen");
  Json call = phone.move();
  const Json old_epoch = phone.last("step")["epoch"];
  party.room->pause(true);
  party.say(phone, call);
  CHECK(phone.standing()["paused"] == true);
  CHECK(phone.last("step")["step"] == 1);
  party.room->pause(false);
  party.say(phone, call);
  party.room->take_back(1);
  party.say(phone, call);
  REQUIRE(phone.fences == 1);
  party.say(phone, call);
  party.room->fenced(phone.caller);
  call["epoch"] = old_epoch;
  party.say(phone, call);
  CHECK(phone.last("step")["step"] == 1);
  CHECK(party.stored().history.length() == 1);
  CHECK(party.stored().aids.contains(Aid::take_backs));
  party.say(phone, phone.move());
  CHECK(phone.last("step")["step"] == 2);
}

TEST_CASE("room: a guest who moves before it answers the ping is sent the view again") {
  Party party({.humans = 1});
  Phone& phone = party.join("Gwen");
  party.move_on();
  party.room->take_back(1);
  party.settle();
  const Json view = phone.last("step");
  party.move_on();
  CHECK(cause_told(phone) == "move");
  phone.heard.clear();
  party.room->fenced(phone.caller);
  CHECK(phone.last("step") == view);
  party.move_on();
  CHECK(phone.last("step")["step"] == 2);
}

TEST_CASE("room: after a match, a guest joins again on the same connection, and moves at once") {
  Party party({.humans = 1});
  const Phone& phone = party.join("Gwen");
  const Json join{{"join", party.room->code()}, {"name", "Gwen"}};
  party.say(phone, join);
  CHECK(phone.last("error")["error"] == "You have joined already.");
  for (int round = 0; round < 3; ++round) {
    while (party.move_on()) {
    }
    party.wait(5);
  }
  REQUIRE(phone.last("over")["over"] == true);
  party.say(phone, join);
  REQUIRE(phone.last("step")["step"] == 1);
  party.move_on();
  CHECK(phone.last("step")["step"] == 2);
}

TEST_CASE("room: one that a teacher has left goes on without a teacher") {
  Party party({.tables = 2, .humans = 1, .starts_itself = false});
  const Phone& seated = party.join("Gwen");
  const Phone& standing = party.join("Huw");
  party.room->seat(party.room->guests()[1].id, std::nullopt);
  party.room->start(false);
  party.room->pause(true);
  party.settle();
  party.reopen();
  CHECK(party.room->paused());
  party.options.starts_itself = true;
  party.reopen();
  const Phone& back = party.rejoin(seated);
  party.say(back, back.move());
  CHECK(back.last("step")["step"] == 2);
  CHECK(party.rejoin(standing).last("step")["step"] == 1);
}

TEST_CASE("room: a guest keeps only finished rounds, and the next deal waits only a while") {
  Party party({.humans = 1});
  const Phone& phone = party.join("Gwen");
  party.say(phone, {{"record", true}});
  CHECK(phone.last("record").is_null());
  while (party.move_on()) {
  }
  REQUIRE(phone.view()["phase"] == "deal");
  const int steps = phone.last("step")["step"];
  party.wait(5);
  CHECK(phone.view()["round"] == 2);
  party.say(phone, {{"record", true}});
  const Record kept = read_record(phone.last("record")["record"].get<std::string>());
  CHECK(kept.history == party.stored().history.prefix(steps));
  CHECK_FALSE(kept.seed);
}

TEST_CASE("room: a class gets the same deals, and all who have them hear when hands are opened") {
  Party party({.tables = 10, .starts_itself = false});
  for (const char* name : {"A", "B", "C", "D"}) party.join(name);
  party.room->seat_by_chance();
  party.room->start(true);
  party.settle();
  REQUIRE(party.room->tables().size() == 2);
  for (const int table : {1, 2}) CHECK(party.stored(table).players[Seat::east].kind == "novice");
  while (party.move_on()) {
  }
  party.wait(5);
  const History one = party.stored(1).history;
  const History two = party.stored(2).history;
  CHECK(one.end().round_number() == 2);
  CHECK(one.step(0) == two.step(0));
  CHECK(one.end().round().deal() == two.end().round().deal());
  CHECK(one.step(0) != Step(one.end().round().deal()));
  CHECK(party.room->finished_rounds(1)->end().phase() == Phase::deal);

  for (const Phone& phone : party.phones) CHECK(phone.standing()["watched"] == false);
  SUBCASE("in a window") {
    Gate::hand_out(party.database, *party.room->tables()[0].match, [](const Record&) {});
    party.settle();
    party.wait(1);
  }
  SUBCASE("by a change of seats") {
    party.room->seat(party.room->tables()[0].players[Seat::south]->guest, Chair{2, Seat::east});
  }
  party.settle();
  for (const Phone& phone : party.phones) CHECK(phone.standing()["watched"] == true);
}

TEST_CASE("room: a table that is stopped leaves the hands of its deals open to the host") {
  Party party({.tables = 2, .humans = 1, .starts_itself = false});
  const Phone& stopped = party.join("A");
  const Phone& playing = party.join("B");
  party.room->start(true);
  party.settle();
  party.room->stop_table(1);
  party.settle();
  CHECK(stopped.standing()["started"] == false);
  CHECK(playing.standing()["watched"] == true);
}

TEST_CASE("room: votes are counted once, and shown only when the teacher says") {
  Party party;
  const Phone& one = party.join("A");
  const Phone& two = party.join("B");
  Match match;
  match.apply(seeded_deal(1, 1));
  party.room->ask_class(view_of(match, Seat::south));
  party.settle();
  const Json id = one.last("question")["question"]["id"];
  for (const char* vote : {"contract clubs", "contract hearts", "play AS"}) {
    party.say(one, {{"question", id}, {"vote", vote}});
  }
  party.say(two, {{"question", id}, {"vote", "contract hearts"}});
  CHECK_FALSE(two.last("question")["question"].contains("votes"));
  party.room->show_answer({parse_move("contract spades"), verbatim("why")});
  party.say(two, {{"question", id}, {"vote", "contract spades"}});
  const Json told = party.rejoin(two).last("question")["question"];
  CHECK(told["votes"] == Json{{"contract hearts", 2}});
  CHECK(told["answer"]["best"] == "contract spades");
  party.room->end_question();
  party.settle();
  CHECK(one.last("question") == Json{{"question", nullptr}});
}

TEST_CASE("room: homework that is no link with results is refused") {
  Party party;
  const Phone& phone = party.join("A");
  party.say(phone, {{"homework", "#link"}});
  CHECK(cause_told(phone) == "other");
  CHECK(phone.last("handed_in").is_null());
}

TEST_CASE("room: homework that is handed in is stored once, and only so often") {
  Party party;
  const Phone& phone = party.join("A");
  Agenda work = new_homework();
  work.title = "Week 1";
  work.items.push_back({Item::Kind::puzzle, "one", "", std::vector<FirstTry>{{"play AS"}}});
  const Link results = results_link({{7, "Siân"}, std::nullopt, work});
  const std::string link = write_link(results, "https://example.org/");
  const auto receipt = [&] {
    party.say(phone, {{"homework", link}});
    return Voice{}(unpack_text(phone.last("handed_in")["handed_in"].dump()));
  };
  CHECK(receipt() == "Handed in: Siân");
  CHECK(receipt() == "The roster has these results already.");
  CHECK(phone.last("error").is_null());
  party.say(phone, {{"homework", write_link(homework_link(work), "https://example.org/")}});
  CHECK(cause_told(phone) == "other");

  std::vector<std::string> stored;
  party.database.read([](Database& db) { return papers(db, Paper::results); },
                      [&](std::vector<std::string> found) { stored = std::move(found); });
  party.settle();
  CHECK(stored == std::vector{results.text});
  for (int times = 3; times <= max_hand_ins; ++times) receipt();
  CHECK(phone.last("error")["error"] == "A guest can hand in at most 20 times.");
}

TEST_CASE("room: the coach stops a blunder once, and only for a seat that has it") {
  Deal deal;
  deal.hands = {{parse_hand("AKQJT98.AKQ.AKQ.AKQ"), parse_hand("765.JT987.JT98.JT98"),
                 parse_hand("432.65432.7654.7654")}};
  deal.first_six = {{parse_hand("AKQJT9..."), parse_hand("765.JT9.."), parse_hand("432.654..")}};
  Party party({.humans = 1}, {}, [&] { return deal; });
  const Phone& phone = party.join("Gwen");
  party.say(phone, {{"hint", true}, {"step", 1}});
  CHECK(cause_told(phone) == "coach");
  party.room->set_coach(party.room->guests()[0].id, true);
  const Json blunder{{"step", 1}, {"move", "contract notricks"}};
  party.say(phone, blunder);
  CHECK(phone.last("coach")["coach"]["kind"] == "warning");
  CHECK(party.stored().history.length() == 1);
  CHECK(party.stored().aids.contains(Aid::hints));
  party.say(phone, blunder);
  CHECK(phone.view()["contract"] == "notricks");
}

TEST_CASE("room: a deal from the system's randomness is whole, and favours no place") {
  constexpr int deals = 600;
  int in_first_six = 0;
  int in_kitty = 0;
  for (int done = 0; done < deals; ++done) {
    const Deal deal = random_deal();
    REQUIRE(problems(deal).empty());
    in_first_six += deal.first_six[Seat::south].in(Suit::spades).size();
    in_kitty += deal.kitty().in(Suit::spades).size();
  }
  // Six standard deviations.
  CHECK(std::abs(in_first_six - deals * 6 / 4) < 150);
  CHECK(std::abs(in_kitty - deals) < 125);
}

}  // namespace
}  // namespace tric::test
