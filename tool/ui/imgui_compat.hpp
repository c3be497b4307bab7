#pragma once

// Dear ImGui, from 1.86 to 1.92. Only this folder and platform/desktop include it.
#include <imgui.h>
#include <imgui_internal.h>

#include "tool/ui/geometry.hpp"
#include "tool/ui/theme.hpp"

// From 1.92 on, a font has every size and glyph, each drawn when it is first needed.
#define TRIC_IMGUI_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)

namespace tric::ui {

inline ImVec2 vec(Point point) { return {point.x, point.y}; }
inline ImVec2 top_left(Rect rect) { return {rect.x, rect.y}; }
inline ImVec2 bottom_right(Rect rect) { return {rect.right(), rect.bottom()}; }
inline ImU32 packed(Colour colour) {
  return IM_COL32((colour.rgb >> 16U) & 255U, (colour.rgb >> 8U) & 255U, colour.rgb & 255U,
                  static_cast<unsigned>(std::clamp(colour.alpha, 0.0F, 1.0F) * 255));
}

inline void push_font(ImFont* font, [[maybe_unused]] float size) {
#if TRIC_IMGUI_DYNAMIC_FONTS
  ImGui::PushFont(font, size);
#else
  ImGui::PushFont(font);
#endif
}

inline void stroke_path(ImDrawList& canvas, ImU32 colour, float thickness, bool closed) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
  canvas.PathStroke(colour, thickness, flags);
#else
  canvas.PathStroke(colour, flags, thickness);
#endif
}

inline void release_control_key() {
#if IMGUI_VERSION_NUM >= 18900
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, false);
#else
  ImGui::GetIO().KeyCtrl = false;
#endif
}

}  // namespace tric::ui
