#include "engine/ideas/telling.hpp"

#include <doctest/doctest.h>

#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/voice.hpp"
#include "tests/engine/ai/sample_states.hpp"

namespace tric::test {
namespace {

// South plays last, with the ace and queen over a ten.
constexpr const char* last_to_play =
    "position\ncontract notrump\nleader west\nhand south AH QH 2S\nhand west TH KH 3S\n"
    "hand east 2H 3H 4S\nplay TH 2H";

// Made-up evidence: the cards that win after the better move, and after the other.
Explanation told_by(const std::string& record, const char* best, const char* won, const char* other,
                    const char* won_otherwise) {
  const PlayerView view = view_after(record);
  const int worth = view.contract == Contract::no_tricks ? -1 : 1;
  const ideas::Fates after_best{.won = parse_hand(won), .worth = worth};
  const ideas::Fates after_other{.won = parse_hand(won_otherwise), .worth = worth};
  const int gain = worth * (after_best.won.size() - after_other.won.size());
  return ideas::tell(view, {parse_move(best), parse_move(other), 0,
                            std::vector(200, ideas::Trial{1, gain, after_best, after_other})});
}

}  // namespace

TEST_CASE("ideas: a maxim is cited with how often it is right, its facts and the ledger") {
  const Explanation told = told_by(last_to_play, "play QH", "AH QH", "play AH", "AH");
  REQUIRE(told.maxim == maxim_named("win-last-cheaply"));
  CHECK(told.idea == Idea::win_cheaply);
  CHECK(told.exception == nullptr);
  CHECK(Voice{}(told.why()) ==
        "Win cheaply. When you play last and can win, do so with the lowest card that is enough. " +
            Voice{}(how_often(reliability(*told.maxim).value())) +
            " Here that means QH, not AH. You play last. QH beats TH. Played now, QH takes a trick "
            "100% of the time; kept, 0%.");
  CHECK(
      Voice{}(told.plain_why()).ends_with("QH takes a trick more often now than if you keep it."));
  CHECK(told.named == parse_hand("AH QH TH"));
}

TEST_CASE("ideas: a maxim whose cards do not gain is not cited") {
  const Explanation told = told_by(last_to_play, "play QH", "QH 2S", "play AH", "QH");
  CHECK(told.maxim == nullptr);
  CHECK(told.exception == nullptr);
  CHECK_FALSE(told.idea);
  CHECK(Voice{}(told.why())
            .starts_with("Here QH is better than AH, though not for the usual reason."));
  CHECK(Voice{}(told.why())
            .ends_with("After QH your 2S takes a trick 100% of the time; after AH, 0%."));
  CHECK(Voice{}(told_by(last_to_play, "play QH", "QH", "play AH", "AH").why()) ==
        "There is little to choose between QH and AH.");
}

TEST_CASE("ideas: a better move that goes against a maxim is an exception") {
  const Explanation told = told_by(last_to_play, "play AH", "AH 2S", "play QH", "QH");
  CHECK(told.maxim == nullptr);
  CHECK(told.exception == maxim_named("win-last-cheaply"));
  CHECK_FALSE(told.idea);
  CHECK(Voice{}(told.why()).starts_with("An exception. The usual advice is: When you play last"));
  CHECK(Voice{}(told.plain_why())
            .find("But here AH is better than QH. What makes it one: playing AH makes more of your "
                  "2S AH.") != std::string::npos);
}

TEST_CASE("ideas: an exception says which card makes it one, and leaves the other suit out") {
  const Explanation told = told_by(
      "position\ncontract notricks\nleader west\nhand south AD TC 2C\nhand west TH 4D 3C\n"
      "hand east 2H 5D 4C\nplay TH 2H",
      "play TC", "", "play AD", "TC");
  REQUIRE(told.exception != nullptr);
  CHECK(Voice{}(told.plain_why())
            .ends_with("What makes it one: TC is safer now than it would be later. In ♣ you hold "
                       "TC 2C, with 2 out."));
}

TEST_CASE("ideas: a discard's cards are named once") {
  const std::string why = Voice{}(told_by(second_round("contract notrump"), "discard 2C 3C 4C 5C",
                                          "AS KS", "discard AS KS 2C 3C", "")
                                      .why());
  for (const char* card : {"AS", "4C"}) {
    CAPTURE(why);
    CHECK(why.find("Without") == std::string::npos);
    CHECK(why.find(card) != std::string::npos);
  }
  CHECK(why.find("4C") == why.rfind("4C"));
  CHECK(why.find("KS") == why.rfind("KS"));
}

TEST_CASE("ideas: the highest card that loses is named, though an equal one was found best") {
  const Explanation told = told_by(
      "position\ncontract notricks\nleader west\nhand south JH 8H 7H\nhand west TH 4H 3S\n"
      "hand east 2H 5H 4S\nplay TH 2H",
      "play 7H", "8H", "play JH", "JH 8H");
  REQUIRE(told.maxim == maxim_named("duck-high"));
  CHECK(Voice{}(told.why()).find("Here that means 7H (as good as 8H), not JH.") !=
        std::string::npos);
}

TEST_CASE("ideas: in No tricks the trick is the harm") {
  const Explanation told = told_by(
      "position\ncontract notricks\nleader west\nhand south 9H 3H 2S\nhand west TH 4H 3S\n"
      "hand east 2H 5H 4S\nplay TH 2H",
      "play 9H", "2S", "play 3H", "9H 2S");
  CHECK(told.maxim != nullptr);
  for (const Text& why : {told.why(), told.plain_why()}) {
    CHECK(Voice{}(why).find("Each trick that you take costs a point.") != std::string::npos);
  }
}

TEST_CASE("ideas: a loss is never rounded up into a worse verdict") {
  CHECK(rounded_loss(0.97, 1) == 0.9);
  CHECK(rounded_loss(0.4999, 2) == 0.49);
  CHECK(rounded_loss(0.19996, 3) == 0.199);
  CHECK(rounded_loss(0.5, 1) == 0.5);
  CHECK(rounded_loss(0.66, 1) == 0.7);
  CHECK(rounded_loss(1.97, 1) == 2);
  CHECK(Voice{}(verbatim(shown_loss(0.996))) == "0.9");
}

TEST_CASE("ideas: cards are equal unless an unseen card, or the trick's best, lies between") {
  const std::string position =
      "position\ncontract notrump\nleader west\nhand south AH QH 9H 7H 5H\n"
      "hand west KH 8H 6H 2S 3S\nhand east 2H 4S 5S 6S 7S\n";
  const PlayerView view = view_after(position + "play 8H 2H");
  CHECK(equal_cards(view, parse_card("QH")) == parse_hand("QH 9H"));
  CHECK(equal_cards(view, parse_card("7H")) == parse_hand("7H"));
  CHECK(are_equal(view, parse_move("play 9H"), parse_move("play QH")));
  CHECK_FALSE(are_equal(view, parse_move("play AH"), parse_move("play QH")));

  const PlayerView discarding = view_after(second_round("contract notrump"));
  // Two of the top four spades, and two of the five lowest clubs.
  CHECK(equal_moves(discarding, parse_move("discard AS JS 2C 6C")).size() == 6 * 10);
  CHECK_FALSE(
      are_equal(discarding, parse_move("discard AS JS 2C 6C"), parse_move("discard AS JS KS 6C")));
}

TEST_CASE("ideas: each has its own keyword, and words") {
  for (const Idea idea : all_ideas()) {
    CHECK(idea_named(keyword(idea)) == idea);
    CHECK(Voice{}(description(idea)).ends_with('.'));
    CHECK_FALSE(Voice{}(title(idea)).ends_with('.'));
  }
  CHECK_FALSE(idea_named("draw trumps"));
}

}  // namespace tric::test
