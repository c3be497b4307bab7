#include "tool/ui/scroller.hpp"

#include <cmath>
#include <map>
#include <optional>

#include "tool/ui/frame.hpp"
#include "tool/ui/imgui_compat.hpp"
#include "tool/ui/paint.hpp"

namespace tric::ui {
namespace {

struct Scrolling {
  struct Offset {
    float down = 0;
    int frame = 0;  // in which it was last drawn
  };
  std::map<std::string, Offset> offsets;
  std::optional<Rect> wanted;
  int wanted_in = 0;

  bool wants() const { return wanted && wanted_in == ImGui::GetFrameCount(); }
};

Scrolling& scrolling() {
  static Scrolling state;
  return state;
}

}  // namespace

void reveal(Rect rect) {
  if (measuring()) return;
  scrolling().wanted = rect;
  scrolling().wanted_in = ImGui::GetFrameCount();
}

Scroller::Scroller(std::string id, Rect view, float content_height)
    : id_(std::move(id)),
      view_{view.x, view.y, view.w, std::max(view.h, 1.0F)},
      content_{view.x, view.y, view.w, content_height},
      scrolls_(!measuring() && content_height > view_.h + 0.5F) {
  if (!scrolls_) return;
  const int frame = ImGui::GetFrameCount();
  std::erase_if(scrolling().offsets,
                [frame](const auto& entry) { return entry.second.frame + 1 < frame; });
  Scrolling::Offset& offset = scrolling().offsets[id_];
  offset = {std::clamp(offset.down, 0.0F, content_height - view_.h), frame};
  content_.y -= std::round(offset.down);
  revealed_before_ = scrolling().wants();
  const Rect clip = view_.inset(-10, 0);  // with room for a focus ring
  ImGui::PushClipRect(top_left(clip), bottom_right(clip), true);
}

float Scroller::bar_shift() const {
  const float share = view_.h / content_.h;
  const Rect track{view_.right() + 1, view_.y, 8, view_.h};
  ImGui::SetCursorScreenPos(top_left(track));
  ImGui::InvisibleButton("bar", {track.w, track.h});
  const bool held = ImGui::IsItemActive() && !using_finger();
  const Rect grip{track.x + 1, track.y + (view_.y - content_.y) * share, 4, view_.h * share};
  fill(grip.centred(grip.w, std::max(grip.h, 16.0F)),
       held || ImGui::IsItemHovered() ? colour::muted : colour::faint, 2);
  if (!held) return 0;
  const bool leaps =
      ImGui::IsItemActivated() && std::abs(pointer().y - grip.centre().y) > grip.h / 2;
  return (leaps ? pointer().y - grip.centre().y : ImGui::GetIO().MouseDelta.y) / share;
}

// Here, so that of two the inner has the first chance of the wheel or a drag.
Scroller::~Scroller() {
  if (!scrolls_) return;
  constexpr float notch = 80;
  Scrolling& state = scrolling();
  float& down = state.offsets[id_].down;
  ImGui::PushID(id_.c_str());
  float shift = bar_shift() - dragged(view_);
  ImGui::PopID();
  float& wheel = ImGui::GetIO().MouseWheel;
  if (wheel != 0 && hovering(view_)) shift -= wheel * notch;
  const bool reveals = state.wants() && !revealed_before_;
  if (reveals) {
    shift = std::min(state.wanted->y - view_.y - 4,
                     std::max(0.0F, state.wanted->bottom() + 4 - view_.bottom()));
  }
  shift = std::clamp(down + shift, 0.0F, content_.h - view_.h) - down;
  if (reveals) state.wanted->y -= shift;
  ImGui::PopClipRect();
  if (shift == 0) return;
  down += shift;
  wheel = 0;
  redraw_in(0);
}

}  // namespace tric::ui
