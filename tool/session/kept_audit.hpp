#pragma once

#include <optional>
#include <vector>

#include "storage/audits.hpp"
#include "tool/bots/audit_figures.hpp"
#include "tool/bots/suite.hpp"

// A stored audit, as `tric audits` and the window show it.
namespace tric {

struct AuditGroup {
  AuditHead audit;
  Text name;
  std::vector<Trait> traits;  // none for the other errors, and in the audit of tric 1.1
  std::vector<Finding> findings;

  bool has_price() const;
  bool has_errors() const;
};

struct KeptAudit {
  KeptAudit(Database& db, AuditId id);

  AuditHead head;
  std::optional<AuditFigures> figures;
  std::vector<AuditGroup> groups;
};

Text title(const AuditHead& audit);
// What was played, and its cost in all. Empty without figures.
Text summary(const KeptAudit& audit);
// Empty unless the player gave beliefs.
Text summary(const BeliefTally& beliefs);

struct PricedGroup {
  AuditGroup group;
  std::optional<Price> price;
  std::optional<Price> before;  // in the audit that it is compared with

  int decisions() const;
  Text change() const;  // with its 95% range; empty without both prices
  bool has_clearly_changed() const;
};
// The audit's groups, with those that only the earlier one has after its priced ones.
std::vector<PricedGroup> priced_groups(const KeptAudit& audit, const KeptAudit* earlier);
// The change in what all the decisions cost. Empty unless both have figures.
Text overall_change(const KeptAudit& audit, const KeptAudit& earlier);
// Empty unless their prices don't measure the same thing.
Text caveat(const KeptAudit& audit, const KeptAudit& earlier);

// A group's worst errors, each in a round of its own.
inline constexpr std::size_t most_suite_tests = 100;
std::vector<Suspect> suspects_of(Database& db, const AuditGroup& group, const Voice& voice);
Text suite_news(int added, std::size_t tests, const std::filesystem::path& suite);

}  // namespace tric
