#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tric::test {

struct Run {
  int status = 0;  // 128 and more if a signal ended it
  std::string out;
  std::string err;
};

// Runs the built program in English, with no display and a home folder that is thrown away.
// `environment` holds settings such as "TRIC_DB=...".
Run run_tric(const std::vector<std::string>& arguments, std::string_view input = {},
             const std::vector<std::string>& environment = {});

// The path of a file in samples/.
std::string sample_path(std::string_view name);

}  // namespace tric::test
