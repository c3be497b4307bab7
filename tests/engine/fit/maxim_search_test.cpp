#include "engine/fit/maxim_search.hpp"

#include <doctest/doctest.h>

#include "engine/fit/maxim_trial.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "tests/engine/ai/sample_states.hpp"

namespace tric::test {
namespace {

// Leads with made-up values, by which every trump loses a point.
std::vector<ai::Label> labels_against_trumps() {
  std::vector<ai::Label> labels;
  for (std::uint64_t seed = 0; labels.size() < 120; ++seed) {
    each_random_state(seed, {}, [&](const Match& match) {
      ai::Label label{view_of(match, match.turn().value())};
      const Situation now(label.view);
      if (now.occasion != Occasion::lead || (now.hand - now.trump_cards).empty()) return;
      for (const Card card : now.hand - now.trump_cards)
        label.options.push_back({Move::play(card)});
      label.by_novice = true;
      label.made = label.options.size() % static_cast<std::size_t>(now.hand.size());
      for (const Card card : now.hand& now.trump_cards)
        label.options.push_back({Move::play(card), 1});
      labels.push_back(label);
    });
  }
  return labels;
}

}  // namespace

TEST_CASE("maxim search: it finds a rule that was planted in the labels, and then no more") {
  const std::vector<ai::Label> labels = labels_against_trumps();
  const ai::Proposal found = ai::propose_precept(Occasion::lead, {}, labels, 1).value();
  INFO(ai::to_string(found.precept));
  REQUIRE(found.precept.size() == 1);
  CHECK(found.precept.conditions.at(0).fact == Fact::trump);
  CHECK(found.reliability > 0.9);
  CHECK_FALSE(ai::propose_precept(Occasion::lead, {found.precept}, labels, 2));
}

TEST_CASE("maxim search: a decision's clear pairs share a weight of one") {
  const ai::Label label{.view = view_after("position\ncontract hearts\nhand south AS 9H 2H 5D 3C\n"
                                           "hand west KS 5H 6D 4C 5C\nhand east QS 6H 7D 6C 7C"),
                        .options = {{parse_move("play AS")},
                                    {parse_move("play 3C"), 0.29F, 0.1F},
                                    {parse_move("play 2H"), 0.4F, 0.5F},
                                    {parse_move("play 9H"), 0.5F, 0.1F},
                                    {parse_move("play 5D"), 0.9F, 0.1F}}};
  CHECK(label.clearly_worse() == std::vector<std::size_t>{3, 4});
  ai::Showing showing;
  for (const Stance stance : {Stance::avoid, Stance::avoid, Stance::choose}) {
    showing.add({Occasion::lead, stance, {{Fact::trump, 1}}}, label.facts(), label.clearly_worse());
  }
  CHECK(showing.right == 1);
  CHECK(showing.wrong == 0.5);

  const ai::Label again = ai::label_from_line(to_line(label));
  CHECK(again.view == label.view);
  CHECK(to_line(again) == to_line(label));
  CHECK_THROWS_AS(ai::label_from_line(to_line(label).substr(0, to_line(label).find('\t'))), Error);
}

}  // namespace tric::test
