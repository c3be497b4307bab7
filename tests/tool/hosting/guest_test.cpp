#include "tool/guest/guest.hpp"

#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "tests/tool/hosting/handset.hpp"

namespace tric::test {
namespace {

struct Visitor {
  Visitor(Party& given, const std::string& name) : Visitor(std::make_shared<Handset>(given)) {
    guest.visit(handset, party.room->code());
    guest.join(party.room->code(), name);
    pass(0.1);
  }
  // Another tab, or the same one after a reload.
  explicit Visitor(std::shared_ptr<Handset> given)
      : party(given->party), handset(std::move(given)) {}

  void pass(double seconds) {
    for (const double end = party.now + seconds; party.now < end;) {
      for (int exchange = 0; exchange < 4; ++exchange) {
        guest.update(party.now, 0.7);
        party.settle();
      }
      const double wait = guest.update(party.now, 0.7).value_or(seconds);
      party.now += std::clamp(wait, 0.05, std::max(end - party.now, 0.05));
    }
  }
  void until(const std::function<bool()>& done) {
    for (int waits = 0; !done(); ++waits) {
      REQUIRE(waits < 300);
      pass(0.5);
    }
  }
  void await_turn() {
    until([this] { return guest.on_turn(); });
  }
  Move any_move() {
    const LegalMoves& legal = guest.shown()->view.legal;
    CardSet cards = legal.cards;
    return legal.phase == Phase::discard ? Move::discard(rng.draw(cards, kitty_size))
                                         : legal.list().front();
  }
  void move_on() {
    await_turn();
    guest.make(any_move());
    pass(0.1);
  }
  int step() const { return guest.shown()->table.step; }

