#include <doctest/doctest.h>

#include <chrono>
#include <thread>

#include "engine/notation/words.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/features/lab/case_finder.hpp"
#include "tool/features/lab/position_lab.hpp"

namespace tric::test {
namespace {

void await_values(PositionLab& lab) {
  for (lab.poll(); lab.solving(); lab.poll()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

CaseFinder::Found found_in(Desk& desk, const char* name) {
  CaseFinder finder;
  finder.start(desk.workspace.database, detector_named(name));
  for (finder.poll(); finder.busy(); finder.poll()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  REQUIRE_FALSE(finder.failure());
  return finder.found().value();
}

std::string effects_of(const PositionLab& lab) {
  const Voice voice;
  return voice(joined(toggle_effects(lab)));
}

}  // namespace

TEST_CASE("the lab's values are always those of the position shown") {
  PositionLab lab;
  Rng rng(1);
  for (int edit = 0; edit < 40; ++edit) {
    // The long solves are overtaken by the next edit.
    const int size = edit % 2 == 0 ? 16 : 4;
    lab.edit([&](PositionDraft& draft) { draft.deal(size, rng); });
    REQUIRE_FALSE(lab.values());
    if (size == 16) continue;
    await_values(lab);
    const Solution expected = solve_all(lab.match()->round().card_play());
    CHECK(lab.values().value().now.cards == expected.cards);
    CHECK(lab.values().value().now.tricks == expected.tricks);
  }
  lab.edit([](PositionDraft& draft) { draft.type_hand(Seat::west, ""); });
  await_values(lab);
  CHECK_FALSE(lab.match());
  CHECK_FALSE(lab.values());
  lab.undo();
  await_values(lab);
  CHECK(lab.values());
}

TEST_CASE("toggling a house rule tells what it changes in the mask and the values") {
  PositionLab lab;
  CHECK(effects_of(lab).empty());
  lab.toggle(HouseRule::overtrump);
  await_values(lab);
  CHECK(effects_of(lab) == "No longer legal: 5H. Tricks with best play: west 1 → 2.");
  lab.toggle(HouseRule::overtrump);
  CHECK(effects_of(lab) == "Now legal: 5H.");
  lab.toggle(HouseRule::free_trumping);
  await_values(lab);
  CHECK(effects_of(lab) == "Now legal: TS 4S AD 8D. Tricks with best play: east 3 → 1.");
  lab.toggle(HouseRule::hidden_kitty);
  CHECK(effects_of(lab).starts_with("It acts before the first card"));
  CHECK(lab.legal_before() == lab.match()->legal().cards);
}

TEST_CASE("an edit that fails leaves the lab as it was") {
  PositionLab lab;
  const PositionDraft before = lab.draft();
  CHECK_THROWS_AS(lab.edit([](PositionDraft& draft) {
    draft.set_caller(Seat::east);
    draft.play(parse_card("2D"));
  }),
                  Error);
  CHECK(lab.draft() == before);
  CHECK_FALSE(lab.can_undo());
}

TEST_CASE("the finder lists a case in the stored matches, newest first, up to its limit") {
  Desk desk;
  CHECK(found_in(desk, "last-contract").hits.empty());
  const History whole = random_history(1, 18);
  const MatchId first = create_match(desk.db(), Record{.history = whole}).id;
  create_match(desk.db(), Record{.history = random_history(2, 3)});
  const MatchId last = create_match(desk.db(), Record{.history = random_history(3, 18)}).id;
  const CaseFinder::Found found = found_in(desk, "last-contract");
  CHECK(found.matches == 3);
  REQUIRE(found.hits.size() == 6);
  CHECK(found.hits.front().match == last);
  CHECK(found.hits.back().match == first);
  CHECK(whole.at(found.hits.back().where.step - 1).legal().forced());

  for (int copy = 0; copy < 70; ++copy) create_match(desk.db(), Record{.history = whole});
  const CaseFinder::Found many = found_in(desk, "last-contract");
  CHECK(many.hits.size() == CaseFinder::most_hits);
  CHECK(many.matches == 67);
}

TEST_CASE("the finder keeps the secrets of a match being played with closed hands") {
  Desk desk;
  const History whole = random_history(1, 18);
  const Occurrence last = find_case(detector_named("last-contract"), whole).back();
  Record record{.history = whole.prefix(last.step)};
  record.players[Seat::south].kind = "human";
  StoredMatch stored = create_match(desk.db(), record);
  CHECK(found_in(desk, "last-contract").hits.empty());
  record.aids.add(Aid::open_hands);
  update_match(desk.db(), stored, record);
  CHECK(found_in(desk, "last-contract").hits.size() == 3);
}

TEST_CASE("the built-in gallery has an example of every house rule") {
  const std::vector<EdgeCase> gallery = built_in_gallery();
  for (const HouseRule rule : all_house_rules) {
    CHECK(std::any_of(gallery.begin(), gallery.end(), [&](const EdgeCase& entry) {
      return entry.detector == &detector_named(keyword(rule)) &&
             entry.record.history.setup().rules.contains(rule);
    }));
  }
}

}  // namespace tric::test
