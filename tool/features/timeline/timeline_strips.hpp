#pragma once

#include <optional>
#include <vector>

#include "tool/panels/read_only.hpp"
#include "tool/panels/timeline_mark.hpp"
#include "tool/session/session.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// The two strips of the timeline. They seek when clicked or dragged.
void draw_match_strip(ui::Rect area, ReadOnly<Session> session,
                      const std::vector<TimelineMark>& marks);
// Its marks and branches take the top 16 of `area`.
void draw_round_strip(ui::Rect area, ReadOnly<Session> session,
                      const std::vector<TimelineMark>& marks);

}  // namespace tric
