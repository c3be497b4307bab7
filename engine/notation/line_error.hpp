#pragma once

#include "engine/text/error.hpp"

namespace tric {

// A fault that belongs to another line than the one being read.
class LineError : public Error {
 public:
  LineError(int line, const Text& cause) : Error(cause), line_(line) {}
  int line() const { return line_; }

 private:
  int line_;
};

}  // namespace tric
