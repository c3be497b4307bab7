#pragma once

#include "tool/panels/read_only.hpp"
#include "tool/session/notices.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// The newest is last, and F2 takes the focus to it.
void draw_notices(ui::Flow& flow, ReadOnly<Notices> notices);

}  // namespace tric
