#include <cstdint>

#include "tests/tool/hosting/guest_reader_check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tric::test::check_guest_reader({reinterpret_cast<const char*>(data), size});
  return 0;
}
