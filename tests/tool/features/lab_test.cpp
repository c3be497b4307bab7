#include <doctest/doctest.h>

#include <chrono>
#include <thread>

#include "engine/notation/words.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/features/lab/lab.hpp"
#include "tool/session/case_finder.hpp"

namespace tric::test {
namespace {

struct LabDesk : Desk {
  LabDesk() { workspace.go_to(Tab::lab); }

  void finish_work() {
    until([this] {
      lab.update();
      return !lab.values_now().busy() && !lab.values_before().busy() && !workspace.database.busy();
    });
  }
  void set_rules(const RuleSet& rules) {
    lab.edit([&](LabDraft& draft) { draft.set_rules(rules); });
  }
  void take(std::string_view record) {
    workspace.show(read_record(record));
    workspace.go_to(Tab::lab);
    lab.take_from_table();
  }

  Lab lab{workspace};
};

std::string words_of(const LabValues& values) { return Voice{}(joined(values.lines(), " / ")); }

constexpr std::string_view ruffed_club =
    "position\ncontract hearts\nleader west\nhand south TS 4S KH 5H AD 8D\n"
    "hand west JS 7S 9H 4H 3H 9C\nhand east AS KS 6S AH JH TD\nplay 9C JH\n";

CaseFinder::Found found_in(Desk& desk, const char* name) {
  CaseFinder finder;
  finder.start(desk.workspace.database, detector_named(name));
  for (finder.poll(); finder.busy(); finder.poll()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  REQUIRE_FALSE(finder.failure());
  return finder.found().value();
}

}  // namespace

TEST_CASE("the lab's values are always those of the set-up shown") {
  LabDesk desk;
  Rng rng(1);
  for (int edit = 0; edit < 10; ++edit) {
    // The long solve is overtaken by the next edit.
    desk.lab.edit([&](LabDraft& draft) { draft.deal_position(16, rng); });
    REQUIRE(desk.lab.values_now().lines().empty());
    desk.lab.update();
    desk.take(ruffed_club);
    REQUIRE(desk.lab.values_now().lines().empty());
    desk.finish_work();
    CHECK(words_of(desk.lab.values_now()) ==
          "KH → 1 / 5H → 0 / Each against the other two: south\u00a01, west\u00a01, east\u00a03");
  }
}

TEST_CASE("a change of rules is valued on both sides, until it is kept or undone") {
  LabDesk desk;
  desk.take(ruffed_club);
  desk.set_rules({HouseRule::overtrump});
  desk.finish_work();
  CHECK(words_of(desk.lab.values_before()).ends_with("south\u00a01, west\u00a01, east\u00a03"));
  CHECK(words_of(desk.lab.values_now()) ==
        "KH → 1 / Each against the other two: south\u00a01, west\u00a02, east\u00a03");
  desk.lab.keep_rules();
  CHECK_FALSE(desk.lab.comparing());
  desk.lab.undo();
  CHECK(desk.lab.comparison().before.rules == RuleSet());
}

TEST_CASE("before the play, the expert values the moves that each game allows") {
  LabDesk desk;
  desk.lab.edit([](LabDraft& draft) { draft.keep_moves(0); });
  desk.set_rules({HouseRule::suits_only});
  desk.finish_work();
  CHECK(desk.lab.values_before().lines().size() == 6);
  CHECK(desk.lab.values_now().lines().size() == 4);
  CHECK(words_of(desk.lab.values_now()).starts_with("Spades: +"));
}

TEST_CASE("an edit that fails leaves the lab as it was") {
  LabDesk desk;
  const LabDraft before = desk.lab.draft();
  CHECK_THROWS_AS(desk.lab.edit([](LabDraft& draft) {
    draft.set_total(Seat::east, 1);
    draft.make(Move::play(parse_card("2D")));
  }),
                  Error);
  CHECK(desk.lab.draft() == before);
  CHECK_FALSE(desk.lab.can_undo());
}

TEST_CASE("an entry of the user's own is shown when added, and can be deleted and brought back") {
  LabDesk desk;
  const Gallery& gallery = desk.lab.gallery;
  const std::size_t built_in = gallery.entries().size();
  const auto until_there_are = [&](std::size_t own) {
    desk.until([&] {
      desk.lab.update();
      return gallery.entries().size() == built_in + own;
    });
  };
  desk.lab.add_to_gallery("First", "", "");
  desk.set_rules({HouseRule::gift_counts});
  desk.lab.add_to_gallery(" %s #2 ", "Who {0}?", "Nobody.");
  until_there_are(2);
  CHECK(gallery.shown().title.text == "%s #2");
  CHECK(gallery.shown().question.text == "Who {0}?");
  CHECK(gallery.shown().record.history == desk.lab.draft().record().value().history);
  desk.lab.gallery.delete_shown();
  until_there_are(1);
  CHECK(gallery.shown().title.text == "First");
  CHECK(desk.lab.rules() == RuleSet());
  desk.answer("deleted-case");
  until_there_are(2);
  CHECK(gallery.shown().answer.text == "Nobody.");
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
  const Hold stored = create_match(desk.db(), record);
  CHECK(found_in(desk, "last-contract").hits.empty());
  record.aids.add(Aid::open_hands);
  update_match(desk.db(), stored.id, record);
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
