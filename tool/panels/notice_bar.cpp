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
    // In a narrow window the buttons go under the words.
    const bool stacked = !notice.actions.empty() && area.w - buttons < 340;
    const float beside = stacked ? 0 : buttons + 8;
    const float room = std::min(area.w, 1100.0F) - beside - 32;
    const float width = stacked ? room : std::min(width_of(words) + 1, room);
    const float height = std::min(paragraph_height(width, words), 120.0F);
    Rect box = area.cut_bottom(std::max(height + (stacked ? 58.0F : 16.0F), 44.0F), 6);
    box = box.centred(width + beside + 32, box.h);

    const Overlay overlay(id, box.inset(-1));
    fill(box, colour::raised, 8);
    outline(box, notice.tone == Notice::Tone::fault ? colour::bad : colour::accent, 8, 1.5F);
    box.cut_left(16);
    Rect body = stacked ? box.cut_top(height + 14).inset(0, 2) : box.cut_left(width, 16);
    body = {body.x, body.centre().y - height / 2, width, height};
    paragraph(body, words);
    Rect row = box.centred(box.w, control_height);
    const Rect close = row.cut_right(control_height + 14).cut_left(control_height);
    for (int i = 0; i < static_cast<int>(notice.actions.size()); ++i) {
      if (button_left(id + std::to_string(i), row,
                      notice.actions[static_cast<std::size_t>(i)].label,
                      i == 0 ? Look::primary : Look::plain)) {
        answer = {index, i};
      }
    }
    if (button(id + "close", close, "×", Look::quiet) || pressed(Key::escape)) {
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
