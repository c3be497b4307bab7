#include "tool/ui/imgui_compat.hpp"
#include "tool/ui/widgets.hpp"

namespace tric::ui {

Scroll::Scroll(std::string_view id, Rect view, float content_height) : view_(view) {
  view_.h = std::max(view_.h, 1.0F);
  ImGui::SetNextWindowContentSize({0, std::max(content_height, 1.0F)});
  begin_child(std::string(id).c_str(), view_);
  ImGui::GetWindowDrawList()->_FringeScale = 1 / ImGui::GetIO().DisplayFramebufferScale.x;
  content_ = {view.x, view.y - ImGui::GetScrollY(), view.w, content_height};
  if (content_height > view_.h) content_.w -= ImGui::GetStyle().ScrollbarSize + 2;
}

Scroll::~Scroll() { ImGui::EndChild(); }

bool Scroll::near(Rect rect) const {
  return rect.bottom() + 2 * rect.h > view_.y && rect.y - 2 * rect.h < view_.bottom();
}

void Scroll::reveal(Rect rect) const {
  const float shift =
      rect.y < view_.y ? rect.y - view_.y : std::max(0.0F, rect.bottom() - view_.bottom());
  if (shift == 0) return;
  ImGui::SetScrollY(ImGui::GetScrollY() + shift);
  redraw_in(0);
}

}  // namespace tric::ui
