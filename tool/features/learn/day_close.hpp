#pragma once

#include "tool/features/learn/course.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// What went well in a day's work, what is due next and when, and the learner's level.
void draw_day_close(ui::Flow& flow, const Course& course, const Agenda& day);
// A line for tomorrow, and one for the next day after it on which maxims fall due.
std::vector<Text> what_comes_next(const Course& course);

}  // namespace tric
