#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "tool/features/learn/lesson_shelf.hpp"
#include "tool/session/day_plan.hpp"
#include "tool/session/ratings.hpp"

namespace tric {

// What follows from a learner's past: the work that today would bring, and what is due after it.
// It is worked out again only when that past has changed.
class Planner {
 public:
  Planner(const Learners& learners, const LessonShelf& shelf)
      : learners_(learners), shelf_(shelf) {}
  void update(std::span<const Exercise> mistakes);

  const Agenda& plan() const { return plan_; }
  const Agenda& tomorrow() const { return tomorrow_; }  // if nothing more is done today
  // How many maxims, by the days from now.
  const std::map<int, int>& due() const { return due_; }
  const LearnerRating& rating() const { return rating_; }
  int drill_stage() const { return drill_stage_; }

  std::vector<CourseLesson> lessons() const;
  int minutes_left(const Agenda& agenda) const;

 private:
  const Learners& learners_;
  const LessonShelf& shelf_;
  std::optional<std::tuple<int, Day, std::size_t, std::size_t, std::size_t, std::vector<Idea>>> of_;
  Agenda plan_;
  Agenda tomorrow_;
  std::map<int, int> due_;
  LearnerRating rating_;
  int drill_stage_ = 1;
};

}  // namespace tric
