#include "tool/features/debugging/audit_tour.hpp"

#include <utility>

#include "engine/ideas/loss.hpp"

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

void draw_audit_strip(Row& row, ReadOnly<AuditTour> tour, const Session& session, bool brief) {
  const std::size_t count = tour->findings().size();
  const std::size_t index = *tour->index();
  const Finding& finding = tour->findings().at(index);
  const Place& place = session.place;
  const auto show = [&](std::size_t wanted) { tour.later(&AuditTour::show, wanted % count); };
  if (row.button("audit/back", "‹", Look::plain, msg("The finding before")))
    show(index + count - 1);
  if (row.button("audit/on", "›", Look::plain, msg("The next finding"))) show(index + 1);
  row.text(msg("Audit: {0} of {1}", index + 1, count), {Font::bold});
  if (!brief) {
    if (finding.match != place.match_id() || finding.at != place.step()) {
      if (row.link("audit/here", msg("Back to this finding"))) show(index);
    } else if (session.gate.advises()) {
      row.text(msg("{0} loses {1} against {2}.", label(finding.move),
                   shown_loss(finding.loss_in_hundredths / 100.0), label(finding.best)));
      row.text(finding.group, {Font::small, colour::muted});
    }
    row.spring();
  }
  if (row.button("audit/close", "×", Look::quiet, msg("Close"))) tour.later(&AuditTour::end);
}

}  // namespace tric
