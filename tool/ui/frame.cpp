#include "tool/ui/frame.hpp"

#include <cctype>
#include <cmath>
#include <deque>
#include <map>
#include <utility>

#include "engine/text/unicode.hpp"
#include "tool/ui/finger.hpp"
#include "tool/ui/imgui_compat.hpp"
#include "tool/ui/paint.hpp"
#include "tool/ui/scroller.hpp"
#include "tool/ui/stand_ins.hpp"

namespace tric::ui {
namespace {

// The last time that the button went down.
struct Click {
  double time = -1;
  Point point;
  std::string target;
  std::optional<std::string> repeats;  // in a double click, the target of the first
  Rect area;                           // of its target
  bool single = false;                 // a second one in that area is to do nothing

  bool counts_for(std::string_view id) const { return !repeats || *repeats == id; }
};

struct FrameState {
  double now = 0;
  bool still = false;
  std::optional<double> redraw;
  KeyPress press;
  Click click;
  std::optional<Finger> finger;
  Point aim;  // from the finger to the target that it has just missed
  float wheel_drag = 0;

  std::vector<std::string> layers{"window"};  // those being drawn, outermost first
  std::string top_layer;                      // the last one begun
  std::string last_top_layer;
  std::vector<std::string> begun;
  std::vector<std::string> last_begun;

  std::map<std::string, std::string> focus;  // each layer keeps its own
  std::vector<std::string> tab_order;
  bool keyboard = false;
  bool focus_moved = false;
  bool typing = false;
  bool typing_lines = false;
  bool was_typing = false;
  int frames_for_field = 0;
  std::vector<KeyPress> typed_ahead;
  bool copied = false;

  int measuring = 0;
  std::deque<Act> acts;
  std::optional<Act> act;  // this frame's
  std::vector<Target> last_targets;
  std::optional<std::pair<Rect, std::string>> tip;

  bool on_top() const { return measuring == 0 && layers.back() == last_top_layer; }
};

FrameState& frame() {
  static FrameState state;
  return state;
}

void begin_screenful(const std::string& id, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin(id.c_str(), nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::GetWindowDrawList()->_FringeScale = 1 / ImGui::GetIO().DisplayFramebufferScale.x;
}

void set_style() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.FrameRounding = 6;
  style.ScrollbarSize = 10;
  style.AntiAliasedLinesUseTex = false;
  style.CircleTessellationMaxError = 0.1F;
  const auto set = [&style](ImGuiCol part, Colour colour) {
    style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour));
  };
  set(ImGuiCol_Text, colour::text);
  set(ImGuiCol_FrameBg, colour::window);
  set(ImGuiCol_ScrollbarBg, colour::window.faded(0));
  set(ImGuiCol_ScrollbarGrab, colour::control);
}

