#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "engine/text/unicode.hpp"
#include "tool/ui/fonts.hpp"
#include "tool/ui/imgui_compat.hpp"
#include "tool/ui/soft_wrap.hpp"
#include "tool/ui/stand_ins.hpp"
#include "tool/ui/widgets.hpp"

namespace tric::ui {
namespace {

constexpr Point area_padding{9, 4};

// Dear ImGui's own widgets. Each gives true when Enter ends the typing.
using InputWidget = bool (*)(Rect rect, std::string& buffer);

void make_room(ImGuiInputTextCallbackData& field, std::string& buffer) {
  buffer.resize(static_cast<std::size_t>(field.BufTextLen));
  field.Buf = buffer.data();
}

bool input_line(Rect rect, std::string& buffer) {
  const auto grow = [](ImGuiInputTextCallbackData* field) {
    make_room(*field, *static_cast<std::string*>(field->UserData));
    return 0;
  };
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {9, (rect.h - face(Font::body).size) / 2});
  ImGui::SetNextItemWidth(rect.w);
  const bool entered = ImGui::InputText(
      "##field", buffer.data(), buffer.size() + 1,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackResize, grow, &buffer);
  ImGui::PopStyleVar();
  return entered;
}

// With room for a scroll bar.
float wrap_width(float area_width) { return area_width - 2 * area_padding.x - 12; }

struct WrappedText {
  std::string text;
  float width = 0;
  std::string buffer;  // Dear ImGui's

  std::string shown() const {
    return soft_wrapped(text, width, [](std::string_view word) {
      return ImGui::CalcTextSize(word.data(), word.data() + word.size()).x;
    });
  }
};

int wrap_again(ImGuiInputTextCallbackData* field) {
  WrappedText& wrapped = *static_cast<WrappedText*>(field->UserData);
  if (field->EventFlag == ImGuiInputTextFlags_CallbackResize) {
    make_room(*field, wrapped.buffer);
    return 0;
  }
  const std::string_view edited(field->Buf, static_cast<std::size_t>(field->BufTextLen));
  wrapped.text = after_edit(wrapped.text, edited, static_cast<std::size_t>(field->CursorPos));
  const std::string shown = wrapped.shown();
  field->BufDirty = shown != edited;
  std::ranges::copy(shown, field->Buf);
  return 0;
}

// Dear ImGui shows the text only while that is being edited.
bool input_lines(Rect rect, std::string& buffer) {
  const bool editing = ImGui::GetActiveID() == ImGui::GetID("##field");
  WrappedText wrapped{buffer, wrap_width(rect.w), {}};
  fill(rect, colour::window, 6);
  Rect inside = rect.inset(area_padding.x, area_padding.y - 1.5F).cut_left(wrapped.width);
  if (!editing) {
    const Group repeated(NodeRole::picture, rect, "");
    paragraph(inside, without_stand_ins(wrapped.text));
  }
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec(area_padding));
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushStyleColor(ImGuiCol_Text, editing ? packed(colour::text) : 0);
  wrapped.buffer = wrapped.shown();
  ImGui::InputTextMultiline("##field", wrapped.buffer.data(), wrapped.buffer.size() + 1,
                            {rect.w, rect.h},
                            ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackResize,
                            wrap_again, &wrapped);
  buffer = wrapped.text;
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar();
  // Not IsItemActive(), which is false for a field that is scrolled out of sight.
  if (editing != (ImGui::GetActiveID() == ImGui::GetID("##field"))) redraw_in(0);
  for (const Key key : {Key::up, Key::down, Key::page_up, Key::page_down}) {
    if (editing) pressed(key);
  }
  return false;
}

// What a field holds in place of its value, until it is short enough to be that.
struct Overlong {
  std::string value;
  std::string typed;
  bool in_dialog = false;
  int frame = 0;  // in which it was last drawn

  bool in_sight() const { return frame + 1 >= ImGui::GetFrameCount(); }
};

std::map<std::string, Overlong, std::less<>>& overlong_fields() {
  static std::map<std::string, Overlong, std::less<>> fields;
  return fields;
}

// It outlasts a look at another tab, but not its dialog or the value that it was typed over.
std::string take_typed(std::string_view id, const std::string& value) {
  const auto held = overlong_fields().extract(std::string(id));
  const bool stays = held && held.mapped().value == value &&
                     (held.mapped().in_sight() || !held.mapped().in_dialog);
  return stays ? held.mapped().typed : value;
}

