#pragma once

#include <string_view>

#include "tool/features/learn/course.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/flow.hpp"

// What there is to learn, in columns, with how far the learner has come. Pressing a row begins it.
namespace tric {

void draw_lesson_lists(ui::Flow& flow, ReadOnly<Course> course, std::string_view language);
void draw_idea_lists(ui::Flow& flow, ReadOnly<Course> course);

}  // namespace tric
