#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "tool/commands/command.hpp"

namespace tric {

struct CommandEntry {
  std::string_view name;  // empty for the window, which is what `tric` alone opens
  std::unique_ptr<Command> (*make)();
};

// In the order of the help.
std::span<const CommandEntry> all_commands();

}  // namespace tric
