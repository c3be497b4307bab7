#include "tool/platform/desktop/event_queue.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

namespace tric {
namespace {

// From 1.87 on, Dear ImGui is sent events. Before, its input state is set.
#define TRIC_IMGUI_TAKES_EVENTS (IMGUI_VERSION_NUM >= 18700)

Key named_key(int key) {
  switch (key) {
    case GLFW_KEY_LEFT: return Key::left;
    case GLFW_KEY_RIGHT: return Key::right;
    case GLFW_KEY_UP: return Key::up;
    case GLFW_KEY_DOWN: return Key::down;
    case GLFW_KEY_PAGE_UP: return Key::page_up;
    case GLFW_KEY_PAGE_DOWN: return Key::page_down;
    case GLFW_KEY_HOME: return Key::home;
    case GLFW_KEY_END: return Key::end;
    case GLFW_KEY_TAB: return Key::tab;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::enter;
    case GLFW_KEY_ESCAPE: return Key::escape;
    case GLFW_KEY_BACKSPACE: return Key::backspace;
    case GLFW_KEY_DELETE: return Key::del;
    case GLFW_KEY_F1: return Key::f1;
    case GLFW_KEY_F2: return Key::f2;
    default: return Key::none;
  }
}

bool is_arrow(Key key) {
  return key == Key::left || key == Key::right || key == Key::up || key == Key::down;
}

// The letter or digit on a key in the user's layout, or else in the American one.
char32_t character_on(int key, int scancode) {
  const bool letter = key >= GLFW_KEY_A && key <= GLFW_KEY_Z;
  if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return static_cast<char32_t>(key);
  const char* name = glfwGetKeyName(key, scancode);
  if (name != nullptr && name[0] >= 'a' && name[0] <= 'z') return static_cast<char32_t>(name[0]);
  return letter ? static_cast<char32_t>(key - GLFW_KEY_A + 'a') : 0;
}

}  // namespace

EventQueue::EventQueue(GLFWwindow* window) : window_(window) {
  glfwSetWindowUserPointer(window, this);
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
    push(w, Motion{x, y});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
    ImGui_ImplGlfw_CursorEnterCallback(w, GLFW_TRUE);  // or it polls the pointer itself
    Motion motion{-1e6, -1e6};
    const bool dragging = glfwGetMouseButton(w, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
    if (entered != 0 || dragging) glfwGetCursorPos(w, &motion.x, &motion.y);
    push(w, motion);
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int /*mods*/) {
    if (button == GLFW_MOUSE_BUTTON_LEFT) push(w, Button{button, action});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) { push(w, Wheel{x, y}); });
  glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int mods) {
    // Where frames are slower than a held key repeats, a backlog would run on after its release.
    if (action == GLFW_REPEAT && !of(w).empty()) return;
    push(w, Keystroke{key, scancode, action, mods});
  });
  glfwSetCharCallback(window, [](GLFWwindow* w, unsigned character) { push(w, Typed{character}); });
  glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** files) {
    push(w, Dropped{{files, files + count}});
  });
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { push(w, Redraw{}); });
  glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int, int) { push(w, Redraw{}); });
}

EventQueue& EventQueue::of(GLFWwindow* window) {
  return *static_cast<EventQueue*>(glfwGetWindowUserPointer(window));
}

void EventQueue::push(GLFWwindow* window, Event event) {
  of(window).events_.push_back(std::move(event));
}

Input EventQueue::deliver(float units) {
  Input input;
  bool moved = false;
  for (bool done = false; !done && !events_.empty(); events_.pop_front()) {
    // A click waits for a frame in which the pointer is already over its target.
    if (moved && std::holds_alternative<Button>(events_.front())) break;
    moved = moved || std::holds_alternative<Motion>(events_.front());
    done = deliver(events_.front(), input);
  }
  ImGuiIO& io = ImGui::GetIO();
  const ImVec2 pointer(static_cast<float>(pointer_.x) * units,
                       static_cast<float>(pointer_.y) * units);
#if TRIC_IMGUI_TAKES_EVENTS
  io.ConfigInputTrickleEventQueue = false;
  io.AddMousePosEvent(pointer.x, pointer.y);
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, button_down_);
#else
  io.MousePos = pointer;
  io.MouseDown[ImGuiMouseButton_Left] = button_down_;
#endif
  return input;
}

bool EventQueue::deliver(Event& event, Input& input) {
  if (const auto* motion = std::get_if<Motion>(&event)) {
    pointer_ = *motion;
  } else if (const auto* wheel = std::get_if<Wheel>(&event)) {
    ImGui_ImplGlfw_ScrollCallback(window_, wheel->x, wheel->y);
  } else if (auto* dropped = std::get_if<Dropped>(&event)) {
    input.dropped_files = std::move(dropped->files);
    return true;
  } else if (const auto* button = std::get_if<Button>(&event)) {
    button_down_ = button->action == GLFW_PRESS;
    input.click_ended = !button_down_;
    return true;
  } else if (const auto* typed = std::get_if<Typed>(&event)) {
    input.press = {Key::character, typed->character};
    return true;
  } else if (const auto* stroke = std::get_if<Keystroke>(&event)) {
    return deliver(*stroke, input);
  }
  return false;
}

bool EventQueue::deliver(const Keystroke& stroke, Input& input) {
  // AltGr, with which Polish letters are typed, can arrive as Control and Alt.
  const bool control = (stroke.mods & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == GLFW_MOD_CONTROL;
  const bool shift = (stroke.mods & GLFW_MOD_SHIFT) != 0;
  KeyPress press{named_key(stroke.key), 0, control, shift};
  if (press.key == Key::none && control) {
    press.character = character_on(stroke.key, stroke.scancode);
    if (press.character != 0) press.key = Key::character;
  }
  // Moving the focus, leaving a field and pasting are the layout's own business.
  const bool ours = press.key == Key::tab || press.key == Key::escape || press.character == 'v';
  if (!ours || stroke.action == GLFW_RELEASE) {
    ImGui_ImplGlfw_KeyCallback(window_, stroke.key, stroke.scancode, stroke.action, stroke.mods);
  }
#if TRIC_IMGUI_TAKES_EVENTS
  // The back end asks the keyboard as it is now, which may be several events later.
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, control);
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
#endif
  if (stroke.action != GLFW_RELEASE) {
    input.press = press;
  } else if (is_arrow(press.key) && !ImGui::GetIO().WantTextInput) {
    // Any other release gets a frame: a field that has just got the focus needs one to open, and
    // an open one to tell two presses from one.
    return false;
  }
  return press.key != Key::none;
}

}  // namespace tric
