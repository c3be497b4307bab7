#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/study/lesson.hpp"
#include "storage/agendas.hpp"
#include "tool/session/schedule.hpp"

// A day's work, of ten to fifteen minutes.
namespace tric {

// One of the built-in lessons on the rules and on strategy.
struct CourseLesson {
  std::string id;
  const Lesson* lesson = nullptr;
  bool done = false;

  bool teaches_a_rule() const {
    return lesson->tip.empty() && lesson->group() == LessonGroup::rules;
  }
};

// What a day is planned from.
struct LearnersPast {
  std::vector<CourseLesson> lessons;  // in order
  std::span<const Attempt> log;
  std::span<const Exercise> mistakes;
  std::vector<Idea> weak_ideas;  // in their play
};

std::string day_key(Day day);  // "day/2027-01-02"
bool is_days_work(const Agenda& agenda);
// The maxims that are due, the next lesson and its maxims or else a deal, a drill, the learner's
// own mistakes, and a round. Nothing comes before the lessons that it needs. However much is
// overdue, the day is no longer.
Agenda plan_day(const LearnersPast& past, std::int64_t now, std::uint64_t seed);

// A guess at how long a learner takes.
int seconds_for(const Item& item, std::span<const CourseLesson> lessons);

// How many maxims fall due on each day from `first` on, which has those that are overdue too.
std::map<Day, int> maxims_due(const LearnersPast& past, Day first);

}  // namespace tric
