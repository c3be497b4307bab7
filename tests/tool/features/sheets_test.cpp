#include "tool/sheets/sheets.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "engine/rules/games.hpp"
#include "engine/study/rule_book.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/tool/app/headless.hpp"
#include "tests/tool/app/twin_deals.hpp"
#include "tool/platform/host.hpp"
#include "tool/resources/resources.hpp"

namespace tric::test {
namespace {

// What a reader sees.
std::string printed(const std::string& page) {
  std::string words;
  bool in_tag = false;
  for (const char byte : page.substr(page.find("<body>"))) {
    if (byte == '<') in_tag = true;
    if (!in_tag) words += byte;
    if (byte == '>') in_tag = false;
  }
  return words;
}

bool says(const std::string& page, const std::string& words) {
  return printed(page).find(words) != std::string::npos;
}

int times_in(const std::string& page, const std::string& part) {
  int count = 0;
  for (std::size_t at = 0; (at = page.find(part, at)) != std::string::npos; ++at) ++count;
  return count;
}

struct WorksheetParts {
  explicit WorksheetParts(const std::string& page)
      : questions(page.substr(0, page.find("<section class=answers>"))),
        answers("<body>" + page.substr(questions.size())) {}

  std::string questions;
  std::string answers;
};

std::string unreviewed(const Record& record, Viewer viewer = {}) {
  return match_sheet({record, record.history.length(), viewer, false, {}}, Language::en);
}

// With two cards of the last round in each other's places, if its moves are legal then.
std::optional<History> with_swapped(const History& history, Card one, Card other) {
  const auto swap = [&](CardSet& cards) {
    if (cards.contains(one) != cards.contains(other)) cards ^= CardSet{one, other};
  };
  const int start = history.round_start(history.length());
  History twin = history.prefix(start);
  for (int index = start; index < history.length(); ++index) {
    Step step = history.step(index);
    if (auto* move = std::get_if<Move>(&step)) {
      swap(move->cards);
      if (twin.end().refusal(*move)) return std::nullopt;
    } else {
      for (const Seat seat : all_seats) {
        swap(std::get<Deal>(step).hands[seat]);
        swap(std::get<Deal>(step).first_six[seat]);
      }
    }
    twin.append(step);
  }
  return twin;
}

// The Q♦ wins if South plays it now, and not later.
constexpr const char* missed_trick = R"(position
contract notrump
leader west
hand south AD QD
hand west 9D KD
hand east 3H 2H
play 9D 2H
)";

}  // namespace

TEST_CASE("a seat's sheet is the same whatever the cards that it can't know") {
  int told_apart = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Rng rng(seed);
    const History whole = random_history(seed % 10, 3, random_rules(seed % 10));
    const History history = whole.prefix(1 + rng.below(std::min(whole.length(), 75)));
    const Seat seat = left_of(Seat::south, rng.below(seat_count));
    const PlayerView view = view_of(history.end(), seat);
    CardSet pack = CardSet::pack() - view.hand;
    for (const Card card : view.plays) pack.remove(card);
    const CardSet pair = rng.draw(pack, 2);
    const std::optional<History> twin = with_swapped(history, pair.first(), pair.last());
    if (!twin || *twin == history || view_of(twin->end(), seat) != view) continue;
    CAPTURE(seed);
    CHECK(unreviewed({.history = history}, Viewer::of(seat)) ==
          unreviewed({.history = *twin}, Viewer::of(seat)));
    // Not so where the two cards are in one hand, and its first six play no part.
    if (unreviewed({.history = history}) != unreviewed({.history = *twin})) ++told_apart;
  }
  CHECK(told_apart > 30);
}

TEST_CASE("a match's sheet has its cards, notes, branches and mistakes") {
  Record record =
      read_record(std::string(missed_trick) +
                  "note say For all\nnote point KD\nnote say For South\nnote see south\n"
                  "play AD QD KD 3H\n");
  record.history.set_comment(record.history.branch(main_line, 3, parse_move("play QD")), "Better");
  const auto sheet = [&](int steps, SeenAs seat) {
    return match_sheet({record, steps, Viewer::of(seat), true, {}}, Language::en);
  };
  const std::string all = sheet(7, {});
  for (const std::string words : {"For all", "For South", "Branch 1 Q♦Better", "Best: Q♦", "A♦??",
                                  "South 1, West 1, East 0"}) {
    CHECK_MESSAGE(says(all, words), words);
  }
  CHECK(times_in(all, "class=ring") == 1);
  CHECK(times_in(all, "class=won") == 2);

  const std::string south = sheet(7, Seat::south);
  CHECK((says(south, "For South") && says(south, "Best: Q♦")));
  CHECK(!(says(south, "For all") || says(south, "Better")));
  CHECK(!says(sheet(7, Seat::west), "Best:"));
  const std::string before = sheet(3, {});
  CHECK(says(before, "South is to move."));
  CHECK(!(says(before, "Best:") || says(before, "Better")));
  CHECK(says(sheet(0, {}), "No cards have been dealt yet."));
}

