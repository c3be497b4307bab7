#include <doctest/doctest.h>

#include "engine/game/player_view.hpp"
#include "engine/notation/words.hpp"
#include "engine/rules/games.hpp"
#include "engine/study/guidance.hpp"
#include "tests/engine/game/facts.hpp"
#include "tests/support/cards_known.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {
namespace {

std::string said(const Text& text) { return Voice{.symbols = true}(text); }

std::string told(const std::string& record, const char* move, SeenAs seen_as = {}) {
  return said(narrate(table(record), parse_move(move), seen_as));
}

std::string ending(const std::string& plays, const std::string& rules = "") {
  return rules +
         "position\ncontract spades\nleader west\nhand west AH 2D 3D\nhand east 4S 8S 4D\n"
         "hand south 9S 2S 2C\n" +
         plays;
}

CardSet cards_named(const Text& text) {
  CardSet cards;
  for (const TextArg& arg : text.args) {
    if (arg.kind == TextArg::Kind::card) cards.add(Card::from_index(static_cast<int>(arg.number)));
    if (arg.kind == TextArg::Kind::cards) cards |= CardSet(static_cast<std::uint64_t>(arg.number));
    if (arg.kind == TextArg::Kind::text) cards |= cards_named(arg.text);
  }
  return cards;
}

}  // namespace

TEST_CASE("a card is narrated with the rule behind it") {
  CHECK(told(ending(""), "play AH") == "West leads the A♥.");
  CHECK(told(ending("play AH"), "play 4S") ==
        "East has no hearts and must trump: the 4♠ beats the A♥.");
  CHECK(told(ending("play AH 4S"), "play 2S") ==
        "South has no hearts and must trump, though the 2♠ is below the 4♠. East takes the trick.");
  CHECK(told(ending("play 2D"), "play 4D") == "East follows suit: the 4♦ beats the 2♦.");
  const std::string free = ending("play AH", "rule free-trumping\n");
  CHECK(told(free, "play 4S") == "East has no hearts and trumps: the 4♠ beats the A♥.");
  CHECK(told(free, "play 4D") == "East has no hearts, and throws away the 4♦.");
}

TEST_CASE("the exchange and the discard are narrated only to those who see them") {
  const std::string start = round_two("south +2 west -2 east 0") + "contract spades\n";
  CHECK(told(start, "give 5H west", Seat::west) ==
        "South gives the 5♥ to West, whose highest card of that suit is the A♥.");
  CHECK(told(start, "give 4C west") ==
        "South gives the 4♣ to West, who has no clubs: it comes back.");
  for (const char* move : {"give 5H west", "give 4C west", "give 2S west"}) {
    CHECK(told(start, move, Seat::east) == "South gives a card to West.");
  }
  CHECK(told(start, "stop") == "South stops exchanging. South takes the kitty.");
  CHECK(told(start + "stop", "discard 9C 5C 4C 2C") == "South discards 9♣ 5♣ 4♣ 2♣.");
  CHECK(told(start + "stop", "discard 9C 5C 4C 2C", Seat::west) == "South discards four cards.");
  CHECK(said(describe(table(start + "give 5H west").round().exchanges()[0])) ==
        "South gave 5♥ to West and got A♥");
}

TEST_CASE("the mask's reason and the prompt follow the hand and the house rules") {
  const Match standard = table(ending("play AH 4S"));
  CHECK(said(mask_reason(standard).main) == "South has no hearts, so must play a trump.");
  CHECK(said(mask_reason(standard).more) == "It need not beat the 4♠ on the table.");
  CHECK(mask_reason(standard).rule == 8);
  CHECK(said(prompt(standard)) == "South: you have no hearts, so play a trump.");
  const Match over = table(ending("play AH 4S", "rule overtrump\n"));
  CHECK(said(mask_reason(over).more) == "By the house rule, a trump must beat the 4♠.");
  CHECK(said(prompt(over)) == "South: play a trump that beats the 4♠.");
}

TEST_CASE("the deal, the call and the end are told as the game has them") {
  const Match before(
      Setup{.rules = rules_of(Game::sergeant_major), .first_round = 2, .balance = {{1, -1, 0}}});
  const Deal deal = seeded_deal(1, 2);
  CHECK(said(narrate(before, deal)) ==
        "Round 2: South deals, and will call. The exchange comes first.");
  Match match = before;
  match.apply(deal);
  match.apply(Move::stop());
  CHECK(said(prompt(match)) == "South: look at your cards and call a contract.");
  CHECK(said(mask_reason(match).main) ==
        "South has 4 contracts to choose from, and sees all 16 cards.");
  CHECK(said(mask_reason(match).more) ==
        "Every contract names a trump suit. A player may call the same contract again.");
  CHECK(said(outcome(
            table("rule twelve-wins\nposition\ncontract spades\ntaken south 3 west 12 east 0\n"
                  "hand south AS\nhand west 2S\nhand east 3S\nplay AS 2S 3S"))) ==
        "West wins the match outright, with 12 tricks in one round.");
}

TEST_CASE("seen as another seat, the mask's reason does not give a void away") {
  const Match is_void = table(ending("play AH"));
  const Match follows = table(
      "position\ncontract spades\nleader west\nhand west AH\nhand east 4H\nhand south 2C\nplay AH");
  CHECK(mask_reason(is_void, Seat::south) == mask_reason(follows, Seat::south));
  CHECK(prompt(is_void, Seat::south) == prompt(follows, Seat::south));
  CHECK(mask_reason(is_void, Seat::east) != mask_reason(follows, Seat::east));
}

TEST_CASE("every step has its words, and they name no card that the seat has not seen") {
  for (unsigned bits = 0; bits < 1U << all_house_rules.size(); bits += 293) {
    const RuleSet rules(HouseRules::from_bits(bits),
                        bits % 2 == 0 ? standard_quotas : Quotas{7, 7, 2});
    if (!problems(rules).empty()) continue;
    const History history = random_history(bits, 3, rules);
    Match match(history.setup());
    for (const Step& step : history.path()) {
      const Match before = match;
      match.apply(step);
      for (const Seat seat : all_seats) {
        const MaskReason reason = mask_reason(match, seat);
        std::vector<Text> texts{narrate(before, step, seat), reason.main, prompt(match, seat)};
        for (const Text& text : texts) REQUIRE_FALSE(text.empty());
        texts.push_back(reason.more);
        for (const Exchange& each : match.round().exchanges())
          texts.push_back(describe(each, seat));
        REQUIRE(cards_known(view_of(match, seat)).contains(cards_named(joined(texts))));
      }
    }
  }
}

}  // namespace tric::test
