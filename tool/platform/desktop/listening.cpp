#include "tool/platform/desktop/listening.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include "tool/platform/desktop/keyboard.hpp"

namespace tric {
namespace {

EventQueue& events_of(GLFWwindow* window) {
  return *static_cast<EventQueue*>(glfwGetWindowUserPointer(window));
}

}  // namespace

void listen_to(GLFWwindow* window, EventQueue& events) {
  glfwSetWindowUserPointer(window, &events);
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
    events_of(w).push(EventQueue::Motion{x, y});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
    ImGui_ImplGlfw_CursorEnterCallback(w, GLFW_TRUE);  // or it polls the pointer itself
    EventQueue::Motion motion{EventQueue::outside, EventQueue::outside};
    const bool dragging = glfwGetMouseButton(w, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
    if (entered != 0 || dragging) glfwGetCursorPos(w, &motion.x, &motion.y);
    events_of(w).push(motion);
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int mods) {
    if (button != GLFW_MOUSE_BUTTON_LEFT) return;
    events_of(w).push(EventQueue::Button{action == GLFW_PRESS, (mods & GLFW_MOD_SHIFT) != 0});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) {
    events_of(w).push(EventQueue::Wheel{x, y});
  });
  glfwSetInputMode(window, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
  glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int mods) {
    // Where frames are slower than a held key repeats, a backlog would run on after its release.
    if (action == GLFW_REPEAT && !events_of(w).empty()) return;
    events_of(w).push(EventQueue::Keystroke{read_key(key, glfwGetKeyName(key, scancode), mods),
                                            action != GLFW_RELEASE});
  });
  glfwSetCharCallback(window, [](GLFWwindow* w, unsigned character) {
    events_of(w).push(EventQueue::Typed{character});
  });
  glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** files) {
    events_of(w).push(EventQueue::Dropped{{files, files + count}});
  });
  glfwSetWindowRefreshCallback(window,
                               [](GLFWwindow* w) { events_of(w).push(EventQueue::Redraw{}); });
  glfwSetFramebufferSizeCallback(
      window, [](GLFWwindow* w, int, int) { events_of(w).push(EventQueue::Redraw{}); });
}

}  // namespace tric
