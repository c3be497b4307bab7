#pragma once

#include <filesystem>
#include <stop_token>
#include <vector>

#include "engine/game/record.hpp"

// Files of tests for `tric check`.
namespace tric {

// A move that is thought to be an error, made at the end of `record`.
struct Suspect {
  Record record;
  Move move;
};

// Weighs each again. Those that are errors become tests, which bar that move and any that is worse.
std::vector<Record> tests_against(std::vector<Suspect> suspects, const std::stop_token& stop = {});

// Gives how many of the tests the file lacked. Throws Error, and leaves the file as it was, if it
// is not one that `tric check` could read.
int add_to_suite(const std::filesystem::path& suite, const std::vector<Record>& tests);

}  // namespace tric
