#include "engine/notation/record_reader.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/notation/limits.hpp"
#include "engine/notation/record_splitter.hpp"
#include "engine/text/unicode.hpp"

namespace tric {

constexpr const char* located_pattern = "{0}:{1}: {2}";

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
  for_each_record(pieces_of(bytes), file, take, options);
}

void for_each_record(Pieces bytes, std::string_view file,
                     const std::function<void(Record record, int line)>& take,
                     const ReadOptions& options) {
  const auto remark = [&](int line, const Text& words) {
    if (options.remark) options.remark(located(file, line, words));
  };
  RecordSplitter splitter(decoded(std::move(bytes), options.encoding), options.rules);
  const auto next = [&]() -> std::optional<Record> {
    try {
      return splitter.next(remark);
    } catch (const EncodingError& error) {
      throw EncodingError(error.line(), located(file, error.line(), error.text()), error.piece);
    } catch (const LineError& error) {
      throw Error(located(file, error.line(), error.text()));
    }
  };
  std::optional<Record> record = next();
  if (!record) {
    throw Error(located(file, 1,
                        msg("there is no record here: one needs a \"round\" or a "
                            "\"position\", and three \"hand\" lines")));
  }
  for (; record; record = next()) {
    try {
      take(std::move(*record), splitter.first_line());
    } catch (const NoteError& error) {
      throw Error(located(file, splitter.note_line(error.index()), error.text()));
    }
  }
}

bool looks_like_record(std::string_view text) {
  int statements = 0;
  bool has_cards = false;
  for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(text.size(), end + 1))) {
    end = std::min(text.find_first_of("\r\n"), text.size());
    const std::optional<Statement> statement = parse_statement(text.substr(0, end), 0);
    if (!statement || !(statement->is_well_formed() || statement->marked)) continue;
    has_cards |= statement->word == Keyword::hand || statement->word == Keyword::play;
    statements += statement->word == Keyword::hand ? 2 : 1;
    if (statements >= 3 && has_cards) return true;
  }
  return false;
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
