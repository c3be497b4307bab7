#pragma once

#include <string>

#include "tool/app/app.hpp"
#include "tool/platform/desktop/desktop.hpp"

namespace tric {

// Shows the window until it is closed.
void run_window(App& app, const WindowShape& shape);
// Draws it off screen, waits for the analysis, and gives a PNG.
std::string take_picture(App& app, WindowShape shape);

}  // namespace tric
