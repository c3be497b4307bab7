#pragma once

#include <functional>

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

// Is told of something that the reader assumed at a line.
using TellRemark = std::function<void(int line, const Text& words)>;

}  // namespace tric
