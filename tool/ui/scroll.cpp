#include "tool/ui/imgui_compat.hpp"
#include "tool/ui/widgets.hpp"

namespace tric::ui {
namespace {

float bar_room() { return ImGui::GetStyle().ScrollbarSize + 2; }

}  // namespace

Scroll::Scroll(std::string_view id, Rect view, float content_height, float least_width)
    : view_(view) {
  view_.h = std::max(view_.h, 1.0F);
  const bool wide = least_width > view.w;
  ImGui::SetNextWindowContentSize({wide ? least_width : 0, std::max(content_height, 1.0F)});
  begin_child(std::string(id).c_str(), view_, wide ? ImGuiWindowFlags_HorizontalScrollbar : 0);
  ImGui::GetWindowDrawList()->_FringeScale = 1 / ImGui::GetIO().DisplayFramebufferScale.x;
  if (wide) view_.h -= bar_room();
  if (content_height > view_.h) view_.w -= bar_room();
  content_ = {view.x - ImGui::GetScrollX(), view.y - ImGui::GetScrollY(),
              wide ? least_width : view_.w, content_height};
}

// Here, so that of two the inner has the first chance of a drag.
Scroll::~Scroll() {
  const Point shift = dragged(view_, content_.w > view_.w, content_.h > view_.h);
  if (shift.x != 0) ImGui::SetScrollX(ImGui::GetScrollX() - shift.x);
  if (shift.y != 0) ImGui::SetScrollY(ImGui::GetScrollY() - shift.y);
  ImGui::EndChild();
}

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

Room::Room(std::string_view id, Rect view, Size least) : content_(view) {
  // A scale in steps leaves fractions of a unit.
  const bool wide = least.w > view.w + 1;
  if (!wide && least.h <= view.h + 1) return;
  scroll_.emplace(id, view, std::max(least.h, view.h - bar_room()), wide ? least.w : 0);
  content_ = scroll_->content();
}

}  // namespace tric::ui
