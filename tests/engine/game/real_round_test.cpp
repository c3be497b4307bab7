#include "engine/game/real_round.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "engine/game/player_view.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/words.hpp"
#include "engine/study/step_notes.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/refusal_of.hpp"
#include "tests/support/true_entries.hpp"

namespace tric::test {
namespace {

void enter_cards(RealRound& round, const std::string& cards) {
  for (const Card card : parse_cards(cards)) round.enter(card);
}

std::string why_not_entered(const RealRound& round, const std::string& card) {
  return Voice{}(round.refusal(parse_card(card)));
}

// In the first way. Gives the names of all.
std::vector<std::string> correct(RealRound& round, const char* wrong, const char* right) {
  std::vector<std::string> names;
  const auto ways = round.corrections(parse_card(wrong), parse_card(right));
  names.reserve(ways.size());
  for (const RealRound::Correction& way : ways) names.push_back(Voice{}(way.where));
  round.enter_anew(ways.front().entries);
  return names;
}

constexpr const char* entered_hand = "AS KS QS JS TS 9S  AH KH QH 2H AD KD 2D AC KC QC";

// South has called spades, and is to lead.
RealRound real_round_in_play() {
  RealRound round((Match()));
  for (const Card card : parse_cards(entered_hand)) {
    if (round.question().asked == RealRound::Asked::contract) {
      round.enter(Move::call(Contract::spades));
    }
    round.enter(card);
  }
  enter_cards(round, "3D 4D 5D 6D");
  enter_cards(round, "3D 4D 5D 2D");
  return round;
}

// What is known must be true, and the play must have shown all hands from the first lead on.
void check_against_truth(const History& told, const History& truth, int true_end) {
  const Round real = truth.at(true_end).whole_round();
  const PartRound& round = told.end().round();
  CHECK(round.known_discards().cards == real.discards());
  CHECK(real.kitty().contains(round.known_kitty().cards));
  CHECK(told.end().totals() == truth.at(true_end).totals());
  const CardPlay at_lead = told.at(told.length() - 48).round().open_play().value();
  for (const Seat seat : all_seats) {
    CHECK(real.deal().hands[seat].contains(round.deal().hands[seat]));
    CHECK(at_lead.hands[seat] == truth.at(true_end - 48).whole_round().hand(seat));
    if (seat != Seat::south) CHECK(round.deal().first_six[seat].empty());
  }
  for (std::size_t index = 0; index < real.exchanges().size(); ++index) {
    const Exchange& was = real.exchanges()[index];
    const Exchange& known = round.exchanges()[index];
    CHECK(known.gave.value_or(was.gave.value()) == was.gave);
    CHECK(known.got.value_or(was.got.value()) == was.got);
  }
}

void check_taken_up_again(const History& told) {
  const Record record{.history = told};
  CAPTURE(write_record(record));
  CHECK(read_record(write_record(record)) == record);
  const std::optional<RealRound> again = RealRound::of(told);
  REQUIRE(again);
  History retold = told;
  retold.retell(again->start(), again->steps());
  CHECK(retold == told);
}

}  // namespace

TEST_CASE("a real round takes all that truly happens, and infers nothing false") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const History truth = random_history(seed, 3, seed < 10 ? RuleSet() : random_rules(seed));
    History told(truth.setup());
    while (told.end().phase() != Phase::over) {
      RealRound round(told.end());
      while (round.question().asked != RealRound::Asked::nothing) {
        const RealRound::Question question = round.question();
        const bool decides = question.asked >= RealRound::Asked::discard &&
                             question.seat == Seat::south && question.entered.empty();
        if (decides) {
          const Match real = truth.at(true_steps(round, truth));
          CHECK(view_of(round.match(), Seat::south, 0) == view_of(real, Seat::south, 0));
        }
        round.enter(true_entry(round, truth));
        told.retell(round.start(), round.steps());
        if ((round.entries().size() + seed) % 12 == 0) check_taken_up_again(told);
      }
      check_against_truth(told, truth, true_steps(round, truth));
      check_taken_up_again(told);
    }
  }
}

TEST_CASE("a card that can't be there is refused with the reason") {
  RealRound round = real_round_in_play();
  CHECK(why_not_entered(round, "2C").starts_with("south does not hold 2C"));
  enter_cards(round, "AC 2S 3C");
  CHECK(why_not_entered(round, "4C") == "west had no clubs in trick 1");
  CHECK(why_not_entered(round, "3C") == "east played the 3C in trick 1");
  CHECK(why_not_entered(round, "AH") == "south holds the AH");
  CHECK(why_not_entered(round, "3D") == "south discarded the 3D");
  const std::vector<Step> before = round.steps();
  CHECK(refusal_of([&] { enter_cards(round, "4C"); }) == "west had no clubs in trick 1");
  CHECK(round.steps() == before);
}

