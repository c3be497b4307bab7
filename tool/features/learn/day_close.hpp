#pragma once

#include "tool/features/learn/course.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// What went well in a day's work, what is due next and when, and the learner's level.
void draw_day_close(ui::Flow& flow, const Course& course, const Agenda& day);
// "Tomorrow: the lesson “Quotas”, 6 puzzles, a round."
Text tomorrows_work(const Course& course);

}  // namespace tric
