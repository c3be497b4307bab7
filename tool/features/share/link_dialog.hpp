#pragma once

#include <optional>
#include <string>

#include "tool/panels/read_only.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/link.hpp"

namespace tric {

// Says what a link will hold, before it is made.
class LinkDialog {
 public:
  explicit LinkDialog(ReadOnly<Workspace> workspace) : workspace_(workspace) {}

  // With none `shown`, the link is to the table.
  void open(std::optional<Link> shown);
  void draw();

 private:
  Text destination() const;
  Text warning() const;
  void copy();

  ReadOnly<Workspace> workspace_;
  bool open_ = false;
  std::optional<Link> shown_;
  bool as_position_ = false;
  std::string site_;  // as typed
  Text problem_;
};

}  // namespace tric
