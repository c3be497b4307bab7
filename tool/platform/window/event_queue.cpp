#include "tool/platform/window/event_queue.hpp"

#include <imgui.h>

#include <optional>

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

void turn_wheel(float across, float up) {
  ImGuiIO& io = ImGui::GetIO();
#if TRIC_IMGUI_TAKES_EVENTS
  io.AddMouseWheelEvent(across, up);
#else
  io.MouseWheelH += across;
  io.MouseWheel += up;
#endif
}

bool is_arrow(Key key) {
  return key == Key::left || key == Key::right || key == Key::up || key == Key::down;
}

}  // namespace

Input EventQueue::deliver(float units) {
  Input input;
  bool moved = false;
  for (bool done = false; !done && !events_.empty(); events_.pop_front()) {
    // A click waits for a frame in which the pointer is already over its target.
    if (moved && std::holds_alternative<Button>(events_.front())) break;
    moved = moved || std::holds_alternative<Motion>(events_.front());
    done = deliver(events_.front(), input);
  }
  input.finger = pointer_.finger;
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
    turn_wheel(static_cast<float>(wheel->x), static_cast<float>(wheel->y));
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
