#include "tool/session/day_plan.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>
#include <set>

#include "tool/session/drills.hpp"
#include "tool/session/set_deals.hpp"

namespace tric {
namespace {

constexpr int full_day = 12 * 60;  // seconds: from here on nothing is added only to fill it
constexpr int shortest_day = 10 * 60;
constexpr int longest_day = 15 * 60;
constexpr int lessons_share = 5 * 60;
constexpr int puzzle_seconds = 35;
constexpr int drill_seconds = 90;
constexpr int round_seconds = 270;

int lesson_seconds(const Lesson& lesson) {
  constexpr double letters_a_second = 17;
  constexpr double seconds_a_task = 7;
  double seconds = 0;
  for (const LessonPage& page : lesson.pages) {
    const std::size_t letters = page.say.text.size() + page.task.text.size();
    seconds += 1 + static_cast<double>(letters) / letters_a_second;
    if (!page.task.empty()) seconds += seconds_a_task;
    if (page.maxim != nullptr) seconds += seconds_a_task;
  }
  return static_cast<int>(seconds);
}

// What some lessons have taught.
class Taught {
 public:
  void add(const Lesson& lesson) {
    if (!lesson.tip.empty() && lesson.idea) tips_.insert(*lesson.idea);
    for (const LessonPage& page : lesson.pages) {
      if (page.maxim != nullptr) maxims_.insert(page.maxim);
    }
  }
  void add(const Maxim& maxim) { maxims_.insert(&maxim); }
  bool empty() const { return maxims_.empty() && tips_.empty(); }
  // A tip is enough for the puzzles that the novice, who knows only the tips, can solve.
  bool covers(const Puzzle& puzzle) const {
    return maxims_.contains(maxim_tested(puzzle)) ||
           (puzzle.difficulty == Difficulty::easy && puzzle.idea && tips_.contains(*puzzle.idea));
  }

 private:
  std::set<const Maxim*> maxims_;
  std::set<Idea> tips_;
};

// The maxims that no lesson has come after the last.
Taught taught_so_far(const LearnersPast& past) {
  Taught taught;
  for (const CourseLesson& each : past.lessons) {
    if (each.done) taught.add(*each.lesson);
  }
  if (std::ranges::all_of(past.lessons, &CourseLesson::done)) {
    for (const Maxim& maxim : all_maxims()) taught.add(maxim);
  }
  return taught;
}

std::vector<const Exercise*> puzzles_on(const Taught& taught) {
  std::vector<const Exercise*> found;
  if (taught.empty()) return found;
  for (const Exercise& exercise : built_in_exercises()) {
    if (taught.covers(exercise.puzzle)) found.push_back(&exercise);
  }
  return found;
}

class DayPlanner {
 public:
  DayPlanner(const LearnersPast& past, std::int64_t now, std::uint64_t seed)
      : past_(past), now_(now), today_(day_of(now)), seed_(seed), picker_(past.log, now, seed) {}

  // In the order of what matters most, which is not that in which they are done.
  Agenda plan() {
    add(Part::round, {Item::Kind::round, day_key(today_)});
    const std::vector<const Exercise*> fresh = puzzles_on(add_lessons());
    add_deal();
    const std::vector<const Exercise*> known = puzzles_on(taught_so_far(past_));
    const auto any = [](const Exercise&) { return true; };
    const auto due = [this](const Exercise& exercise) { return is_due(exercise); };
    if (seconds_ < full_day) {
      add(Part::drill, {Item::Kind::drill, DrillName{drill_stage(past_.log), seed_}.text()});
    }
    add_mistakes(2);
    add_puzzles(Part::due, known, due, 1, longest_day, false);
    add_puzzles(Part::due, known, due, 3, longest_day);
    add_puzzles(Part::fresh, fresh, any, 2, longest_day);
    add_puzzles(Part::due, known, due, 8, full_day + puzzle_seconds);
    add_puzzles(Part::fresh, fresh, any, 2, full_day);
    add_puzzles(Part::due, known, any, 12, full_day);
    add_puzzles(Part::due, known, any, 12, shortest_day + puzzle_seconds, false);

    Agenda agenda{day_key(today_)};
    for (const std::vector<Item>& part : parts_) {
      agenda.items.insert(agenda.items.end(), part.begin(), part.end());
    }
    return agenda;
  }

 private:
  enum class Part : std::uint8_t { rules, due, lesson, fresh, drill, mistakes, round };

  void add(Part part, Item item) {
    seconds_ += seconds_for(item, past_.lessons);
    parts_.at(static_cast<std::size_t>(part)).push_back(std::move(item));
  }

  // All the rules, since a round needs them; then tips, and one lesson on strategy.
  Taught add_lessons() {
    Taught fresh;
    int spent = 0;
    for (const CourseLesson& each : past_.lessons) {
      if (each.done) continue;
      const int seconds = lesson_seconds(*each.lesson);
      if (!each.teaches_a_rule() && spent > 0 && spent + seconds > lessons_share) break;
      spent += seconds;
      add(each.teaches_a_rule() ? Part::rules : Part::lesson, {Item::Kind::lesson, each.id});
      fresh.add(*each.lesson);
      if (each.lesson->group() == LessonGroup::strategy) break;
    }
    return fresh;
  }

