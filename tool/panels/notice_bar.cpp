#include "tool/panels/notice_bar.hpp"

#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void draw_notices(Rect area, ReadOnly<Notices> notices) {
  std::optional<std::pair<std::size_t, int>> answer;
  for (std::size_t index = notices->all().size(); index-- > 0;) {
    const Notice& notice = notices->all()[index];
    const std::string id = "notice/" + notice.topic + '/';
    // A fault may be about another record, whose seats have other names.
    std::optional<Naming> directions;
    if (notice.tone == Notice::Tone::fault) directions.emplace(PerSeat<std::string>{});
    const Words words = notice.text;
    float buttons = 34;
    for (const Notice::Action& action : notice.actions) buttons += button_width(action.label) + 6;
    const float width = std::min(width_of(words) + 1, std::min(area.w, 1100.0F) - buttons - 40);
    const float height = std::min(paragraph_height(width, words), 120.0F);
    Rect box = area.cut_bottom(std::max(height + 16, 44.0F), 6);
    box = box.centred(width + buttons + 40, box.h);

    const Overlay overlay(id, box);
    fill(box, colour::raised, 8);
    outline(box, notice.tone == Notice::Tone::fault ? colour::bad : colour::accent, 8, 1.5F);
    box.cut_left(16);
    Rect body = box.cut_left(width, 16).centred(width, height);
    paragraph(body, words);
    Rect row = box.centred(box.w, control_height);
    for (int i = 0; i < static_cast<int>(notice.actions.size()); ++i) {
      if (button_left(id + std::to_string(i), row,
                      notice.actions[static_cast<std::size_t>(i)].label,
                      i == 0 ? Look::primary : Look::plain)) {
        answer = {index, i};
      }
    }
    if (button(id + "close", row.cut_left(control_height), "×", Look::quiet) ||
        pressed(Key::escape)) {
      answer = {index, -1};
    }
    if (pressed(Key::f2)) {
      focus(id + (notice.actions.empty() ? "close" : "0"));
      show_focus();
    }
  }
  if (answer) notices.later(&Notices::answer, answer->first, answer->second);
}

}  // namespace tric