void feed_field(const KeyPress& press) {
  if (press.key != Key::character) return;
  std::string typed;
  if (!press.control) append_character(typed, press.character);
  // Ten times what any field takes: it is refused there, and more would only slow the frames.
  if (press.control && press.character == 'v') typed = shortened(clipboard(), 100'000);
  for (std::string_view rest = typed; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (character == '\r' && rest.starts_with('\n')) continue;
    const bool kept = character >= ' ' || (character == '\n' && frame().typing_lines);
    ImGui::GetIO().AddInputCharacter(kept ? stand_in(character) : ' ');
  }
  // A field ignores characters while Control is down.
  if (press.control && !typed.empty()) release_control_key();
  frame().copied = press.control && (press.character == 'c' || press.character == 'x');
}

void route_typing() {
  FrameState& state = frame();
  if (state.was_typing) {
    for (const KeyPress& early : state.typed_ahead) feed_field(early);
    feed_field(state.press);
    state.frames_for_field = 0;
  }
  if (state.frames_for_field == 0) return state.typed_ahead.clear();
  --state.frames_for_field;
  redraw_in(0);
  if (state.press.key == Key::character && !state.press.control) {
    state.typed_ahead.push_back(std::exchange(state.press, {}));
  }
}

void move_focus(bool back) {
  FrameState& state = frame();
  const std::vector<std::string>& order = state.tab_order;
  if (order.empty()) return;
  std::string& current = state.focus[state.last_top_layer];
  const auto count = static_cast<std::ptrdiff_t>(order.size());
  std::ptrdiff_t index = std::find(order.begin(), order.end(), current) - order.begin();
  if (index == count && !back) index = -1;
  current = order[static_cast<std::size_t>((index + (back ? count - 1 : 1)) % count)];
  state.focus_moved = true;
}

// The rest of a double click belongs to whatever got its start, and not to a control that has
// appeared in its place.
void notice_click() {
  constexpr double most_seconds = 0.5;
  constexpr float most_distance = 5;
  FrameState& state = frame();
  const Click last = std::exchange(state.click, {state.now, pointer()});
  const Point moved = pointer() - last.point;
  const bool soon = state.now - last.time < most_seconds;
  if (soon && last.single && last.area.inset(-most_distance).contains(pointer())) {
    state.click.repeats = "";
    state.click.time = -1;
  } else if (soon && std::hypot(moved.x, moved.y) < most_distance) {
    state.click.repeats = last.repeats.value_or(last.target);
    // Clicking on and on must get through in the end.
    if (last.repeats) state.click.time = -1;
  }
  state.keyboard = false;
}

// A finger covers more than a point, so one that lands beside a target is taken to be on it.
Point aim_from(Point point) {
  constexpr float reach = 12;
  Point best;
  float nearest = reach;
  for (const Target& target : frame().last_targets) {
    if (target.rect.contains(point)) return {};
    const Rect inside = target.rect.inset(std::min({3.0F, target.rect.w / 2, target.rect.h / 2}));
    const Point way = Point{std::max(inside.x, std::min(point.x, inside.right())),
                            std::max(inside.y, std::min(point.y, inside.bottom()))} -
                      point;
    if (const float distance = std::hypot(way.x, way.y); distance < nearest) {
      nearest = distance;
      best = way;
    }
  }
  return best;
}

void follow_finger(bool in_use) {
  FrameState& state = frame();
  if (!in_use) {
    state.finger.reset();
    state.aim = {};
    return;
  }
  if (!state.finger) state.finger.emplace();
  state.finger->follow(pointer(), ImGui::IsMouseDown(ImGuiMouseButton_Left), state.now);
  if (state.finger->just_landed()) state.aim = aim_from(pointer());
  ImGui::GetIO().MousePos = vec(pointer() + state.aim);
  if (const std::optional<double> wait = state.finger->wait()) redraw_in(*wait);
}

bool can_hover() { return !frame().finger || frame().finger->hovers(); }

// A drag is there for the taking once it is `patience` frames old.
float take_drag(ImGuiID taker, Rect rect, int patience) {
  FrameState& state = frame();
  if (!state.finger || !state.on_top()) return 0;
  Finger& finger = *state.finger;
  const std::optional<Finger::Drag> drag = finger.free_drag();
  if (drag && drag->frames >= patience && rect.contains(finger.start()) &&
      drag->axis == Finger::Axis::down) {
    finger.give_to(taker);
    ImGui::ClearActiveID();
  }
  const float shift = finger.shift_for(taker).y;
  if (shift != 0) redraw_in(0);
  return shift;
}

void draw_tip(Rect anchor, const std::string& words) {
  begin_screenful("tip", ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  const Rect room = window_rect().inset(6);
  const float width = std::min(width_of(words) + 1, std::min(room.w - 21, 380.0F));
  Rect box{0, 0, width + 20, std::min(paragraph_height(width, words) + 12, room.h)};
  box.x = std::clamp(anchor.centre().x - box.w / 2, room.x, room.right() - box.w);
  box.y = anchor.y - box.h - 8 >= room.y ? anchor.y - box.h - 8 : anchor.bottom() + 8;
  box.y = std::min(box.y, room.bottom() - box.h);
  fill(box, Colour{0x0b0d10, 0.97F}, 6);
  outline(box, colour::faint, 6);
  Rect inside = box.inset(10, 6);
  paragraph(inside, words);
  ImGui::End();
}

bool take_press(Key key, char32_t character, bool control, std::optional<bool> shift) {
  FrameState& state = frame();
  const KeyPress& press = state.press;
  const bool leaves_field = key == Key::escape || key == Key::f1 || key == Key::f5 ||
                            key == Key::up || key == Key::down || key == Key::page_up ||
                            key == Key::page_down ||
                            (control && std::u32string_view(U"acvxyz").find(character) > 5);
  const char32_t typed =
      press.character < 128 ? std::tolower(static_cast<int>(press.character)) : 0;
  if (press.key != key || typed != character || press.control != control ||
      press.shift != shift.value_or(press.shift) || !state.on_top() ||
      (state.was_typing && !leaves_field)) {
    return false;
  }
  state.press = {};
  if (key == Key::enter || control) state.keyboard = true;
  redraw_in(0);
  return true;
}

}  // namespace

Rect begin_frame(const Input& input, double now, bool still) {
  FrameState& state = frame();
  state.now = now;
  state.still = still;
  state.redraw.reset();
  state.press = input.press;
  state.was_typing = std::exchange(state.typing, false);
  state.act.reset();
  if (!state.acts.empty()) {
    state.act = std::move(state.acts.front());
    state.acts.pop_front();
    redraw_in(0);
  }
  route_typing();
  if (input.press.key == Key::tab) {
    state.keyboard = true;
    move_focus(input.press.shift);
  }
  state.tab_order.clear();
  set_style();
  ImGui::NewFrame();
  follow_finger(input.finger);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) notice_click();
  state.top_layer = "window";
  state.layers = {state.top_layer};
  begin_screenful(state.top_layer, ImGuiWindowFlags_NoBringToFrontOnFocus);
  return window_rect();
}

