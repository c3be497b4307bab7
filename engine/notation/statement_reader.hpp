#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/notation/encoding.hpp"
#include "engine/notation/statement.hpp"

namespace tric {

// Walks through the statements of a file's text, of which it holds little more than one record. A
// copy reads ahead without moving the original, until the next start_record().
class StatementReader {
 public:
  explicit StatementReader(Pieces text) : file_(std::make_shared<File>(File{std::move(text)})) {}

  // None at the end. A hand that runs over several lines is one statement. Throws LineError.
  std::optional<Statement> take();
  void start_record();
  std::size_t record_size() const { return at_ - record_start_; }  // so far

 private:
  struct File {
    Pieces more;  // null at the end
    std::string text;
  };

  std::optional<std::string_view> take_line();
  std::optional<Statement> take_one_line();
  void take_rest_of_hand(Statement& hand);

  std::shared_ptr<File> file_;
  std::size_t at_ = 0;
  std::size_t record_start_ = 0;
  int line_ = 0;
};

}  // namespace tric
