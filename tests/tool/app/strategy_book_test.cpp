#include "tool/session/strategy_book.hpp"

#include <doctest/doctest.h>

#include <string>

#include "storage/learners.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/sheets/pen.hpp"
#include "tool/sheets/sheets.hpp"

namespace tric::test {
namespace {

struct ReadingRoom {
  TempDir folder;
  ScopedVariable data{"XDG_DATA_HOME", (folder / "data").c_str()};
  Headless window{folder / "m.db"};

  void open() {
    window.workspace().go_to(Tab::learn);
    window.settle();
    window.use("learn/book");
  }
  std::size_t attempts() const {
    Database db(folder / "m.db", Database::Access::read);
    return attempts_of(db, {}).size();
  }
};

std::string book_id(const BookEntry& entry, const char* action) {
  return "book/" + std::string(entry.maxim->keyword) + '/' + action;
}

}  // namespace

TEST_CASE("the strategy book ranks every maxim, and has an example that bears each out") {
  const StrategyBook book({});
  REQUIRE(book.entries.size() == all_maxims().size());
  const std::vector<BookEntry> best = book.best();
  REQUIRE(best.size() == 12);
  for (const BookEntry& entry : book.entries) {
    CAPTURE(entry.maxim->keyword);
    if (!entry.is_among_best()) CHECK(worth(*entry.maxim) <= worth(*best.back().maxim));
    REQUIRE(entry.example.has_value());
    const PlayerView view = entry.example->exercise->puzzle.view();
    const Situation now(view);
    CHECK(now.occasion == entry.maxim->precept.occasion);
    CHECK(entry.maxim->precept.merit(now.facts_of(entry.example->best())) >
          entry.maxim->precept.merit(now.facts_of(entry.example->rival)));
  }
}

TEST_CASE("the strategy sheet has just the maxims that hold, and the best twelve come first") {
  for (const Game game : all_games) {
    for (const Language language : all_languages) {
      const StrategyBook book(rules_of(game));
      const std::string page = strategy_sheet(book.rules, language);
      const std::size_t second_page = page.find("<section class=chapters>");
      const auto words = [&](const Maxim& maxim) { return Pen(language)("p", maxim.text).text(); };
      for (const Maxim& maxim : all_maxims()) {
        CHECK((page.find(words(maxim), second_page) != std::string::npos) ==
              reliability(maxim, book.rules).has_value());
      }
      std::size_t place = 0;
      for (const BookEntry& entry : book.best()) place = page.find(words(*entry.maxim), place);
      CHECK(place < second_page);
    }
  }
}

TEST_CASE_FIXTURE(ReadingRoom, "an example in the strategy book is no attempt, but practice is") {
  const BookEntry entry = StrategyBook({}).best().at(9);
  open();
  window.resize(window_sizes.front());
  window.use(book_id(entry, "example"));
  CHECK(window.spoken().find(ui::say(entry.maxim->text)) != std::string::npos);
  window.press({Key::right});
  window.use("puzzle/leave");
  CHECK(Headless::find(book_id(entry, "example")).has_value());
  CHECK(attempts() == 0);

  window.use(book_id(entry, "practise"));
  window.use("puzzle/answer");
  CHECK(attempts() == 1);
  window.use("puzzle/leave");
  window.use("book/close");
  CHECK(Headless::has("learn/book"));
}

TEST_CASE_FIXTURE(ReadingRoom, "the strategy book follows the rules on the table") {
  window.workspace().start(at_learners_table(rules_of(Game::sergeant_major)));
  window.settle();
  open();
  std::string all;
  for (const char* chapter : {"1", "2"}) {
    window.use(std::string("book/chapter/") + chapter);
    all += window.spoken();
  }
  CHECK(!Headless::has("book/chapter/3"));
  for (const Maxim& maxim : all_maxims()) {
    CHECK((all.find(ui::say(maxim.text)) != std::string::npos) ==
          reliability(maxim, rules_of(Game::sergeant_major)).has_value());
  }
}

TEST_CASE_FIXTURE(ReadingRoom, "layout: the strategy book, and an example") {
  open();
  for (int chapter = 4; chapter >= 0; --chapter) {
    window.use("book/chapter/" + std::to_string(chapter));
    look_in_every_shape(window, "book-" + std::to_string(chapter));
  }
  for (const BookEntry& entry : StrategyBook({}).best()) {
    if (entry.rank % 3 != 1) continue;
    window.use(book_id(entry, "example"));
    look_in_every_shape(window, "book-example-" + std::to_string(entry.rank));
    window.use("puzzle/leave");
  }
}

}  // namespace tric::test
