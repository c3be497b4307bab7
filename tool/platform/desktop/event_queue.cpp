#include "tool/platform/desktop/event_queue.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include <optional>

#include "tool/platform/desktop/keyboard.hpp"

namespace tric {
namespace {

// From 1.87 on, Dear ImGui is sent events. Before, its input state is set.
#define TRIC_IMGUI_TAKES_EVENTS (IMGUI_VERSION_NUM >= 18700)

// The key that a text field knows `press` as, if the field is to see it. Moving the focus, leaving
// a field and pasting are the layout's own business.
std::optional<ImGuiKey> field_key(const KeyPress& press) {
  switch (press.key) {
    case Key::left: return ImGuiKey_LeftArrow;
    case Key::right: return ImGuiKey_RightArrow;
    case Key::up: return ImGuiKey_UpArrow;
    case Key::down: return ImGuiKey_DownArrow;
    case Key::page_up: return ImGuiKey_PageUp;
    case Key::page_down: return ImGuiKey_PageDown;
    case Key::home: return ImGuiKey_Home;
    case Key::end: return ImGuiKey_End;
    case Key::enter: return ImGuiKey_Enter;
    case Key::backspace: return ImGuiKey_Backspace;
    case Key::del: return ImGuiKey_Delete;
    default: break;
  }
  switch (press.character) {
    case 'a': return ImGuiKey_A;
    case 'c': return ImGuiKey_C;
    case 'x': return ImGuiKey_X;
    case 'y': return ImGuiKey_Y;
    case 'z': return ImGuiKey_Z;
    default: return std::nullopt;
  }
}

void set_field_key(const KeyPress& press, bool down) {
  const std::optional<ImGuiKey> key = field_key(press);
  if (!key) return;
  ImGuiIO& io = ImGui::GetIO();
#if TRIC_IMGUI_TAKES_EVENTS
  io.AddKeyEvent(*key, down);
#else
  io.KeysDown[io.KeyMap[*key]] = down;
#endif
}

bool is_arrow(Key key) {
  return key == Key::left || key == Key::right || key == Key::up || key == Key::down;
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
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int mods) {
    if (button != GLFW_MOUSE_BUTTON_LEFT) return;
    push(w, Button{action == GLFW_PRESS, (mods & GLFW_MOD_SHIFT) != 0});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) { push(w, Wheel{x, y}); });
  glfwSetInputMode(window, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
  glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int mods) {
    // Where frames are slower than a held key repeats, a backlog would run on after its release.
    if (action == GLFW_REPEAT && !of(w).empty()) return;
    push(w, Keystroke{read_key(key, glfwGetKeyName(key, scancode), mods), action != GLFW_RELEASE});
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
  io.AddKeyEvent(ImGuiMod_Ctrl, held_.control);
  io.AddKeyEvent(ImGuiMod_Shift, held_.shift);
#else
  io.MousePos = pointer;
  io.MouseDown[ImGuiMouseButton_Left] = button_down_;
  io.KeyCtrl = held_.control;
  io.KeyShift = held_.shift;
#endif
  return input;
}

bool EventQueue::deliver(Event& event, Input& input) {
  if (const auto* motion = std::get_if<Motion>(&event)) {
    pointer_ = *motion;
  } else if (const auto* wheel = std::get_if<Wheel>(&event)) {
    hold({});  // with Control down, Dear ImGui would not scroll
    ImGui_ImplGlfw_ScrollCallback(window_, wheel->x, wheel->y);
  } else if (auto* dropped = std::get_if<Dropped>(&event)) {
    input.dropped_files = std::move(dropped->files);
    return true;
  } else if (const auto* button = std::get_if<Button>(&event)) {
    button_down_ = button->down;
    hold({.shift = button->down && button->shift});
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
  if (stroke.down) {
    hold(stroke.press.key == Key::none ? KeyPress() : stroke.press);
    input.press = stroke.press;
    return stroke.press.key != Key::none;
  }
  const Key released = held_.key;
  hold({});
  // Most releases get a frame: a field that has just got the focus needs one to open, and an open
  // one to tell two presses from one.
  return released != Key::none && (!is_arrow(released) || ImGui::GetIO().WantTextInput);
}

void EventQueue::hold(const KeyPress& press) {
  set_field_key(held_, false);
  held_ = press;
  set_field_key(held_, true);
}

}  // namespace tric