TEST_CASE("the answer to a real gift must be one that the receiver could give") {
  RealRound round(Match({.first_round = 2, .first_dealer = Seat::south, .balance = {{2, -2, 0}}}));
  enter_cards(round, entered_hand);
  CHECK(why_not_entered(round, "5H") == "that is not what happens next");
  round.enter(Move::call(Contract::spades));
  round.enter(Move::give(parse_card("2D"), Seat::west));
  CHECK(why_not_entered(round, "5H") == "the answer to the 2D is a card of its suit");
  CHECK(why_not_entered(round, "AD") == "south holds the AD");
  enter_cards(round, "9D");
  round.enter(Move::give(parse_card("KD"), Seat::west));
  CHECK(why_not_entered(round, "KD") == "west would have handed back the 2D instead");
  CHECK(why_not_entered(round, "TD").starts_with("west answered a gift with the 9D"));
  enter_cards(round, "8D");
  CHECK(round.question().asked == RealRound::Asked::kitty);
  CHECK(why_not_entered(round, "8D") == "the 8D changed hands in the exchange");
  CHECK(why_not_entered(round, "AS") == "south was dealt the AS");
}

TEST_CASE("each entry of a real round can be undone, the last card too") {
  const History truth = random_history(5);
  RealRound round((Match(truth.setup())));
  std::vector<std::vector<Step>> earlier;
  while (round.match().turn()) {
    earlier.push_back(round.steps());
    round.enter(true_entry(round, truth));
  }
  CHECK(earlier.size() == 16 + 1 + 4 + 4 + 48);
  for (; !earlier.empty(); earlier.pop_back()) {
    round.undo();
    CHECK(round.steps() == earlier.back());
  }
}

TEST_CASE("a card that was entered by mistake is corrected without undoing the play") {
  RealRound round = real_round_in_play();
  enter_cards(round, "AC 2C 3C  AH 5H 6H");
  correct(round, "2H", "3H");
  CHECK(round.match().round().known_hand(Seat::south).cards.contains(parse_card("3H")));
  CHECK(round.match().round().finished_tricks().size() == 2);
  const std::vector<Step> before = round.steps();
  CHECK(refusal_of([&] { correct(round, "2C", "2S"); }) == "south holds the AH");
  CHECK(round.steps() == before);
}

TEST_CASE("a correction leaves the entries that were right as they are") {
  RealRound round = real_round_in_play();
  const Deal dealt = round.match().round().deal();
  enter_cards(round, "KD 7D 8D");
  CHECK(correct(round, "KD", "6D") == std::vector<std::string>{"Trick 1", "Your hand"});
  CHECK(round.match().round().deal() == dealt);
  CHECK(round.match().round().known_hand(Seat::south).cards.contains(parse_card("KD")));

  round = real_round_in_play();
  enter_cards(round, "KS 7S 8S");
  CHECK(correct(round, "KS", "AS") == std::vector<std::string>{"Trick 1", "Your first six"});
  CHECK(round.match().round().deal() == dealt);
  CHECK(refusal_of([&] { correct(round, "9H", "8H"); }) == "the 9H was not entered in this round");
}

TEST_CASE("any one slip of a card that passed is among the corrections") {
  int slips = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Rng rng(seed);
    const History truth = random_history(seed % 6);
    RealRound round((Match(truth.setup())));
    for (int left = 18 + rng.below(40); left > 0; --left) round.enter(true_entry(round, truth));
    const std::vector<RealRound::Entry> right = round.entries();
    for (int tries = 0; tries < 10; ++tries) {
      std::vector<RealRound::Entry> slipped = right;
      auto* card = std::get_if<Card>(
          &slipped[static_cast<std::size_t>(rng.below(static_cast<int>(right.size())))]);
      if (card == nullptr) continue;
      const Card meant = std::exchange(*card, Card(card->suit(), rng.below(rank_count)));
      if (meant == *card) continue;
      try {
        round.enter_anew(slipped);
      } catch (const Error&) {
        continue;
      }
      const auto ways = round.corrections(*card, meant);
      CHECK(std::ranges::count(ways, right, &RealRound::Correction::entries) == 1);
      ++slips;
    }
  }
  CHECK(slips > 15);
}

TEST_CASE("a note goes with its step when that is undone, and returns with it") {
  RealRound round = real_round_in_play();
  enter_cards(round, "AC 2C 3C");
  Record record;
  const auto tell = [&] {
    record.history.retell(0, round.steps());
    record.fit_to_main_line();
    record = read_record(write_record(record));
  };
  tell();
  const int end = record.history.length();
  record.notes = {{end - 1, "say", "West"}, {end, "say", "East"}, {end, "point", "3C"}};
  const std::vector<Note> written = record.notes;
  for (const std::size_t shown : {1U, 0U, 0U}) {
    round.undo();
    tell();
    CHECK(step_notes(record).size() == shown);
  }
  for (const char* card : {"AC", "2C", "3C"}) {
    enter_cards(round, card);
    tell();
  }
  CHECK(record.notes == written);
}

TEST_CASE("someone who only watches enters the moves alone") {
  const History truth = random_history(7);
  History told(truth.setup());
  RealRound round(told.end());
  while (round.match().turn()) {
    round.enter(round.question().can_skip ? RealRound::Skip() : true_entry(round, truth));
    told.retell(0, round.steps());
    if (round.entries().size() % 10 == 0) check_taken_up_again(told);
  }
  CHECK(round.entries().size() == 3 + 1 + 48);
  check_against_truth(told, truth, told.length());
}

}  // namespace tric::test
