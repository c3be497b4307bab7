#include "tool/commands/command_table.hpp"

namespace tric {

std::unique_ptr<Command> make_bot_command();

std::span<const CommandEntry> all_commands() {
  // clang-format off
  static constexpr CommandEntry table[] = {
      {"bot", make_bot_command},
  };
  // clang-format on
  return table;
}

}  // namespace tric
