#include "tool/panels/notice_bar.hpp"

namespace tric {

using namespace ui;

namespace {

void draw_notice(Row& row, ReadOnly<Notices> notices, std::size_t index) {
  const Notice& notice = notices->all()[index];
  const bool newest = index + 1 == notices->all().size();
  const std::string id = "notice/" + notice.topic + '/';
  // A fault may be about another record, whose seats have other names.
  std::optional<Naming> directions;
  if (notice.tone == Notice::Tone::fault) directions.emplace(PerSeat<std::string>{});
  row.text(notice.text);
  announce(id, notice.text);
  row.spring();
  int number = 0;
  for (const Notice::Action& action : notice.actions) {
    if (row.button(id + std::to_string(number), action.label,
                   number == 0 ? Look::primary : Look::plain)) {
      notices.later(&Notices::answer, index, number);
    }
    ++number;
  }
  if (row.button(id + "close", "×", Look::quiet, msg("Close")) ||
      (newest && pressed(Key::escape))) {
    notices.later(&Notices::answer, index, -1);
  }
  if (newest && pressed(Key::f2)) {
    focus(id + (notice.actions.empty() ? "close" : "0"));
    show_focus();
  }
}

}  // namespace

void draw_notices(Flow& flow, ReadOnly<Notices> notices) {
  const Needed needed;
  for (std::size_t index = 0; index < notices->all().size(); ++index) {
    flow.box(
        colour::raised,
        [&](Flow& box) { box.row([&](Row& row) { draw_notice(row, notices, index); }); },
        notices->all()[index].tone == Notice::Tone::fault ? colour::bad : colour::accent);
  }
}

}  // namespace tric
