#pragma once

#include "tool/panels/read_only.hpp"
#include "tool/session/notices.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// Stacks the notices up from the foot of `area`. F2 takes the focus to the newest.
void draw_notices(ui::Rect area, ReadOnly<Notices> notices);

}  // namespace tric
