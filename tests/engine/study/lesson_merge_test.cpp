#include "engine/study/lesson_merge.hpp"

#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "engine/study/lesson_draft.hpp"

namespace tric::test {
namespace {

LessonDraft lesson_of_three_pages() {
  const Record record = read_record(
      "position\ncontract hearts\nleader west\nhand south AS JS 2S\nhand west 9S KS 3D\n"
      "hand east TS 5S 4D\nplay 9S TS AS 2S KS 5S\n");
  LessonDraft draft{.title = {"Title", {}}};
  for (const auto& [step, words] : {std::pair(1, "A"), {3, "B"}, {5, "C"}}) {
    draft.pages.push_back(DraftPage::at(record, step));
    draft.pages.back().content.say.text = words;
  }
  return draft;
}

struct TwoWriters {
  Lesson merged() const {
    return read_lesson(merged_lessons(base.text(), mine.text(), theirs.text()), "");
  }
  std::string pages() const {
    std::string words;
    for (const LessonPage& page : merged().pages) words += page.say.text + ' ';
    return words;
  }

  LessonDraft base = lesson_of_three_pages();
  LessonDraft mine = base;
  LessonDraft theirs = base;
};

}  // namespace

TEST_CASE("two writers' changes to a lesson are both kept") {
  TwoWriters two;
  std::vector<DraftPage>& mine = two.mine.pages;
  std::vector<DraftPage>& theirs = two.theirs.pages;
  mine[1].content.say.text = "mine";
  SUBCASE("on different pages") {
    theirs[2].content.say.text = "theirs";
    CHECK(two.pages() == "A mine theirs ");
  }
  SUBCASE("in different parts of one page") {
    theirs[1].set_task(DraftPage::Task::move);
    theirs[1].toggle_right(parse_move("play JS"));
    theirs[1].content.task.text = "Win";
    CHECK(two.pages() == "A mine C ");
    CHECK(two.merged().pages[1].task.text == "Win");
  }
  SUBCASE("in the same words") {
    theirs[1].content.say.text = "theirs";
    CHECK(two.pages() == "A theirs mine C ");
  }
  SUBCASE("though the other deleted the page") {
    theirs.erase(theirs.begin(), theirs.begin() + 2);
    CHECK(two.pages() == "mine C ");
  }
  SUBCASE("wherever the other moved the page") {
    std::swap(theirs[0], theirs[1]);
    CHECK(two.pages() == "mine A C ");
  }
  SUBCASE("in the title") {
    two.mine.title.text = "One";
    two.theirs.title.text = "Two";
    CHECK(two.merged().title.text == "One / Two");
  }
}

TEST_CASE("no words that either of two writers adds to a lesson are lost or doubled") {
  Rng rng(5);
  for (int trial = 0; trial < 150; ++trial) {
    TwoWriters two;
    int count = 0;
    for (LessonDraft* draft : {&two.mine, &two.theirs}) {
      for (int change = rng.below(5); change > 0; --change) {
        std::vector<DraftPage>& pages = draft->pages;
        const auto page = pages.begin() + rng.below(static_cast<int>(pages.size()));
        const std::string words = '<' + std::to_string(++count) + '>';
        const int kind = rng.below(6);
        if (kind == 0) page->content.say.text += words;
        if (kind == 1) pages.insert(page, page->following())->content.say.text = words;
        if (kind == 2 && pages.size() > 1) pages.erase(page);
        if (kind == 3) std::swap(*page, pages.front());
        if (kind == 4) page->seek(1 + rng.below(6));
        if (kind == 5) page->set_task(DraftPage::Task::options);
        if (kind == 5) page->content.task.text += words;
      }
    }
    const std::string written = two.mine.text() + two.theirs.text();
    const std::string merged = LessonDraft::of(two.merged()).text();
    INFO(written, "\nmerged:\n", merged);
    for (; count > 0; --count) {
      const std::string words = '<' + std::to_string(count) + '>';
      REQUIRE((merged.find(words) == std::string::npos) ==
              (written.find(words) == std::string::npos));
      REQUIRE(merged.find(words) == merged.rfind(words));
    }
  }
}

}  // namespace tric::test
