#pragma once

#include <memory>

#include "tool/panels/screen.hpp"

namespace tric {

inline constexpr std::array all_tabs{Tab::table, Tab::learn, Tab::matches, Tab::lab, Tab::rankings};

Text tab_name(Tab tab);
std::unique_ptr<Screen> make_screen(Tab tab, Workspace& workspace);

}  // namespace tric
