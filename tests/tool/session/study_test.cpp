#include <doctest/doctest.h>

#include <chrono>
#include <thread>

#include "engine/notation/words.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_match.hpp"
#include "tool/features/lab/case_finder.hpp"
#include "tool/features/lab/position_lab.hpp"
#include "tool/features/learn/lesson_shelf.hpp"

namespace tric::test {
namespace {

void await_values(PositionLab& lab) {
  for (lab.poll(); lab.solving(); lab.poll()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

CaseFinder::Found found_in(Library& library, const char* name) {
  CaseFinder finder;
  finder.start(library, detector_named(name));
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

TEST_CASE("lesson progress is remembered, also when two windows make it") {
  const TempDir dir;
  {
    Library library(dir / "a.db");
    Library other_library(dir / "a.db");
    LessonShelf shelf(library, dir / "none");
    LessonShelf other(other_library, dir / "none");
    CHECK(shelf.entries().size() == 14);
    CHECK(shelf.first_to_do() == 0U);
    shelf.mark_done(0);
    other.mark_done(2);
  }
  Library library(dir / "a.db");
  const LessonShelf shelf(library, dir / "none");
  CHECK(shelf.done(0));
  CHECK(shelf.done(2));
  CHECK(shelf.first_to_do() == 1U);
}

TEST_CASE("a teacher's lessons join the shelf, and a broken one is named and left out") {
  const TempDir dir;
  const std::string lesson = file_contents(source_dir() / "samples/lessons/02-trick.358");
  put_file(dir / "good.358", lesson);
  put_file(dir / "bad.358", lesson + "note sya Hello\n");
  put_file(dir / "notes.txt", "not a lesson");
  Library library({});
  LessonShelf shelf(library, dir.path());
  REQUIRE(shelf.entries().size() == 15);
  CHECK_FALSE(shelf.entries().back().built_in);
  REQUIRE(shelf.faults().size() == 1);
  CHECK(Voice{}(shelf.faults()[0]).find("bad.358:1: unknown note sya") != std::string::npos);

  put_file(dir / "good.358", lesson + "note title Anew\n");
  CHECK(shelf.add_file(dir / "good.358") == 14);
  CHECK_THROWS_AS(shelf.add_file(dir / "missing.358"), Error);
  CHECK(shelf.entries().back().lesson.title.text == "Anew");
}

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
  const TempDir dir;
  for (const std::filesystem::path& file : {dir / "a.db", std::filesystem::path()}) {
    Library library(file);
    CHECK(found_in(library, "last-contract").hits.empty());
    const History whole = random_history(1, 18);
    const MatchId first = create_match(library.db(), Record{.history = whole}).id;
    create_match(library.db(), Record{.history = random_history(2, 3)});
    const MatchId last = create_match(library.db(), Record{.history = random_history(3, 18)}).id;
    const CaseFinder::Found found = found_in(library, "last-contract");
    CHECK(found.matches == 3);
    REQUIRE(found.hits.size() == 6);
    CHECK(found.hits.front().match == last);
    CHECK(found.hits.back().match == first);
    CHECK(whole.at(found.hits.back().where.step - 1).legal().forced());

    for (int copy = 0; copy < 70; ++copy) create_match(library.db(), Record{.history = whole});
    const CaseFinder::Found many = found_in(library, "last-contract");
    CHECK(many.hits.size() == CaseFinder::most_hits);
    CHECK(many.matches == 67);
  }
}

TEST_CASE("the finder keeps the secrets of a round being played with closed hands") {
  Library library({});
  const History whole = random_history(1, 18);
  const Occurrence last = find_case(detector_named("last-contract"), whole).back();
  Record record{.history = whole.prefix(last.step)};
  record.players[Seat::south].kind = "human";
  StoredMatch stored = create_match(library.db(), record);
  CHECK(found_in(library, "last-contract").hits.size() == 2);
  record.aids.add(Aid::open_hands);
  update_match(library.db(), stored, record);
  CHECK(found_in(library, "last-contract").hits.size() == 3);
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
