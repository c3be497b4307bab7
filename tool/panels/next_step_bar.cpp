#include "tool/panels/next_step_bar.hpp"

#include <algorithm>

namespace tric {

using namespace ui;

void NextStepBar::draw(Flow& flow, ReadOnly<Workspace> workspace) {
  if (workspace->tab == Tab::guest || workspace->tab == Tab::host) return;
  const std::optional<NextStep>& step = workspace->next_step;
  // The welcome offers a next step of its own.
  const auto offers = [](const Notice& notice) { return notice.topic == "welcome"; };
  if (!step || step->what == put_away_ || std::ranges::any_of(workspace->notices.all(), offers)) {
    return;
  }
  const auto line = [&](Row& row) {
    row.text(step->what);
    row.spring();
    if (row.button("next-step", step->action, Look::primary)) {
      press_only_once();
      workspace.later(&Workspace::ask, *step);
    }
    if (row.button("next-step/close", "×", Look::quiet, msg("Close"))) {
      put_off([this, what = step->what] { put_away_ = what; });
    }
  };
  const Needed needed;
  flow.box(
      colour::raised, [&](Flow& box) { box.row(line); }, colour::good);
}

}  // namespace tric
