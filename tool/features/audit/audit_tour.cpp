#include "tool/features/audit/audit_tour.hpp"

#include <utility>

#include "engine/ideas/loss.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

AuditTour::AuditTour(Workspace& workspace) : workspace_(workspace), findings_(workspace.database) {
  findings_.ask(load_findings);
}

void AuditTour::update() {
  const Place& place = workspace_.session.place;
  const bool renewed = findings_.refresh() && std::exchange(followed_, findings()) != findings();
  const bool opened = std::exchange(opening_, place.opening()) != place.opening();
  if (renewed || opened) index_ = finding_here();
}

std::optional<std::size_t> AuditTour::finding_here() const {
  const Place& place = workspace_.session.place;
  for (std::size_t index = 0; index < findings().size(); ++index) {
    const Finding& finding = findings()[index];
    if (finding.match == place.match_id() && finding.at == place.step()) return index;
  }
  return std::nullopt;
}

void AuditTour::show(std::size_t index) {
  if (index >= findings().size()) return;
  // At once, so that a match that has been purged can be stepped past.
  index_ = index;
  workspace_.show(findings()[index].match, findings()[index].at);
}

void draw_audit_strip(Rect area, ReadOnly<AuditTour> tour, const Session& session) {
  const std::size_t count = tour->findings().size();
  const std::size_t index = *tour->index();
  const Finding& finding = tour->findings().at(index);
  const Place& place = session.place;
  const auto show = [&](std::size_t wanted) { tour.later(&AuditTour::show, wanted % count); };
  const Rect close = area.cut_right(28, 8);
  if (button("audit/back", area.cut_left(28, 4), "‹", Look::plain, msg("The finding before"))) {
    show(index + count - 1);
  }
  if (button("audit/on", area.cut_left(28, 10), "›", Look::plain, msg("The next finding"))) {
    show(index + 1);
  }
  area.cut_left(text(area, msg("Audit: {0} of {1}", index + 1, count), {Font::bold}), 12);
  if (button("audit/close", close, "×", Look::quiet, msg("Close"))) tour.later(&AuditTour::end);
  if (area.w < 80) return;
  if (finding.match != place.match_id() || finding.at != place.step()) {
    if (link("audit/here", area, msg("Back to this finding"))) show(index);
  } else if (session.gate.advises()) {
    const Text loss = msg("{0} loses {1} against {2}.", label(finding.move),
                          shown_loss(finding.loss_in_hundredths / 100.0), label(finding.best));
    area.cut_left(suited_text(area, loss), 12);
    text(area, finding.group, {Font::small, colour::muted});
  }
}

}  // namespace tric
