#pragma once

#include <string_view>

#include "tool/features/learn/course.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/geometry.hpp"

// What there is to learn, in columns, with how far the learner has come. Pressing a row begins it.
namespace tric {

void draw_lesson_lists(ui::Rect area, ReadOnly<Course> course, std::string_view language,
                       bool one_column);
void draw_idea_lists(ui::Rect area, ReadOnly<Course> course, bool one_column);
// What each needs in one column, where no list scrolls by itself.
float lesson_column_height(ReadOnly<Course> course);
float idea_column_height(ReadOnly<Course> course);

}  // namespace tric
