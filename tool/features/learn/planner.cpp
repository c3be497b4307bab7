#include "tool/features/learn/planner.hpp"

#include <algorithm>
#include <utility>

#include "tool/session/drills.hpp"

namespace tric {

void Planner::update(std::span<const Exercise> mistakes) {
  constexpr std::size_t weak_count = 2;
  std::vector<Idea> weak;
  for (const IdeaLoss& loss : learners_.form().weaknesses) {
    if (loss.idea && weak.size() < weak_count) weak.push_back(*loss.idea);
  }
  const std::int64_t now = wall_time();
  const Day today = day_of(now);
  const std::vector<Attempt>& log = learners_.attempts();
  const std::tuple of(learners_.turns(), today, log.size(), learners_.finished().size(),
                      mistakes.size(), weak);
  if (std::exchange(of_, of) == of) return;

  const LearnersPast past{lessons(), log, mistakes, weak};
  const auto plan_at = [&](std::int64_t time) {
    // So two windows come to one plan.
    const auto day = static_cast<std::uint64_t>(day_of(time).time_since_epoch().count());
    return plan_day(past, time, mix_seed(static_cast<std::uint64_t>(learners_.current().id), day));
  };
  plan_ = plan_at(now);
  tomorrow_ = plan_at(now + std::chrono::seconds(std::chrono::days(1)).count());
  due_.clear();
  for (const auto& [day, count] : maxims_due(past, today + std::chrono::days(1))) {
    due_[static_cast<int>((day - today).count())] = count;
  }
  rating_ = rating_of(log);
  drill_stage_ = tric::drill_stage(log);
}

std::vector<CourseLesson> Planner::lessons() const {
  std::vector<CourseLesson> course;
  for (std::size_t index = 0; index < shelf_.entries().size(); ++index) {
    const LessonShelf::Entry& entry = shelf_.entries()[index];
    if (entry.group && entry.group != LessonGroup::games) {
      course.push_back({entry.id, &entry.lesson, shelf_.done(index)});
    }
  }
  return course;
}

int Planner::minutes_left(const Agenda& agenda) const {
  const std::vector<CourseLesson> course = lessons();
  int seconds = 0;
  for (const Item& item : agenda.items) seconds += item.is_open() ? seconds_for(item, course) : 0;
  return std::max(1, (seconds + 30) / 60);
}

}  // namespace tric
