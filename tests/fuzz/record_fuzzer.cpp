#include <cstdint>

#include "tests/support/reader_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tric::test::check_record_reader({reinterpret_cast<const char*>(data), size});
  return 0;
}