Edit edit_text(std::string_view id, Rect rect, std::string& value, const Words& hint,
               std::size_t most, InputWidget widget) {
  if (measuring()) return {};
  // The field that was last given the keys. It is forgotten once that field is no longer drawn.
  static std::string last_focused;
  static int last_drawn = 0;
  if (last_drawn + 1 < ImGui::GetFrameCount()) last_focused.clear();
  std::string typed = take_typed(id, value);
  std::string buffer = with_stand_ins(typed);
  need_glyphs(buffer);

  const Face font = face(Font::body);
  push_font(font.font, font.size);
  ImGui::PushID(id.data(), id.data() + id.size());
  ImGui::SetCursorScreenPos(top_left(rect));
  const bool focused = focused_id() == id;
  if (focused && last_focused != id) {
    ImGui::SetKeyboardFocusHere();
    last_focused = id;
    await_field();
  }
  Edit edit;
  edit.entered = widget(rect, buffer);
  const bool active = ImGui::IsItemActive();
  if (ImGui::IsItemClicked()) {
    focus(id);
    last_focused = id;
  } else if (active && !focused) {
    ImGui::ClearActiveID();
  }
  if (!focused && last_focused == id && !active) last_focused.clear();
  ImGui::PopID();
  ImGui::PopFont();

  if (active || edit.entered) typed = without_stand_ins(buffer);
  // The field has the pointer already; this puts it in the Tab order, and lets Enter reopen it.
  const Touch touch = target(id, rect,
                             {.role = widget == input_lines ? NodeRole::lines : NodeRole::field,
                              .label = hint,
                              .value = typed});
  if (touch.pressed && !active && !edit.entered) last_focused.clear();
  if (touch.set) {
    typed = *touch.set;
    // To set one line with its end is to press Enter after it.
    edit.entered = widget == input_line && typed.ends_with('\n');
    if (edit.entered) typed.pop_back();
  }
  // Dear ImGui would go on with its own copy.
  if (touch.set && active) ImGui::ClearActiveID();
  const std::size_t length = count_characters(typed);
  const bool too_long = typed != value && length > most;
  if (too_long) {
    overlong_fields()[std::string(id)] = {value, typed, Layer::encloses(), ImGui::GetFrameCount()};
    tooltip(rect, msg("Too long: {0} characters, and the limit is {1}.", length, most));
  } else {
    edit.changed = std::exchange(value, typed) != typed;
  }
  if (last_focused == id) last_drawn = ImGui::GetFrameCount();
  if (active && focused_id() == id) keep_keys_for_typing(widget == input_lines);
  if (edit.changed || edit.entered) redraw_in(0);
  // In a dialog, Escape closes the dialog.
  if (active && !Layer::encloses() && pressed(Key::escape)) {
    ImGui::ClearActiveID();
    focus("");
  }
  outline(rect, active ? colour::accent : colour::control, 6);
  if (too_long) outline(rect, colour::bad, 6, 2);
  const Rect first_line =
      widget == input_line ? rect : rect.inset(0, area_padding.y).cut_top(font.size);
  if (typed.empty()) text(first_line.inset(10, 0), hint, {Font::body, colour::faint});
  edit.entered = edit.entered && !too_long;
  return edit;
}

}  // namespace

bool typing_overflows() {
  return std::ranges::any_of(overlong_fields(), [](const auto& field) {
    return field.second.in_sight() && field.second.in_dialog == Layer::encloses();
  });
}

void forget_typing() { overlong_fields().clear(); }

Edit text_field(std::string_view id, Rect rect, std::string& value, const Words& hint,
                std::size_t most) {
  return edit_text(id, rect, value, hint, most, input_line);
}

float text_area_height(float width, const std::string& value, int least_lines, int most_lines) {
  const float line = line_height();
  const float open_line = value.ends_with('\n') ? line : 0;
  return 2 * area_padding.y + std::clamp(paragraph_height(wrap_width(width), value) + open_line,
                                         static_cast<float>(least_lines) * line,
                                         static_cast<float>(most_lines) * line);
}

Edit text_area(std::string_view id, Rect rect, std::string& value, const Words& hint,
               std::size_t most) {
  return edit_text(id, rect, value, hint, most, input_lines);
}

}  // namespace tric::ui
