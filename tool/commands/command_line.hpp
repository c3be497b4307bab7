#pragma once

#include <string>
#include <vector>

namespace tric {

// Runs the command that `arguments` name, tells of any fault, and gives the exit status.
int run_command_line(std::vector<std::string> arguments);

}  // namespace tric