  // In the lesson's place. On every day it would leave too little time for the maxims.
  void add_deal() {
    const bool its_day = today_.time_since_epoch().count() % 2 == 0;
    if (!its_day || !std::ranges::all_of(past_.lessons, &CourseLesson::done)) return;
    if (const SetDeal* deal = next_deal(past_.log)) add(Part::lesson, {Item::Kind::deal, deal->id});
  }

  // Those not tried yet, the latest first; then those that were missed when last tried.
  void add_mistakes(int most) {
    std::vector<std::pair<int, const Exercise*>> open;
    for (const Exercise& mistake : past_.mistakes) {
      const std::optional<Attempt> last = answer_that_counts(past_.log, mistake.key);
      if (last && (last->solved || is_repeat(past_.log, mistake.key, now_))) continue;
      open.emplace_back(picker_.tries(mistake), &mistake);
    }
    std::ranges::stable_sort(open, {}, [](const std::pair<int, const Exercise*>& each) {
      return std::pair(each.first, -each.second->match.value_or(0));
    });
    std::set<std::string_view> taken;
    for (const auto& [tries, mistake] : open) {
      if (std::ssize(taken) == most || seconds_ + puzzle_seconds > longest_day) break;
      if (taken.insert(mistake->key).second)
        add(Part::mistakes, {Item::Kind::mistake, mistake->key});
    }
  }

  // One that costs the learner points in play does not wait for its day.
  bool is_due(const Exercise& exercise) const {
    const auto found = picker_.schedule().find(maxim_tested(exercise.puzzle));
    if (found == picker_.schedule().end() || found->second.due <= today_) return true;
    return std::ranges::count(past_.weak_ideas, found->first->idea) > 0 &&
           today_ - found->second.last > std::chrono::days(2);
  }

  // One for each maxim, while the day is no longer than `limit`.
  void add_puzzles(Part part, std::vector<const Exercise*> offered,
                   const std::function<bool(const Exercise&)>& wanted, int most, int limit,
                   bool gently = true) {
    std::erase_if(offered, [&](const Exercise* exercise) {
      return !wanted(*exercise) || is_repeat(past_.log, exercise->key, now_);
    });
    for (; most > 0 && seconds_ + puzzle_seconds <= limit; --most) {
      std::erase_if(offered, [&](const Exercise* exercise) {
        return practised_.contains(maxim_tested(exercise->puzzle)) ||
               (gently && picker_.is_too_hard(*exercise));
      });
      const Exercise* picked = picker_.pick(offered);
      if (picked == nullptr) return;
      practised_.insert(maxim_tested(picked->puzzle));
      add(part, {Item::Kind::puzzle, picked->key});
    }
  }

  const LearnersPast& past_;
  std::int64_t now_;
  Day today_;
  std::uint64_t seed_;
  PuzzlePicker picker_;
  std::array<std::vector<Item>, static_cast<std::size_t>(Part::round) + 1> parts_;
  std::set<const Maxim*> practised_;
  int seconds_ = 0;
};

}  // namespace

std::string day_key(Day day) {
  const std::chrono::year_month_day date(day);
  std::array<char, 32> key{};
  std::snprintf(key.data(), key.size(), "day/%04d-%02u-%02u", static_cast<int>(date.year()),
                static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  return key.data();
}

bool is_days_work(const Agenda& agenda) { return agenda.key.starts_with("day/"); }

Agenda plan_day(const LearnersPast& past, std::int64_t now, std::uint64_t seed) {
  return DayPlanner(past, now, seed).plan();
}

int seconds_for(const Item& item, std::span<const CourseLesson> lessons) {
  switch (item.kind) {
    case Item::Kind::puzzle:
    case Item::Kind::mistake: return puzzle_seconds;
    case Item::Kind::drill: return drill_seconds;
    case Item::Kind::deal:
    case Item::Kind::round: return round_seconds;
    case Item::Kind::lesson: break;
  }
  const auto found = std::ranges::find(lessons, item.subject, &CourseLesson::id);
  return found == lessons.end() ? 2 * 60 : lesson_seconds(*found->lesson);
}

std::map<Day, int> maxims_due(const LearnersPast& past, Day first) {
  std::set<const Maxim*> maxims;
  for (const Exercise* exercise : puzzles_on(taught_so_far(past))) {
    maxims.insert(maxim_tested(exercise->puzzle));
  }
  const MaximSchedule schedule = schedule_of(past.log);
  std::map<Day, int> due;
  for (const Maxim* maxim : maxims) {
    const auto found = schedule.find(maxim);
    ++due[found == schedule.end() ? first : std::max(first, found->second.due)];
  }
  return due;
}

}  // namespace tric
