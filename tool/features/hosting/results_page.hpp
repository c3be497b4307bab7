#pragma once

#include "tool/features/hosting/classroom.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// A round's points at every table.
void draw_class_results(ui::Flow& flow, ReadOnly<Classroom> classroom);
// The decisions at which the tables parted in it.
void draw_partings(ui::Flow& flow, ReadOnly<Classroom> classroom);

// A guest's name, cut to fit a list, or "Computer".
ui::Words sitter_name(const Sitter& sitter);

}  // namespace tric
