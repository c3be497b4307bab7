#include "engine/study/position_draft.hpp"

#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "tests/engine/game/facts.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {
namespace {

PositionDraft small_draft() {
  PositionDraft draft;
  draft.set_contract(Contract::hearts);
  draft.type_hand(Seat::south, "A♠ 2♣");
  draft.type_hand(Seat::west, "10h, 2d");
  draft.type_hand(Seat::east, "K2...");
  return draft;
}

}  // namespace

TEST_CASE("a draft says what is still wrong, and has a match once nothing is") {
  PositionDraft draft = small_draft();
  CHECK(draft.problems().empty());
  draft.move_card(parse_card("2C"), Seat::west);
  CHECK(Voice{}(draft.problems().at(0)).starts_with("the hands must be the same size"));
  CHECK_FALSE(draft.match());
  CHECK_FALSE(draft.record());
  draft.move_card(parse_card("2D"), Seat::south);
  draft.set_taken(Seat::south, 7);
  CHECK(Voice{}(draft.problems().at(0)).ends_with("must add up to 14"));
  draft.set_taken(Seat::east, 7);
  CHECK(fact(draft.match().value(), "legal") == "AS 2D");
}

TEST_CASE("typed cards leave the hand they were in, and a typo changes nothing") {
  PositionDraft draft = small_draft();
  draft.type_hand(Seat::south, "KS 3C");
  CHECK(draft.holder(parse_card("KS")) == Seat::south);
  CHECK(to_string(draft.position().hands[Seat::east]) == "2S");
  CHECK(draft.spare().contains(parse_card("AS")));
  const PositionDraft before = draft;
  CHECK_THROWS_AS(draft.type_hand(Seat::west, "KS 1X"), Error);
  CHECK(draft == before);
  draft.type_hand(Seat::south, " ");
  CHECK(draft.position().hands[Seat::south].empty());
}

TEST_CASE("cards tried are kept as far as they stay legal") {
  PositionDraft draft = small_draft();
  draft.play(parse_card("AS"));
  CHECK_THROWS_WITH(draft.play(parse_card("2D")), "west has no spades and must trump: holds TH");
  draft.toggle(HouseRule::free_trumping);
  draft.play(parse_card("2D"));
  draft.toggle(HouseRule::free_trumping);
  CHECK(draft.plays().size() == 1);
  draft.toggle(HouseRule::free_trumping);
  CHECK(draft.plays().size() == 2);
  CHECK(read_record(write_record(draft.record().value())).history.end().round() ==
        draft.match().value().round());
  draft.take_back();
  CHECK(fact(draft.match().value(), "turn") == "west");
}

TEST_CASE("a draft can start from any moment of play") {
  const History history = random_history(6, 3, {HouseRule::overtrump});
  for (int step = 0; step <= history.length(); ++step) {
    const Match match = history.at(step);
    if (match.phase() == Phase::play) {
      CHECK(PositionDraft::of(match).match().value().round().card_play() ==
            match.round().card_play());
    } else {
      CHECK_THROWS_AS(PositionDraft::of(match), Error);
    }
  }
}

}  // namespace tric::test
