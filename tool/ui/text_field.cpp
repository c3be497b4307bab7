#include <algorithm>
#include <string>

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

bool input_line(Rect rect, std::string& buffer) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {9, (rect.h - face(Font::body).size) / 2});
  ImGui::SetNextItemWidth(rect.w);
  const bool entered = ImGui::InputText("##field", buffer.data(), buffer.size(),
                                        ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::PopStyleVar();
  return entered;
}

// With room for a scroll bar.
float wrap_width(float area_width) { return area_width - 2 * area_padding.x - 12; }

struct WrappedText {
  std::string text;
  float width = 0;

  std::string shown() const {
    return soft_wrapped(text, width, [](std::string_view word) {
      return ImGui::CalcTextSize(word.data(), word.data() + word.size()).x;
    });
  }
};

int wrap_again(ImGuiInputTextCallbackData* field) {
  WrappedText& wrapped = *static_cast<WrappedText*>(field->UserData);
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
  WrappedText wrapped{buffer.substr(0, buffer.find('\0')), wrap_width(rect.w)};
  fill(rect, colour::window, 6);
  Rect inside = rect.inset(area_padding.x, area_padding.y - 1.5F).cut_left(wrapped.width);
  if (!editing) paragraph(inside, without_stand_ins(wrapped.text));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec(area_padding));
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushStyleColor(ImGuiCol_Text, editing ? packed(colour::text) : 0);
  std::ranges::copy(wrapped.shown(), buffer.begin());
  ImGui::InputTextMultiline("##field", buffer.data(), buffer.size(), {rect.w, rect.h},
                            ImGuiInputTextFlags_CallbackAlways, wrap_again, &wrapped);
  buffer = wrapped.text;
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar();
  if (editing != ImGui::IsItemActive()) redraw_in(0);
  for (const Key key : {Key::up, Key::down, Key::page_up, Key::page_down}) {
    if (editing) pressed(key);
  }
  return false;
}

Edit edit_text(std::string_view id, Rect rect, std::string& value, std::size_t most_bytes,
               InputWidget widget) {
  // The field that was last given the keys. It is forgotten once that field is no longer drawn.
  static std::string last_focused;
  static int last_drawn = 0;
  if (last_drawn + 1 < ImGui::GetFrameCount()) last_focused.clear();
  std::string buffer = with_stand_ins(value);
  need_glyphs(buffer);
  buffer.resize(std::max(buffer.size(), most_bytes) + 1);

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

  if (active || edit.entered) {
    std::string typed = without_stand_ins(buffer.c_str());
    edit.changed = typed != value;
    value = std::move(typed);
  }
  if (last_focused == id) last_drawn = ImGui::GetFrameCount();
  if (active && focused_id() == id) keep_keys_for_typing(widget == input_lines);
  if (edit.changed || edit.entered) redraw_in(0);
  // The field has the pointer already; this puts it in the Tab order, and lets Enter reopen it.
  if (target(id, rect).pressed && !active && !edit.entered) last_focused.clear();
  // In a dialog, Escape closes the dialog.
  if (active && !Layer::encloses() && pressed(Key::escape)) {
    ImGui::ClearActiveID();
    focus("");
  }
  outline(rect, active ? colour::accent : colour::control, 6);
  return edit;
}

}  // namespace

Edit text_field(std::string_view id, Rect rect, std::string& value, const Words& hint,
                std::size_t most_bytes) {
  const Edit edit = edit_text(id, rect, value, most_bytes, input_line);
  if (value.empty()) text(rect.inset(10, 0), hint, {Font::body, colour::faint});
  return edit;
}

float text_area_height(float width, const std::string& value, int least_lines, int most_lines) {
  const float line = line_height();
  const float open_line = value.ends_with('\n') ? line : 0;
  return 2 * area_padding.y + std::clamp(paragraph_height(wrap_width(width), value) + open_line,
                                         static_cast<float>(least_lines) * line,
                                         static_cast<float>(most_lines) * line);
}

Edit text_area(std::string_view id, Rect rect, std::string& value, const Words& hint,
               std::size_t most_bytes) {
  const Edit edit = edit_text(id, rect, value, most_bytes, input_lines);
  const Rect first_line = rect.inset(10, area_padding.y).cut_top(face(Font::body).size);
  if (value.empty()) text(first_line, hint, {Font::body, colour::faint});
  return edit;
}

}  // namespace tric::ui