  Party& party;
  std::shared_ptr<Handset> handset;
  Rng rng{3};
  Notices notices;
  Guest guest{notices};
};

}  // namespace

TEST_CASE("a guest sees every step of a match for long enough, and its record") {
  Party party({.humans = 1});
  Visitor anna(party, "Anna");
  double shown_at = party.now;
  for (int step = anna.step(); anna.guest.shown()->table.phase != Phase::over;) {
    const SeenTable table = anna.guest.shown()->table;
    if (anna.guest.on_turn()) anna.guest.make(anna.any_move());
    if (table.phase == Phase::deal) anna.guest.get_ready();
    party.settle();
    for (int waits = 0; anna.step() == step; ++waits) {
      REQUIRE(waits < 100);
      anna.guest.update(party.now += 0.05, 0.7);
    }
    REQUIRE(anna.step() == ++step);
    CHECK(!anna.guest.shown()->narration.empty());
    if (table.phase == Phase::play && !table.sees_mover()) CHECK(party.now - shown_at > 0.69);
    shown_at = party.now;
  }
  anna.guest.ask_for_record();
  anna.pass(0.1);
  CHECK(read_record(anna.guest.take_record().value(), "").history == party.stored().history);
  CHECK(anna.guest.shown()->table.winners == party.stored().history.end().winners());
  CHECK(anna.notices.all().empty());

  anna.guest.play_again();
  anna.pass(0.1);
  CHECK(anna.guest.shown()->table.round == 1);
  CHECK(anna.notices.all().empty());
}

TEST_CASE("a guest's double tap moves once, and an illegal move is not sent") {
  Party party({.humans = 1});
  Visitor anna(party, "Anna");
  anna.await_turn();
  anna.guest.make(Move::stop());
  anna.guest.make(Move::call(Contract::hearts));
  anna.guest.make(Move::call(Contract::clubs));
  anna.pass(0.1);
  CHECK(party.stored().history.end().round().contract() == Contract::hearts);
  CHECK(anna.notices.all().empty());
}

TEST_CASE("a guest returns to its seat") {
  Party party({.humans = 1});
  Visitor anna(party, "Anna");
  for (int move = 0; move < 4; ++move) anna.move_on();
  anna.await_turn();
  const int step = anna.step();
  const PlayerView view = anna.guest.shown()->view;

  SUBCASE("when its socket has died without closing, with a move in it") {
    anna.handset->die();
    anna.guest.make(anna.any_move());
    anna.pass(5.5);
  }
  SUBCASE("after sleeping for an hour") {
    anna.handset->die();
    party.now += 3600;
    anna.pass(4.5);
  }
  SUBCASE("when the host is back after a long time") {
    anna.handset->reachable = false;
    anna.handset->die();
    anna.pass(120);
    CHECK(!anna.guest.connected());
    CHECK(!anna.guest.on_turn());
    CHECK(anna.handset->openings < 50);
    party.reopen();
    anna.handset->reachable = true;
    anna.pass(3.5);
  }
  SUBCASE("from another tab, which the first leaves in peace until it is asked") {
    Visitor tab(std::make_shared<Handset>(party, anna.handset->storage));
    tab.guest.visit(tab.handset, "");
    tab.pass(0.1);
    anna.pass(30);
    CHECK(anna.guest.stage() == Guest::Stage::replaced);
    tab.pass(0.1);
    REQUIRE(tab.guest.on_turn());
    CHECK(tab.guest.shown()->view == view);
    anna.guest.come_back();
    anna.pass(0.1);
  }
  SUBCASE("and keeps a line that is only quiet") {
    anna.pass(60);
    CHECK(anna.handset->openings == 1);
  }
  REQUIRE(anna.guest.on_turn());
  CHECK(anna.guest.shown()->view == view);
  CHECK(party.room->guests().size() == 1);
  anna.move_on();
  CHECK(anna.step() > step);
}

TEST_CASE("a guest is told why it is outside") {
  Party party;
  Visitor anna(party, "Anna");
  const std::string code = party.room->code();
  Visitor ben(std::make_shared<Handset>(party));
  const auto refusal = [&ben](const std::string& typed) {
    ben.guest.join(typed, "Ben");
    ben.until([&] { return ben.guest.stage() != Guest::Stage::knocking; });
    return Voice{}(ben.guest.refusal());
  };
  for (const char* note : {"", "[1]", "{\"key\": 3", R"({"code": "AAAAAAAAAA", "key": "old"})"}) {
    *ben.handset->storage = note;
    ben.guest.visit(ben.handset, "");
    ben.until([&] { return ben.guest.stage() == Guest::Stage::outside; });
    CHECK(ben.guest.refusal().empty());
    CHECK(ben.guest.code().empty());
  }
  CHECK(refusal("AAAAAAAAAA").find("code") != std::string::npos);
  party.room->lock(true);
  CHECK(refusal(code).find("locked") != std::string::npos);
  party.room->lock(false);
  CHECK(refusal(code).empty());

  party.room->remove(party.room->guests().front().id);
  anna.pass(30);
  CHECK(anna.guest.stage() == Guest::Stage::outside);
  CHECK(!anna.guest.refusal().empty());
  anna.guest.visit(anna.handset, code);
  anna.pass(1);
  CHECK(anna.guest.name() == "Anna");
  CHECK(party.room->guests().size() == 1);

  ben.guest.leave();
  ben.pass(1);
  CHECK(party.room->guests().empty());
}

TEST_CASE("a guest follows a pause and a take-back") {
  Party party({.humans = 1});
  Visitor anna(party, "Anna");
  for (int move = 0; move < 3; ++move) anna.move_on();
  anna.await_turn();
  const int step = anna.step();
  party.room->pause(true);
  anna.guest.make(anna.any_move());
  anna.pass(1);
  CHECK(!anna.guest.on_turn());
  party.room->pause(false);
  anna.pass(0.1);
  CHECK(anna.step() == step);

  anna.move_on();
  party.room->take_back(1);
  anna.pass(0.1);
  CHECK(anna.step() == step);
  CHECK(anna.guest.on_turn());
  CHECK(Voice{}(anna.notices.all().back().text) == "The host has taken a move back.");
}

TEST_CASE("a guest's coach nudges, answers, and lets a move be made anyway") {
  Party party({.humans = 1, .coach = true});
  Visitor anna(party, "Anna");
  anna.guest.make(Move::call(Contract::no_tricks));
  anna.pass(0.1);
  anna.guest.make_anyway();
  anna.pass(0.1);
  anna.guest.hint();
  anna.pass(0.1);
  REQUIRE(anna.guest.coach_words() != nullptr);
  CHECK(!anna.guest.coach_words()->best);
  anna.guest.hint();
  const CardSet advised = anna.guest.coach_words()->best.value().cards;

  // In No tricks, the lowest cards are the last to throw away.
  std::vector<Card> cards = sorted(anna.guest.shown()->view.hand - advised);
  std::ranges::sort(cards, {}, &Card::rank);
  cards.resize(kitty_size);
  const int step = anna.step();
  anna.guest.make(Move::discard(as_set(cards)));
  anna.pass(0.1);
  REQUIRE(anna.guest.coach_words() != nullptr);
  CHECK(anna.guest.coach_words()->kind == Advice::Kind::warning);
  CHECK(anna.step() == step);
  anna.guest.make_anyway();
  anna.pass(0.1);
  CHECK(anna.guest.shown()->view.out == as_set(cards));
  CHECK(anna.guest.coach_words() == nullptr);
}

TEST_CASE("a guest goes on after messages that it can't read, or does not know") {
  Party party({.humans = 1});
  Visitor anna(party, "Anna");
  for (const char* text : {"", "[]", "7", R"({"new":1})", R"({"view":1})", R"({"room":[]})",
                           R"({"step":2,"view":{}})", R"({"coach":3})", R"({"question":{}})"}) {
    anna.handset->tell({Uplink::Event::Kind::message, text});
    anna.pass(0.1);
  }
  anna.move_on();
  CHECK(anna.step() == 2);
}

}  // namespace tric::test
