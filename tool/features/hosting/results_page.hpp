#pragma once

#include "tool/features/hosting/classroom.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// A round's points at every table.
void draw_class_results(ui::Flow& flow, ReadOnly<Classroom> classroom);
// The decisions at which the tables parted in it.
void draw_partings(ui::Flow& flow, ReadOnly<Classroom> classroom);

// "Computer", or a guest's name. One that is too wide loses its middle, as namesakes differ at the
// end.
ui::Words sitter_name(const Sitter& sitter, float width = 150);

}  // namespace tric
