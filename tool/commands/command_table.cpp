#include "tool/commands/command_table.hpp"

namespace tric {

std::unique_ptr<Command> make_show_command();
std::unique_ptr<Command> make_think_command();
std::unique_ptr<Command> make_arena_command();
std::unique_ptr<Command> make_bot_command();

std::span<const CommandEntry> all_commands() {
  // clang-format off
  static constexpr CommandEntry table[] = {
      {"show", make_show_command},
      {"think", make_think_command},
      {"arena", make_arena_command},
      {"bot", make_bot_command},
  };
  // clang-format on
  return table;
}

}  // namespace tric
