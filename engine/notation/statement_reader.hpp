#pragma once

#include <optional>
#include <string_view>

#include "engine/notation/statement.hpp"

namespace tric {

// Walks through the statements of a file's text. A copy reads ahead without moving the original.
class StatementReader {
 public:
  explicit StatementReader(std::string_view text) : rest_(text), record_start_(text.data()) {}

  // None at the end. A hand that runs over several lines is one statement. Throws LineError.
  std::optional<Statement> take();
  // The limit on a record's size counts from here.
  void start_record() { record_start_ = rest_.data(); }

 private:
  std::string_view take_line();
  std::optional<Statement> take_one_line();
  void take_rest_of_hand(Statement& hand);

  std::string_view rest_;
  const char* record_start_;
  int line_ = 0;
};

}  // namespace tric
