#include "engine/study/lab_draft.hpp"

#include <doctest/doctest.h>

#include "engine/game/player_view.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/words.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/error.hpp"
#include "tests/engine/game/facts.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {
namespace {

LabDraft small_position() {
  Rng rng(1);
  LabDraft draft;
  draft.deal_position(2, rng);
  draft.set_contract(Contract::hearts);
  draft.type_hand(Seat::south, "A♠ 2♣");
  draft.type_hand(Seat::west, "10h, 2d");
  draft.type_hand(Seat::east, "K2...");
  return draft;
}

std::string in_pile(const LabDraft& draft, Pile::Kind kind, Seat seat = Seat::south) {
  return to_string(draft.cards_in({kind, seat}));
}

}  // namespace

TEST_CASE("a draft says what is still wrong, and can be played once nothing is") {
  LabDraft draft = small_position();
  CHECK(draft.problems().empty());
  draft.place(parse_card("2C"), {Pile::Kind::hand, Seat::west});
  CHECK(Voice{}(draft.problems().at(0)).starts_with("the hands must be the same size"));
  CHECK_FALSE(draft.replay());
  CHECK_FALSE(draft.record());
  draft.place(parse_card("2D"), {Pile::Kind::hand, Seat::south});
  draft.set_taken(Seat::south, 7);
  CHECK(Voice{}(draft.problems().at(0)).ends_with("must add up to 14"));
  draft.set_taken(Seat::east, 7);
  CHECK(fact(draft.replay().value().match, "legal") == "AS 2D");
}

TEST_CASE("typed cards leave the pile they were in, and a typo changes nothing") {
  LabDraft draft;
  draft.type_kitty("2c 3c");
  draft.type_hand(Seat::west, "2C 3S 4S 5S 6S 7S AS KS");
  CHECK(draft.typed_hand(Seat::west) == "7S 6S 5S 4S 3S 2C | AS KS");
  CHECK(in_pile(draft, Pile::Kind::kitty) == "3C");
  draft.type_hand(Seat::south, "AH | AS");
  CHECK(draft.pile_of(parse_card("AS")) == Pile{Pile::Kind::hand, Seat::south});
  CHECK(in_pile(draft, Pile::Kind::first_six) == "AH");
  const LabDraft before = draft;
  CHECK_THROWS_AS(draft.type_hand(Seat::west, "KS 1X"), Error);
  CHECK_THROWS_AS(draft.type_hand(Seat::west, "2H 3H 4H 5H 6H 7H 8H | 9H"), Error);
  CHECK_THROWS_AS(draft.type_kitty("2H 3H 4H 5H 6H"), Error);
  for (const Seat seat : all_seats) draft.type_hand(seat, draft.typed_hand(seat));
  CHECK(draft == before);
}

TEST_CASE("dealing the rest keeps what was placed, and deals the others afresh each time") {
  Rng rng(2);
  LabDraft draft;
  draft.type_hand(Seat::south, "AS KS | 2H");
  draft.type_kitty("2C");
  draft.add_wish(Wish::length(Seat::west, Suit::hearts, 0, 0));
  for (int deal = 0; deal < 5; ++deal) {
    const CardSet east = draft.hand(Seat::east);
    draft.deal_the_rest(rng);
    REQUIRE(draft.problems().empty());
    CHECK(draft.hand(Seat::east) != east);
    CHECK(draft.by_chance() == CardSet::pack() - parse_hand("AS KS 2H 2C"));
    CHECK(draft.cards_in({Pile::Kind::first_six}).contains(parse_hand("AS KS")));
    CHECK(draft.pile_of(parse_card("2H")) == Pile{Pile::Kind::hand, Seat::south});
    CHECK(draft.pile_of(parse_card("2C")) == Pile{Pile::Kind::kitty});
    CHECK(draft.hand(Seat::west).in(Suit::hearts).empty());
  }
  draft.add_wish(Wish::holds(Seat::east, parse_card("AS")));
  const LabDraft before = draft;
  CHECK_THROWS_AS(draft.deal_the_rest(rng), Error);
  CHECK(draft == before);
}

TEST_CASE("swapping two cards keeps a deal whole") {
  Rng rng(3);
  LabDraft draft;
  draft.deal_round(rng);
  for (int swap = 0; swap < 50; ++swap) {
    const Card one = rng.pick(CardSet::pack());
    const Card other = rng.pick(CardSet::pack());
    const Pile target = draft.pile_of(other);
    draft.swap_cards(one, other);
    REQUIRE(draft.pile_of(one) == target);
    REQUIRE(draft.problems().empty());
  }
}

TEST_CASE("moves are kept as far as they stay legal") {
  LabDraft draft = small_position();
  draft.make(parse_move("play AS"));
  CHECK_THROWS_WITH(draft.make(parse_move("play 2D")),
                    "west has no spades and must trump: holds TH");
  draft.set_rules({HouseRule::free_trumping});
  draft.make(parse_move("play 2D"));
  draft.set_rules({});
  CHECK(draft.replay().value().breach.value().refusal.reason == Reason::must_trump);
  CHECK(draft.record().value().history.length() == 2);
  draft.set_rules({HouseRule::free_trumping});
  CHECK(draft.replay().value().moves() == 2);
  draft.keep_moves(1);
  CHECK(fact(draft.replay().value().match, "turn") == "west");
}

TEST_CASE("a draft taken at any step shows every seat what the match did") {
  for (const Game game : all_games) {
    const History history = random_history(6, game == Game::standard ? 6 : 3, rules_of(game));
    CHECK(LabDraft::of(history, 0).setup() == history.setup());
    for (int step = 1; step <= history.length(); ++step) {
      const Match match = history.at(step);
      LabDraft draft = LabDraft::of(history, step);
      const Match taken = draft.replay().value().match;
      for (const Seat seat : all_seats) REQUIRE(view_of(taken, seat) == view_of(match, seat));
      REQUIRE(taken.winners() == match.winners());
      if (step % 10 == 0)
        REQUIRE(read_record(write_record(*draft.record())).history.end() == taken);
      if (match.phase() != Phase::play) {
        CHECK_THROWS_AS(draft.cut_to_position(), Error);
        continue;
      }
      draft.cut_to_position();
      REQUIRE(draft.replay().value().match.whole_round().card_play() ==
              match.whole_round().card_play());
    }
  }
}

TEST_CASE("a draft's round, length and past stay in step") {
  LabDraft draft;
  draft.set_balance(Seat::south, 2);
  CHECK(draft.setup().first_round == 2);
  draft.set_rules({HouseRule::suits_only});
  CHECK(draft.setup().rounds == 12);
  draft.set_round(1);
  CHECK(problems(draft.setup()).empty());
}

TEST_CASE("a draft's totals include last round's points, and in round 2 are those") {
  LabDraft draft;
  draft.set_balance(Seat::south, 3);
  draft.set_total(Seat::west, -3);
  CHECK(draft.setup().totals == PerSeat<int>{{3, -3, 0}});
  CHECK(draft.setup().balance == draft.setup().totals);
  draft.set_round(5);
  draft.set_total(Seat::south, 10);
  draft.set_balance(Seat::south, 1);
  CHECK(draft.setup().totals == PerSeat<int>{{8, -3, 0}});
  draft.set_round(2);
  CHECK(draft.setup().totals == PerSeat<int>{{1, -3, 0}});
}

}  // namespace tric::test
