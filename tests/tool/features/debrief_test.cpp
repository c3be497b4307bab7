#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

namespace {

const Move two_of_hearts = Move::play(Card(Suit::hearts, 0));

void open_at_learners_table(Desk& desk, std::string_view record) {
  desk.workspace.settings.turn(Setting::learners_table, true);
  desk.session.open(read_record(record));
}

// With the lowest spade while there is one, and past the coach.
const LookBack& played_out(Desk& desk) {
  for (desk.until_the_user_is_needed(); desk.session.gate.table().turn;
       desk.until_the_user_is_needed()) {
    desk.make(Move::play(desk.session.gate.table().legal.cards.first()));
  }
  desk.until([&] { return desk.study.debriefer.round() != nullptr; });
  return *desk.study.debriefer.round();
}

}  // namespace

TEST_CASE(
    "the debrief names a first attempt that never stood, and does not blame the score on it") {
  Desk desk;
  open_at_learners_table(desk, plain_ending);
  bool stood = false;
  SUBCASE("the coach stopped it") {
    desk.study.coach.make(two_of_hearts);
    desk.until([&] { return desk.study.coach.remark().has_value(); });
    desk.make(Move::play(Card(Suit::spades, ace)));
  }
  SUBCASE("it was taken back") {
    desk.make(two_of_hearts);
    desk.session.play.take_back();
    desk.settle();
    desk.make(Move::play(Card(Suit::spades, ace)));
  }
  SUBCASE("it stood") {
    desk.make(two_of_hearts);
    stood = true;
  }
  const LookBack& told = played_out(desk);
  REQUIRE_FALSE(told.errors.empty());
  const PastDecision& costliest = told.errors.front().moment;
  CHECK(costliest.worse == two_of_hearts);
  CHECK(costliest.table.seats[Seat::south].hand.size() == 3);
  CHECK(costliest.table.seats[Seat::west].hand.faces.empty());
  CHECK((told.cost > 0.5) == stood);
}

TEST_CASE("a move made after a nudge is neither the learner's best nor their costliest") {
  Desk desk;
  open_at_learners_table(desk, plain_ending);
  desk.study.coach.hint();
  desk.make(two_of_hearts);
  const LookBack& told = played_out(desk);
  CHECK(told.errors.empty());
  CHECK_FALSE(told.best);
  CHECK(told.cost > 0.5);
}

TEST_CASE(
    "a debrief marks no aid in a match that goes on, and goes with a move that is taken back") {
  Desk desk;
  Debriefer& debriefer = desk.study.debriefer;
  desk.workspace.start(at_learners_table());
  desk.settle();
  for (desk.until_the_user_is_needed(); desk.session.gate.table().turn;
       desk.until_the_user_is_needed()) {
    desk.make(desk.any_move());
  }
  desk.until([&] { return debriefer.round() != nullptr; });
  CHECK(debriefer.round()->points == desk.session.gate.table().result->points[Seat::south]);
  debriefer.recall.open(debriefer.round()->errors.at(0).moment);
  desk.until([&] { return debriefer.recall.why.explanation() != nullptr; });
  CHECK(desk.session.place.aids().empty());
  CHECK(desk.session.gate.grades().empty());
  desk.session.play.take_back();
  desk.frame();
  CHECK_FALSE(debriefer.is_due());
  CHECK_FALSE(debriefer.recall.moment());
}

TEST_CASE("a score is called luck as far as the player's own choices don't account for it") {
  const auto verdict = [](int points, double cost, double gain) {
    const std::string words = Voice{}(luck_in_words(points, cost, gain));
    return words.substr(0, words.find_first_of(":,"));
  };
  CHECK(verdict(-3, 0.2, 0) == "Bad luck");
  CHECK(verdict(-3, 1, 0) == "Mostly bad luck");
  CHECK(verdict(-3, 2, 0) == "Not just luck");
  CHECK(verdict(0, 0, 0) == "An even score");
  CHECK(verdict(2, 1, 0) == "Good luck");
  CHECK(verdict(2, 0, 0.4) == "Good luck");
  CHECK(verdict(2, 0, 1.2) == "Not just luck");
}
