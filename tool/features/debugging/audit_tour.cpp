#include "tool/features/debugging/audit_tour.hpp"

#include <algorithm>
#include <utility>

namespace tric {
namespace {

std::optional<std::size_t> finding_at(const AuditGroup& group, MatchId match, int at) {
  const auto found = std::ranges::find_if(
      group.findings, [=](const Finding& one) { return one.match == match && one.at == at; });
  if (found == group.findings.end()) return std::nullopt;
  return static_cast<std::size_t>(found - group.findings.begin());
}

// A decision may be in several, and the audit printed it under one.
std::optional<AuditGroup> group_with(Database& db, MatchId match, int at) {
  const std::optional<AuditId> id = audit_finding(db, match, at);
  if (!id) return std::nullopt;
  std::optional<AuditGroup> first;
  for (const KeptAudit audit(db, *id); const AuditGroup& group : audit.groups) {
    const std::optional<std::size_t> index = finding_at(group, match, at);
    if (index && group.findings[*index].is_example) return group;
    if (index && !first) first = group;
  }
  return first;
}

}  // namespace

void AuditTour::update() {
  const Place& place = workspace_.session.place;
  if (std::exchange(opening_, place.opening()) == place.opening()) return;
  const MatchId match = place.match_id().value_or(0);
  const int at = place.step();
  if (const auto index = group_ ? finding_at(*group_, match, at) : std::nullopt) {
    index_ = *index;
    return;
  }
  end();
  if (match == 0) return;
  workspace_.database.read([=](Database& db) { return group_with(db, match, at); },
                           [this, match, at, opening = opening_](std::optional<AuditGroup> found) {
                             if (!found || group_ || opening != opening_) return;
                             index_ = *finding_at(*found, match, at);
                             group_ = std::move(found);
                           },
                           [](const Text&) {});
}

void AuditTour::begin(const AuditGroup& group) {
  group_ = group;
  show(0);
}

void AuditTour::show(std::size_t index) {
  if (!group_ || index >= group_->findings.size()) return;
  // At once, so that a match that has been purged can be stepped past.
  index_ = index;
  workspace_.show(group_->findings[index].match, group_->findings[index].at);
}

}  // namespace tric