TEST_CASE("a sheet shows as unknown what nobody entered") {
  Record record = read_record(
      "round 1\ndealer east\nhand south AS KS QS 2H 3H 9D JS 8S 4S AH 7H KD 4D AC 9C 6C\n"
      "hand west ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\nhand east ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\n");
  CHECK(times_in(printed(unreviewed(record)), "16 cards not known") == 2);
  CHECK(says(unreviewed(record), "Kitty 4 cards not known"));
}

TEST_CASE("a position's sheet has the tricks that were taken before it") {
  const std::string sheet = unreviewed(
      read_record("position\ncontract notrump\ntaken south 7 west 4 east 4\nhand south AS\n"
                  "hand west KS\nhand east QS\nplay AS KS QS\n"));
  CHECK(says(sheet, "South caller · tricks: 7/8"));
  CHECK(says(sheet, "South 8, West 4, East 4"));
}

TEST_CASE("users' words stay text on every sheet") {
  const std::string words = "<i x='{0}'>&amp;%s</title>";
  const std::string head = "title " + words + "\nplayer south human " + words + '\n';
  const std::string cards = missed_trick + ("note say " + words + '\n');
  const std::string lesson = cards + "note task " + words + "\nnote answer " + words +
                             "\nnote option " + words + "\nnote reply " + words + '\n';
  for (const std::string& page :
       {unreviewed(read_record(head + cards)),
        lesson_sheet(read_lesson(head + lesson, "x"), {}, Language::pl),
        puzzle_sheet(read_move_tests(head + cards + "note best play QD\n", "x"), {},
                     Language::cy)}) {
    CHECK(times_in(page, "<i x") == 0);
    CHECK(times_in(page, "</title>") == 1);
    CHECK(times_in(page, "&lt;i x='{0}'&gt;&amp;amp;%s&lt;/title&gt;") >= 3);
  }
}

TEST_CASE("a lesson's worksheet keeps the answers, and what follows them, for the last page") {
  const Lesson lesson =
      read_lesson(file_contents(source_dir() / "samples/lessons/16-in-a-trick.358"), "x");
  const WorksheetParts sheet(lesson_sheet(lesson, {}, Language::en));
  CHECK(says(sheet.questions, Voice{}(citation(lesson.pages.front(), {}))));
  CHECK(says(sheet.questions, "4. Try for two diamond tricks."));
  CHECK(!says(sheet.questions, "the finesse won"));
  CHECK((says(sheet.answers, "4.Q♦") && says(sheet.answers, "the finesse won")));
  CHECK(!says(lesson_sheet(lesson, Seat::west, Language::en), "Try for two"));

  for (const Resource& file : resources_in("lessons/")) {
    const Lesson each = read_lesson(file.bytes, file.name);
    const std::string page = lesson_sheet(each, {}, Language::cy);
    const auto tasks =
        std::ranges::count_if(each.pages, [](const LessonPage& one) { return !one.task.empty(); });
    CHECK(times_in(page, "<h2 class=task>") == tasks);
    CHECK(times_in(page, "<div class=remark>") == tasks);
    for (const LessonPage& one : each.pages) CHECK(says(page, one.say.in("cy")));
  }
}

TEST_CASE("a page that follows a task brings its table to the answers if it rings cards") {
  const std::string task = "title Finesse\n" + std::string(missed_trick) +
                           "note say Look\nnote see south\nnote task Play\nplay QD\n"
                           "note say It won\nnote see south\n";
  CHECK(is_lesson(read_record(task)));
  const WorksheetParts plain(lesson_sheet(read_lesson(task, "x"), {}, Language::en));
  CHECK(times_in(plain.answers, "class=hands") == 0);
  const WorksheetParts ringed(
      lesson_sheet(read_lesson(task + "note point QD AD\n", "x"), {}, Language::en));
  CHECK(ringed.questions == plain.questions);
  CHECK(times_in(ringed.answers, "class=ring") == 2);
}

