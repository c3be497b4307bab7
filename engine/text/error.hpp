#pragma once

#include <stdexcept>
#include <utility>

#include "engine/text/voice.hpp"

namespace tric {

// Bad input or a fault, told in words that the user can read in their language. what() is English.
class Error : public std::runtime_error {
 public:
  explicit Error(Text text) : std::runtime_error(Voice{}(text)), text_(std::move(text)) {}
  const Text& text() const { return text_; }

 private:
  Text text_;
};

}  // namespace tric
