#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/notation/hints.hpp"
#include "engine/notation/record_builder.hpp"
#include "engine/notation/statement_reader.hpp"

namespace tric {

// Cuts a file's text into records, and leaves out the titles above them. A title that may be meant
// as a statement, and that its record does not bear out, is refused or remarked on.
class RecordSplitter {
 public:
  RecordSplitter(std::string_view text, TellRemark remark);

  // None at the end of the file. Throws LineError.
  std::optional<Record> next();
  // These two are of the record last given.
  int first_line() const { return first_line_; }
  int note_line(std::size_t index) const { return builder_.note_lines().at(index); }

 private:
  struct Doubt {
    int line = 0;
    Hint hint;
  };

  using Test = bool (Statement::*)() const;

  void advance();
  std::optional<Statement> first_after(Test is_title) const;
  bool are_titles_above_format(Test may_be_title) const;
  void read_titles();
  void read_statements();
  void add();
  void leave_out();
  Error stray_line(const Error& otherwise) const;
  void settle_doubts();

  StatementReader reader_;
  TellRemark remark_;
  std::optional<Statement> statement_;  // the next to be dealt with
  RecordBuilder builder_;
  std::vector<Doubt> doubts_;
  int first_line_ = 0;
  int line_ = 0;         // of the last statement added
  bool quoted_ = false;  // that statement was, as in mail
};

}  // namespace tric