std::optional<double> end_frame() {
  FrameState& state = frame();
  finish_tree();
  state.layers = {"tip"};
  if (const auto tip = std::exchange(state.tip, {})) draw_tip(tip->first, tip->second);
  state.tip.reset();
  state.layers = {"window"};
  ImGui::End();
  ImGui::GetIO().MousePos = vec(pointer() - state.aim);
  ImGui::Render();
  if (std::exchange(state.copied, false)) set_clipboard(without_stand_ins(clipboard()));
  if (state.top_layer != state.last_top_layer) redraw_in(0);
  state.last_top_layer = state.top_layer;
  state.last_begun = std::exchange(state.begun, {});
  state.last_targets.clear();
  for (const Node& node : last_tree().nodes) {
    if (node.is_control() && node.in_sight()) state.last_targets.push_back({node.id, node.seen});
  }
  return state.redraw;
}

Rect window_rect() { return {0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y}; }
double now() { return frame().now; }
bool still() { return frame().still; }
void redraw_in(double seconds) {
  frame().redraw = std::min(seconds, frame().redraw.value_or(seconds));
}
const std::vector<Target>& last_targets() { return frame().last_targets; }

void press_only_once() { frame().click.single = true; }

Measuring::Measuring() { ++frame().measuring; }
Measuring::~Measuring() { --frame().measuring; }
bool measuring() { return frame().measuring > 0; }
bool takes_input() { return frame().on_top(); }
void act(Act wanted) { frame().acts.push_back(std::move(wanted)); }

Rect visible_part(Rect rect) {
  const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
  ImRect seen(top_left(rect), bottom_right(rect));
  seen.ClipWithFull(window.ClipRect);
  if (window.SkipItems) return {};
  return {seen.Min.x, seen.Min.y, seen.GetWidth(), seen.GetHeight()};
}

Touch target(std::string_view id, Rect rect, Control control) {
  FrameState& state = frame();
  const bool takes_focus = control.takes_focus;
  Touch touch;
  if (rect.w < 1 || rect.h < 1 || measuring()) return touch;
  ImGui::SetCursorScreenPos(top_left(rect));
  ImGui::PushID(id.data(), id.data() + id.size());
  touch.pressed = ImGui::InvisibleButton("target", {rect.w, rect.h});
  ImGui::PopID();
  touch.hovered = ImGui::IsItemHovered() && can_hover();
  touch.held = ImGui::IsItemActive();
  if (touch.held) {
    state.click.target = id;
    state.click.area = rect;
  }
  if (!state.click.counts_for(id)) touch.pressed = touch.held = false;
  if (touch.pressed && state.finger) {
    touch.pressed = state.finger->taps();
    if (touch.pressed && takes_focus) state.finger->spend();
  }
  if (touch.pressed) redraw_in(0);
  if (!state.on_top()) return touch;
  if (state.act && state.act->id == id) {
    const Act act = *std::exchange(state.act, {});
    touch.pressed = act.kind == Act::Kind::press;
    if (act.kind == Act::Kind::set) touch.set = act.value;
    // A field that is set has the keys elsewhere already.
    if (takes_focus && act.kind != Act::Kind::set) focus(id);
    show_focus();
  }
  add_control({.role = control.role,
               .id = std::string(id),
               .label = std::move(control.label.utf8),
               .hint = std::move(control.hint.utf8),
               .value = std::move(control.value),
               .most = control.most,
               .disabled = control.disabled,
               .selected = control.selected,
               .focused = focused_id() == id,
               .rect = rect});
  if (!takes_focus) return touch;
  state.tab_order.emplace_back(id);
  if (touch.pressed) state.focus[state.layers.back()] = id;
  touch.focused = state.keyboard && focused_id() == id;
  if (touch.focused && std::exchange(state.focus_moved, false)) {
    reveal(rect);
  }
  if (touch.focused && pressed(Key::enter)) touch.pressed = true;
  return touch;
}

