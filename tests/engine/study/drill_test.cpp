#include "engine/study/drill.hpp"

#include <doctest/doctest.h>

#include <set>

#include "engine/game/player_view.hpp"

namespace tric::test {
namespace {

// From the real hands, and the cards as they fell.
Text true_answer(const Drill& drill, const CountQuestion& question) {
  const Match match = drill.after(question.after);
  const auto hand = [&](Seat seat) { return view_of(match, seat).hand.in(question.suit); };
  const CardSet theirs = hand(Seat::west) | hand(Seat::east);
  if (question.kind == CountQuestion::Kind::top) {
    return verbatim((theirs | hand(Seat::south)).last());
  }
  if (question.kind != CountQuestion::Kind::voids) return verbatim(theirs.size());
  SeatSet failed;
  for (const Trick& trick : view_of(match, Seat::south).tricks()) {
    for (int place = 0; place < trick.size; ++place) {
      if (trick.led() == question.suit && trick[place].suit() != question.suit) {
        failed.add(left_of(trick.leader, place));
      }
    }
  }
  if (failed.contains(Seat::west)) {
    return failed.contains(Seat::east) ? msg("Both") : verbatim(Seat::west);
  }
  return failed.contains(Seat::east) ? verbatim(Seat::east) : msg("Neither");
}

}  // namespace

TEST_CASE("drill: every answer is true of the real hands, and later stages ask later") {
  double earlier_first = -1;
  for (int stage = 1; stage <= drill_stages; ++stage) {
    double first = 0;
    std::set<std::size_t> places;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
      CAPTURE(stage);
      CAPTURE(seed);
      const Drill drill = make_drill(stage, seed);
      REQUIRE(drill.questions.size() == drill_questions);
      first += drill.questions.front().after;
      for (const CountQuestion& question : drill.questions) {
        CHECK(question.options.at(question.right) == true_answer(drill, question));
        places.insert(question.right);
      }
    }
    CHECK(places.size() >= 4);
    CHECK(first > earlier_first);
    earlier_first = first;
  }
  CHECK(make_drill(3, 5).history == make_drill(3, 5).history);
  CHECK(make_drill(3, 5).history != make_drill(3, 6).history);
}

}  // namespace tric::test
