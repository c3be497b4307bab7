#include "engine/notation/record_reader.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "engine/notation/encoding.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/record_builder.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

constexpr const char* located_pattern = "{0}:{1}: {2}";

// Text saved from a terminal may have its colour codes, such as "\x1B[32m".
std::string without_colours(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool starts_code = text.substr(at).starts_with("\x1B[");
    const std::size_t end =
        starts_code ? text.find_first_not_of("0123456789;", at + 2) : text.size();
    if (end < text.size() && text[end] == 'm') {
      at = end;
    } else {
      plain += text[at];
    }
  }
  return plain;
}

// Cuts a file's text into records, and leaves out the titles above them.
class RecordSplitter {
 public:
  explicit RecordSplitter(std::string_view text) : rest_(text), record_start_(text.data()) {}

  // None at the end of the file.
  std::optional<Record> next();
  int first_line() const { return first_line_; }
  int note_line(std::size_t index) const { return note_lines_.at(index); }
  int line() const { return std::max(line_, 1); }

 private:
  std::string_view take_line();
  std::optional<Statement> take_statement();

  std::string_view rest_;
  const char* record_start_;
  std::deque<std::string> uncoloured_;  // the text behind some of this record's statements
  int line_ = 0;
  int first_line_ = 0;
  std::vector<int> note_lines_;
  std::optional<Statement> next_format_;  // read already, as the end of the record before
};

std::string_view RecordSplitter::take_line() {
  ++line_;
  const std::string_view window = rest_.substr(0, max_line_bytes + 1);
  const std::string_view text(
      window.begin(),
      std::find_if(window.begin(), window.end(), [](char c) { return c == '\n' || c == '\r'; }));
  if (text.size() > max_line_bytes) {
    throw Error(msg("this line is too long: the limit is {0} bytes", max_line_bytes));
  }
  rest_.remove_prefix(text.size());
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
  if (static_cast<std::size_t>(rest_.data() - record_start_) > max_record_bytes) {
    throw Error(msg("this record is too large: the limit is {0} MB", max_record_bytes / megabyte));
  }
  return text;
}

std::optional<Statement> RecordSplitter::take_statement() {
  if (next_format_) return std::exchange(next_format_, std::nullopt);
  while (!rest_.empty()) {
    const std::string_view text = take_line();
    std::optional<Statement> statement = parse_statement(text, line_);
    if (statement && !statement->has_literal_text() &&
        text.find('\x1B') != std::string_view::npos) {
      statement = parse_statement(uncoloured_.emplace_back(without_colours(text)), line_);
    }
    if (statement) return statement;
  }
  return std::nullopt;
}

std::optional<Record> RecordSplitter::next() {
  record_start_ = rest_.data();
  // The last may be that of the `format` line that begins this record.
  while (uncoloured_.size() > 1) uncoloured_.pop_front();
  std::optional<Statement> statement = take_statement();
  while (statement && statement->is_prose()) statement = take_statement();
  if (!statement) return std::nullopt;

  first_line_ = statement->line;
  RecordBuilder builder;
  do {
    if (!statement->word) {
      // Only a title above the next record may stand here.
      const Statement stray = *statement;
      while (statement && !statement->word && statement->is_prose()) statement = take_statement();
      if (!statement || statement->word != Keyword::format) {
        throw LineError(stray.line, stray.unknown().text());
      }
    }
    if (statement->word == Keyword::format && statement->line != first_line_) {
      if (!builder.is_whole()) {
        throw Error(msg("\"format\" must come first in its record, before line {0}", first_line_));
      }
      next_format_ = statement;
      break;
    }
    builder.add(*statement);
    statement = take_statement();
  } while (statement);
  note_lines_ = builder.note_lines();
  return builder.finish();
}

}  // namespace

Text located(std::string_view file, int line, const Text& cause) {
  return make_text(located_pattern, "", {printable(file), line, cause});
}

bool is_located(const Text& text) { return text.pattern == located_pattern; }

Error too_many_records(std::string_view file, int line) {
  return Error(
      located(file, line,
              msg("at most {0} records can be opened at once; \"tric import\" stores any number",
                  max_records_at_once)));
}

void for_each_record(std::string_view bytes, std::string_view file,
                     const std::function<void(Record record, int line)>& take,
                     const ReadOptions& options) {
  const Remark remark = [&](int line, const Text& words) {
    if (options.remark) options.remark(located(file, line, words));
  };
  std::string text;
  try {
    if (bytes.size() > max_file_bytes) {
      throw Error(msg("the file is too large: the limit is {0} MB", max_file_bytes / megabyte));
    }
    text = decode_text(bytes, options.encoding, remark);
  } catch (const LineError& error) {
    throw Error(located(file, error.line(), error.text()));
  } catch (const Error& error) {
    throw Error(located(file, 1, error.text()));
  }
  RecordSplitter splitter(text);
  for (bool first = true;; first = false) {
    std::optional<Record> record;
    try {
      record = splitter.next();
    } catch (const LineError& error) {
      throw Error(located(file, error.line(), error.text()));
    } catch (const Error& error) {
      throw Error(located(file, splitter.line(), error.text()));
    }
    if (!record && first) {
      throw Error(located(file, 1,
                          msg("there is no record here: one needs a \"round\" or a "
                              "\"position\", and three \"hand\" lines")));
    }
    if (!record) return;
    try {
      take(std::move(*record), splitter.first_line());
    } catch (const NoteError& error) {
      throw Error(located(file, splitter.note_line(error.index()), error.text()));
    }
  }
}

std::vector<Record> read_records(std::string_view bytes, std::string_view file,
                                 const ReadOptions& options) {
  std::vector<Record> records;
  const auto keep = [&](Record record, int line) {
    if (records.size() == max_records_at_once) throw too_many_records(file, line);
    records.push_back(std::move(record));
  };
  for_each_record(bytes, file, keep, options);
  return records;
}

Record read_record(std::string_view bytes, std::string_view file, const ReadOptions& options) {
  std::optional<Record> only;
  const auto keep = [&](Record record, int line) {
    if (only) {
      throw Error(located(file, line,
                          msg("a second record starts here, and only one can be "
                              "used; \"tric import\" stores them all")));
    }
    only = std::move(record);
  };
  for_each_record(bytes, file, keep, options);
  return std::move(*only);
}

}  // namespace tric