TEST_CASE("a question that is added after a task does not give that task away") {
  const std::string task = "title Finesse\n" + std::string(missed_trick) +
                           "note say Look\nnote see south\nnote task Play\nplay QD\n"
                           "note say The queen is better\nnote see south\n";
  for (const std::string page : {"", "note say One more\nnote see south\n"}) {
    const WorksheetParts sheet(lesson_sheet(
        read_lesson(task + page + "note task Why?\nnote answer This\nnote option That\n", "x"), {},
        Language::en));
    CHECK((says(sheet.answers, "is better") && !says(sheet.questions, "is better")));
    CHECK(says(sheet.questions, "2. Why?"));
    const std::string first_page =
        sheet.questions.substr(0, sheet.questions.find("<p class=later>"));
    CHECK(times_in(first_page, "class=hands") == 1);
    CHECK(times_in(sheet.questions, "<p class=later>") == 1);
  }
}

TEST_CASE("a printed lesson says what kind of move it wants, and nothing of a screen") {
  for (const Resource& file : resources_in("lessons/")) {
    INFO(file.name);
    const Lesson lesson = read_lesson(file.bytes, file.name);
    const std::string page = lesson_sheet(lesson, {}, Language::en);
    const auto discards = std::ranges::count_if(lesson.pages, [&](const LessonPage& one) {
      return one.asks_move() &&
             lesson.scenes[one.scene].history.at(one.step).phase() == Phase::discard;
    });
    CHECK(times_in(page, "Your four discards") == discards);
    for (const char* word : {"Press ", "press ", "Click", "click", "Watch", "at the bottom"}) {
      CHECK_MESSAGE(!says(page, word), word);
    }
  }
}

TEST_CASE("a puzzle's worksheet shows the solver's view, and explains the answer apart") {
  const std::string puzzle = missed_trick + std::string("note say Finesse!\nnote best play QD\n");
  const std::vector<TestedRecord> records = read_move_tests(puzzle, "x");
  const WorksheetParts sheet(puzzle_sheet(records, {}, Language::en));
  CHECK(times_in(sheet.questions, "1 card face down") == 2);
  CHECK(!says(sheet.questions, "Finesse!"));
  CHECK((says(sheet.answers, "Q♦ is better than A♦") && says(sheet.answers, "Finesse!")));
  CHECK(are_puzzles(records));
  CHECK(!are_puzzles(read_move_tests(puzzle + "play QD\nnote say And so on\n", "x")));
  CHECK(!are_puzzles(read_move_tests(missed_trick, "x")));
}

TEST_CASE("the rules and the score sheet follow the game") {
  for (const Game game : all_games) {
    for (const Language language : all_languages) {
      const std::string page = rules_sheet(rules_of(game), language);
      const Voice voice{catalog_of(language), {}, true};
      for (const RuleSection& section : rule_book(rules_of(game))) {
        for (const Text& sentence : section.sentences) CHECK(says(page, voice(sentence)));
      }
    }
  }
  const std::string usual = blank_score_sheet({}, 6, Language::en);
  CHECK(says(usual, "18 (≤3)5 (≤5)3 (≤8)23 (≤8)8 (≤3)5 (≤5)3"));
  CHECK(times_in(usual, "class=box") == 18);
  const std::string other = blank_score_sheet(rules_of(Game::nine_five_two), 60, Language::en);
  CHECK(times_in(other, "calls'>9<") == 60);
  CHECK(times_in(other, "class=box") == 0);
}

TEST_CASE("the window saves sheets where its host picks the files, and marks a closed match") {
  struct Picking : Host {
    bool picks_files() const override { return true; }
    Picking() { set_host(this); }
    ~Picking() override { set_host(nullptr); }
  } const picking;
  const TempDir folder;
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(folder / "");
  {
    Headless window(folder / "m.db");
    const Record record = TwinDeals(1, {}, false).records[0];
    window.workspace().show(record);
    window.settle();
    const auto print = [&](const std::vector<std::string>& clicks) {
      for (const char* id : {"file-menu", "file-menu/print"}) window.click(id);
      for (const std::string& id : clicks) window.click("print/" + id);
      window.click("print/save");
    };
    print({"kind", "kind/2", "language", "language/1", "game", "game/2"});
    CHECK(file_contents(folder / "rules.html") ==
          rules_sheet(rules_of(Game::sergeant_major), Language::cy));
    CHECK(window.workspace().session.place.aids().empty());
    print({"mistakes"});
    CHECK(says(file_contents(folder / "match.html"), "16 cards face down"));
    CHECK(window.workspace().session.place.aids().contains(Aid::open_hands));
  }
  std::filesystem::current_path(before);
}

}  // namespace tric::test
