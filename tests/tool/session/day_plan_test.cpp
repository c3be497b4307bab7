#include "tool/session/day_plan.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <deque>

#include "tool/resources/resources.hpp"

namespace tric::test {
namespace {

// A learner who does each day's work as planned, and solves three puzzles in four.
struct Diary {
  Diary() {
    for (const Resource& file : resources_in("lessons/")) {
      const Lesson& lesson = read.emplace_back(read_lesson(file.bytes, file.name));
      if (lesson.group() != LessonGroup::games)
        lessons.push_back({std::string(file.name), &lesson});
    }
  }

  Agenda plan() { return plan_day({lessons, log, mistakes, weak}, now, rng.next()); }
  int seconds(const Agenda& day) const {
    int all = 0;
    for (const Item& item : day.items) all += seconds_for(item, lessons);
    return all;
  }
  static const Puzzle& puzzle(const Item& item) {
    return std::ranges::find(built_in_exercises(), item.subject, &Exercise::key)->puzzle;
  }
  void work(const Item& item) {
    if (item.kind == Item::Kind::lesson) {
      std::ranges::find(lessons, item.subject, &CourseLesson::id)->done = true;
    }
    if (item.kind == Item::Kind::puzzle) log.push_back({item.subject, {}, rng.below(4) > 0, now});
  }
  bool has_been_taught(const Puzzle& asked) const {
    const auto teaches = [&asked](const CourseLesson& each) {
      return each.done &&
             (std::ranges::count(each.lesson->pages, maxim_tested(asked), &LessonPage::maxim) > 0 ||
              (!each.lesson->tip.empty() && each.lesson->idea == asked.idea));
    };
    return lessons.back().done || std::ranges::any_of(lessons, teaches);
  }

  std::deque<Lesson> read;
  std::vector<CourseLesson> lessons;
  std::vector<Attempt> log;
  std::vector<Exercise> mistakes;
  std::vector<Idea> weak;
  std::int64_t now = 1'800'014'400;
  Rng rng{1};
};

}  // namespace

TEST_CASE("a day's plan: ten to fifteen minutes, and nothing before its lesson") {
  Diary diary;
  int deals = 0;
  for (int day = 1; day <= 30; ++day, diary.now += (day == 25 ? 200 : 1) * 86'400) {
    CAPTURE(day);
    const Agenda plan = diary.plan();
    CHECK(diary.seconds(plan) >= 10 * 60);
    CHECK(diary.seconds(plan) <= 15 * 60);
    CHECK(plan.items.back().kind == Item::Kind::round);
    for (const Item& item : plan.items) {
      CHECK(&plan.items[plan.find(item.kind, item.subject).value()] == &item);
      if (item.kind != Item::Kind::lesson) CHECK(diary.lessons[9].done);
      if (item.kind == Item::Kind::puzzle) CHECK(diary.has_been_taught(Diary::puzzle(item)));
      if (item.kind == Item::Kind::deal) CHECK(diary.lessons.back().done);
      deals += item.kind == Item::Kind::deal ? 1 : 0;
      diary.work(item);
    }
    if (day == 1) CHECK(plan.items.size() == 11);
  }
  CHECK(std::ranges::count_if(diary.lessons, &CourseLesson::teaches_a_rule) == 10);
  CHECK(std::ranges::all_of(diary.lessons, &CourseLesson::done));
  CHECK(deals >= 8);
  CHECK(schedule_of(diary.log).size() >= 45);
}

TEST_CASE("a day's plan: what is due comes first, and a mistake until it is put right") {
  Diary diary;
  for (CourseLesson& each : diary.lessons) each.done = true;
  const Maxim* missed = maxim_named("duck-high");
  std::set<const Maxim*> tried;
  for (const Exercise& exercise : built_in_exercises()) {
    const Maxim* maxim = exercise.puzzle.maxim;
    if (maxim != nullptr && tried.insert(maxim).second) {
      diary.log.push_back({exercise.key, {}, maxim != missed, diary.now});
    }
  }
  const Day today = day_of(diary.now);
  const std::map<Day, int> due{{today + std::chrono::days(1), 1},
                               {today + std::chrono::days(3), static_cast<int>(tried.size()) - 1}};
  CHECK(maxims_due({diary.lessons, diary.log}, today + std::chrono::days(1)) == due);
  diary.now += 86'400;
  CHECK(maxim_tested(Diary::puzzle(diary.plan().items.front())) == missed);

  diary.mistakes.push_back({built_in_exercises().front().puzzle, "own", 1});
  for (const bool solved : {false, true}) {
    CHECK(diary.plan().find(Item::Kind::mistake, "own"));
    diary.log.push_back({"own", {}, solved, diary.now});
    CHECK_FALSE(diary.plan().find(Item::Kind::mistake, "own"));
    diary.now += 86'400;
  }
  CHECK_FALSE(diary.plan().find(Item::Kind::mistake, "own"));
}

}  // namespace tric::test