void focus(std::string_view id) {
  FrameState& state = frame();
  if (focused_id() != id) state.typing = false;
  state.focus[state.layers.back()] = id;
  state.focus_moved = true;
  redraw_in(0);
}

void show_focus() { frame().keyboard = true; }

std::string_view focused_id() { return frame().focus[frame().layers.back()]; }
bool using_keyboard() { return frame().keyboard; }

Point pointer() { return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y}; }

bool using_finger() { return frame().finger.has_value(); }

bool hovering(Rect rect) {
  return !measuring() && can_hover() &&
         ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
         ImGui::IsMouseHoveringRect(top_left(rect), bottom_right(rect));
}

float wheel_over(Rect rect) {
  // A notch is three rows of a list, and a finger moves by one.
  constexpr float row = 32;
  constexpr float notches_a_row = 0.33F;
  FrameState& state = frame();
  const float shift = take_drag(ImGui::GetID("wheel"), rect, 1);
  if (shift == 0) return hovering(rect) ? std::exchange(ImGui::GetIO().MouseWheel, 0.0F) : 0;
  const float rows = std::trunc((state.wheel_drag += shift) / row);
  state.wheel_drag -= rows * row;
  return rows * notches_a_row;
}

float dragged(Rect rect) { return take_drag(ImGui::GetID("drag"), rect, 0); }

void keep_drag() {
  if (frame().finger) frame().finger->keep();
}

void tooltip(Rect anchor, const Words& words) {
  FrameState& state = frame();
  if (words.utf8.empty() || measuring()) return;
  if (state.finger && !state.keyboard) {
    if (!state.finger->shows_tips()) return;
    state.finger->note_tip();
  }
  state.tip = {anchor, words.utf8.substr(0, 2000)};
}

bool pressed(Key key, bool shift) { return take_press(key, 0, false, shift); }
bool pressed(char letter) {
  return take_press(Key::character, static_cast<char32_t>(letter), false, std::nullopt);
}
bool pressed_with_control(char letter, bool shift) {
  return take_press(Key::character, static_cast<char32_t>(letter), true, shift);
}
bool pressed_any() { return frame().on_top() && std::exchange(frame().press, {}).key != Key::none; }
void press(Key key) { frame().press = {key}; }
void keep_keys_for_typing(bool several_lines) {
  frame().typing = true;
  frame().typing_lines = several_lines;
}
void await_field() {
  frame().frames_for_field = 4;
  redraw_in(0);
}

std::string clipboard() {
  const char* text = ImGui::GetClipboardText();
  return text != nullptr ? text : "";
}
void set_clipboard(const std::string& text) { ImGui::SetClipboardText(text.c_str()); }

Layer::Layer(std::string_view id) {
  FrameState& state = frame();
  state.top_layer = id;
  state.layers.emplace_back(id);
  state.begun.emplace_back(id);
  just_opened_ = std::count(state.last_begun.begin(), state.last_begun.end(), id) == 0;
  if (just_opened_) state.focus.erase(state.top_layer);
  begin_screenful(state.top_layer, ImGuiWindowFlags_None);
}

Layer::~Layer() {
  ImGui::End();
  frame().layers.pop_back();
}

bool Layer::encloses() { return frame().layers.size() > 1; }

bool Layer::dismissed(Rect content) {
  const bool outside = frame().on_top() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                       !frame().click.repeats && !content.contains(pointer());
  if (outside) redraw_in(0);
  return outside || pressed(Key::escape);
}

}  // namespace tric::ui
