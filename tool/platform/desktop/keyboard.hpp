#pragma once

#include "tool/platform/window/input.hpp"

namespace tric {

// What a key means, given GLFW's code for its place, the label that it has in the user's layout
// (or null), and GLFW's modifiers with the locks. Plain typing is not read here, but as text.
KeyPress read_key(int key, const char* label, int mods);

}  // namespace tric
