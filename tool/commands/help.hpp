#pragma once

#include <string_view>

#include "tool/commands/command.hpp"

namespace tric {

// `name` is empty for the program as a whole, whose help lists the commands too.
void print_help(const Console& console, std::string_view name, const About& about,
                const Options& options);

}  // namespace tric
