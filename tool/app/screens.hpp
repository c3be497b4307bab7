#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "tool/panels/screen.hpp"

namespace tric {

struct TabKind {
  Tab tab;
  std::string_view keyword;
  Text name;
  std::unique_ptr<Screen> (*make)(Workspace& workspace);
  // With one, the top bar has the tab only while this holds.
  bool (*offered)(const Workspace& workspace) = nullptr;
  bool comes_first = offered != nullptr;
};

// In the order of Tab.
const std::vector<TabKind>& all_tabs();

}  // namespace tric
