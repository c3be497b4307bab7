#pragma once

#include <string>

#include "tool/ui/geometry.hpp"

namespace tric {

// The zoom in percent, from its setting. Any other text is the usual 100.
int zoom_of(const std::string& setting);
// The next one up or down. At either end it is the same.
int next_zoom(int zoom, bool larger);

// Pixels to a unit, in a window of so many `pixels` on a screen whose own scale is `natural`.
float window_scale(ui::Size pixels, float natural, int zoom);
// The same in front of a class: the largest that leaves room for the table and its words.
float presenting_scale(ui::Size pixels, float natural);

}  // namespace tric
