#include "tool/ui/fonts.hpp"
#include "tool/ui/imgui_compat.hpp"
#include "tool/ui/stand_ins.hpp"
#include "tool/ui/widgets.hpp"

namespace tric::ui {

Edit text_field(std::string_view id, Rect rect, std::string& value, const Words& hint,
                std::size_t most_bytes) {
  // The field that was last given the keys. It is forgotten once that field is no longer drawn.
  static std::string last_focused;
  static int last_drawn = 0;
  if (last_drawn + 1 < ImGui::GetFrameCount()) last_focused.clear();
  std::string buffer = with_stand_ins(value);
  need_glyphs(buffer);
  buffer.resize(std::max(buffer.size(), most_bytes) + 1);

  const Face font = face(Font::body);
  push_font(font.font, font.size);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {9, (rect.h - font.size) / 2});
  ImGui::PushID(id.data(), id.data() + id.size());
  ImGui::SetCursorScreenPos(top_left(rect));
  ImGui::SetNextItemWidth(rect.w);
  const bool focused = focused_id() == id;
  if (focused && last_focused != id) {
    ImGui::SetKeyboardFocusHere();
    last_focused = id;
    redraw_in(0);
  }
  Edit edit;
  edit.entered = ImGui::InputText("##field", buffer.data(), buffer.size(),
                                  ImGuiInputTextFlags_EnterReturnsTrue);
  const bool active = ImGui::IsItemActive();
  if (ImGui::IsItemClicked()) {
    focus(id);
    last_focused = id;
  } else if (active && !focused) {
    ImGui::ClearActiveID();
  }
  if (!focused && last_focused == id && !active) last_focused.clear();
  ImGui::PopID();
  ImGui::PopStyleVar();
  ImGui::PopFont();

  if (active || edit.entered) {
    std::string typed = without_stand_ins(buffer.c_str());
    edit.changed = typed != value;
    value = std::move(typed);
  }
  if (last_focused == id) last_drawn = ImGui::GetFrameCount();
  if (active && focused_id() == id) keep_keys_for_typing();
  if (edit.changed || edit.entered) redraw_in(0);
  // The field has the pointer already; this puts it in the Tab order, and lets Enter reopen it.
  if (target(id, rect).pressed && !active && !edit.entered) last_focused.clear();
  // In a dialog, Escape closes the dialog.
  if (active && !Layer::encloses() && pressed(Key::escape)) {
    ImGui::ClearActiveID();
    focus("");
  }
  outline(rect, active ? colour::accent : colour::control, 6);
  if (value.empty()) text(rect.inset(10, 0), hint, {Font::body, colour::faint});
  return edit;
}

}  // namespace tric::ui
