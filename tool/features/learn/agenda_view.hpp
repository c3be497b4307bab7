#pragma once

#include <string_view>

#include "tool/features/learn/course.hpp"
#include "tool/features/learn/sending_back.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// The agenda that is shown: its items, and once they are done, how it went.
void draw_agenda(ui::Rect area, ReadOnly<Course> course, SendingBack& sending, bool turned);
// "1 lesson, 6 puzzles, a round", of what is still to do.
Text contents_of(const Agenda& agenda);
Text time_left(const Course& course, const Agenda& agenda);

// For the page of an item. "Today, 3 of 12"; empty outside an agenda.
Text place_in_agenda(const Course& course);
// The main button, once the item is done.
void draw_go_on(ui::Row& row, ReadOnly<Course> course, std::string_view id);
// Back to the lists. Outside an agenda it has the `usual` label.
void draw_way_out(ui::Row& row, ReadOnly<Course> course, std::string_view id, const Text& usual);

}  // namespace tric
