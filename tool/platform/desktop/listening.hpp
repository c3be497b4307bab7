#pragma once

#include "tool/platform/window/event_queue.hpp"

struct GLFWwindow;

namespace tric {

// From now on, GLFW puts the window's events into `events`.
void listen_to(GLFWwindow* window, EventQueue& events);

}  // namespace tric
