#pragma once

#include <cstddef>
#include <optional>

#include "tool/panels/workspace.hpp"
#include "tool/session/kept_audit.hpp"

namespace tric {

// Walks the decisions of one of an audit's groups. It begins by itself when a match is opened at
// one of them, and ends when a match is opened anywhere else.
class AuditTour {
 public:
  explicit AuditTour(Workspace& workspace) : workspace_(workspace) {}

  // Call in each frame.
  void update();
  const std::optional<AuditGroup>& group() const { return group_; }
  std::size_t index() const { return index_; }
  void begin(const AuditGroup& group);
  void show(std::size_t index);
  void end() { group_.reset(); }

 private:
  Workspace& workspace_;
  std::optional<AuditGroup> group_;
  std::size_t index_ = 0;
  int opening_ = 0;
};

}  // namespace tric
