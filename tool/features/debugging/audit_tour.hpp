#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "storage/findings.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/ui/row.hpp"

namespace tric {

// Steps through the findings of the latest `tric audit`. It begins by itself when a match is opened
// at one of them, and ends when any other match is.
class AuditTour {
 public:
  explicit AuditTour(Workspace& workspace);

  // Call in each frame.
  void update();
  const std::vector<Finding>& findings() const { return *findings_; }
  std::optional<std::size_t> index() const { return index_; }
  void show(std::size_t index);
  void end() { index_.reset(); }

 private:
  std::optional<std::size_t> finding_here() const;

  Workspace& workspace_;
  Watched<std::vector<Finding>> findings_;
  std::vector<Finding> followed_;
  std::optional<std::size_t> index_;
  int opening_ = 0;
};

// The tour must be under way. With `brief`, it leaves out what was found.
void draw_audit_strip(ui::Row& row, ReadOnly<AuditTour> tour, const Session& session, bool brief);

}  // namespace tric
