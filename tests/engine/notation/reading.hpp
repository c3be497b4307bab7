#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>

#include "engine/notation/record_reader.hpp"
#include "tests/support/refusal_of.hpp"

namespace tric::test {

inline std::string reading_fault(const std::string& text) {
  return refusal_of([&text] { read_records(text, "f"); });
}

struct Slip {
  const char* right;
  const char* wrong;
  const char* message;  // its start
};

inline void check_slips(const std::string& record, std::initializer_list<Slip> slips) {
  for (const Slip& slip : slips) {
    const std::string message = slip.message;
    CHECK(reading_fault(replaced(record, slip.right, slip.wrong)).substr(0, message.size()) ==
          message);
  }
}

// The reader's remarks on a file that it accepts, one a line.
inline std::string remarks_on(const std::string& bytes, const std::string& encoding = "") {
  std::string remarks;
  read_records(bytes, "f",
               {encoding, [&](const Text& remark) { remarks += Voice{}(remark) + '\n'; }});
  return remarks;
}

}  // namespace tric::test
