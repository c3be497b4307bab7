#include "engine/ideas/telling.hpp"

#include <doctest/doctest.h>

#include "engine/ai/search/reasons.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/voice.hpp"
#include "tests/engine/ai/sample_states.hpp"

namespace tric::test {
namespace {

// South plays last, with the ace and queen over a ten.
constexpr const char* last_to_play =
    "position\ncontract notrump\nleader west\nhand south AH QH 2S\nhand west TH KH 3S\n"
    "hand east 2H 3H 4S\nplay TH 2H";

// Made-up evidence for the queen against the ace: the cards that win in each half of the deals.
Explanation told_by(const char* first_half, const char* second_half, const char* after_ace) {
  const PlayerView view = view_after(last_to_play);
  ideas::Evidence evidence{parse_move("play QH"), parse_move("play AH")};
  for (int deal = 0; deal < 200; ++deal) {
    const CardSet won = parse_hand(deal < 100 ? first_half : second_half);
    const CardSet other = parse_hand(after_ace);
    evidence.trials.push_back({1, won.size() - other.size(), {.won = won}, {.won = other}});
  }
  return ideas::tell(view, ai::possible_cards(ai::Knowledge(view)), evidence);
}

}  // namespace

TEST_CASE("ideas: one is named only if its cards carry the gap in both halves of the deals") {
  const Explanation told = told_by("AH QH", "AH QH", "AH");
  CHECK(told.idea == Idea::win_cheaply);
  CHECK(Voice{}(told.why()) ==
        "Win cheaply. You play last, so QH is enough. Keep AH for another trick. Played now, QH "
        "takes a trick 100% of the time; kept, 0%.");
  CHECK(Voice{}(told.plain_why()).ends_with("QH wins more often now than if you keep it."));
  CHECK(told.named == parse_hand("AH QH"));

  CHECK_FALSE(told_by("AH QH", "QH 2S", "AH").idea);
  CHECK_FALSE(told_by("QH 2S", "AH QH", "AH").idea);
  CHECK(Voice{}(told_by("QH 2S", "QH 2S", "QH").why()) ==
        "Prefer QH to AH. Your 2S then takes a trick 100% of the time, against 0% after AH.");
  CHECK(Voice{}(told_by("QH", "QH", "AH").why()) == "There is little to choose between QH and AH.");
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
