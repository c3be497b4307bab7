#include <cstdio>
#include <fstream>

#include "tests/support/reader_checks.hpp"
#include "tests/tool/hosting/guest_reader_check.hpp"

// Fills the folders record/, view/, reply/ and guest/ under the current one.
int main() {
  const auto write = [](const std::string& folder, const std::vector<std::string>& inputs) {
    bool written = true;
    for (std::size_t at = 0; at < inputs.size(); ++at) {
      written = written && std::ofstream(folder + "/seed-" + std::to_string(at)) << inputs[at];
    }
    if (!written) std::perror(folder.c_str());
    return written;
  };
  using namespace tric::test;
  return write("record", good_records()) && write("view", good_views()) &&
                 write("reply", good_replies()) && write("guest", good_guest_messages())
             ? 0
             : 1;
}
