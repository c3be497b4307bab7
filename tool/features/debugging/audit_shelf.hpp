#pragma once

#include <optional>
#include <vector>

#include "tool/panels/workspace.hpp"
#include "tool/session/kept_audit.hpp"

namespace tric {

// The audits that are kept: one with its groups, perhaps beside an earlier one.
class AuditShelf {
 public:
  struct Shown {
    KeptAudit audit;
    std::optional<KeptAudit> earlier;
    std::vector<PricedGroup> groups;
  };

  explicit AuditShelf(Workspace& workspace);

  // Call in each frame.
  void update();
  const std::vector<AuditHead>& all() const { return *all_; }
  // By default the latest. It stands beside the one before it of the same player, if there is one.
  void open(std::optional<AuditId> id);
  void compare(AuditId id, std::optional<AuditId> earlier);
  void close();
  const std::optional<Shown>& shown() const { return shown_; }

  // Weighs the group's errors again, and then asks which file to add them to.
  void make_suite(const AuditGroup& group);
  bool making_suite() const { return reading_suite_ || tests_.busy(); }

 private:
  Workspace& workspace_;
  Watched<std::vector<AuditHead>> all_;
  std::optional<Shown> shown_;
  int requests_ = 0;
  bool reading_suite_ = false;
  Background<std::vector<Record>> tests_;
};

}  // namespace tric
