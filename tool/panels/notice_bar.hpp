#pragma once

#include "tool/session/notices.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// Stacks the notices up from the foot of `area`. F2 takes the focus to the newest.
void draw_notices(ui::Rect area, Notices& notices);

}  // namespace tric
