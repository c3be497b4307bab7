#pragma once

#include <string>
#include <vector>

#include "tool/commands/command.hpp"

namespace tric {

// Hands each argument to its option. Throws UsageError for a wrong call.
void parse_arguments(const Options& options, const std::vector<std::string>& arguments);

}  // namespace tric
