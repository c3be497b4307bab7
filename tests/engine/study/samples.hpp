#pragma once

#include <string>
#include <vector>

#include "engine/study/wording.hpp"

namespace tric::test {

struct Sample {
  std::string name;
  std::string bytes;
};

// The records in samples/FOLDER, in order of name.
std::vector<Sample> samples_in(const std::string& folder);
// Checks that each language has the wording, and names the same cards and numbers in it.
void check_translated(const Wording& wording);

}  // namespace tric::test
