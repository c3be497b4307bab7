#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "engine/notation/hints.hpp"
#include "engine/notation/record_builder.hpp"
#include "engine/notation/statement_reader.hpp"

namespace tric {

// Cuts a file's text into records, and leaves out the titles above them. A title that may be meant
// as a statement, and that its record does not bear out, is refused or remarked on.
class RecordSplitter {
 public:
  RecordSplitter(Pieces text, const RuleChoice& asked) : reader_(std::move(text)), asked_(asked) {}

  // None at the end of the file. Throws LineError.
  std::optional<Record> next(const std::function<void(int line, const Text&)>& remark);
  // These two are of the record last given.
  int first_line() const { return first_line_; }
  int note_line(std::size_t index) const { return builder_.note_lines().at(index); }

 private:
  bool is_above_format();
  void leave_out();
  Text stray_line(const Error& otherwise) const;
  Record read();
  Record read_in_haste(const RecordSplitter& start);
  std::optional<HouseRule> rule_that_allows(int line) const;

  StatementReader reader_;
  RuleChoice asked_;
  std::optional<Statement> statement_;  // the next to be dealt with
  RecordBuilder builder_;
  std::vector<std::pair<Hint, int>> doubts_;  // each with its line
  int first_line_ = 0;
  int line_ = 0;        // of the last statement added
  int titles_end_ = 0;  // the line after those last seen that may be titles
  bool format_follows_ = false;
};

}  // namespace tric
