#include "engine/notation/record_reader.hpp"

#include <optional>
#include <utility>

#include "engine/notation/encoding.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/record_splitter.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

constexpr const char* located_pattern = "{0}:{1}: {2}";

template <typename Read>
auto locating_faults(std::string_view file, const Read& read) {
  try {
    return read();
  } catch (const LineError& error) {
    throw Error(located(file, error.line(), error.text()));
  } catch (const Error& error) {
    throw Error(located(file, 1, error.text()));
  }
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
  const TellRemark remark = [&](int line, const Text& words) {
    if (options.remark) options.remark(located(file, line, words));
  };
  if (bytes.size() > max_file_bytes) {
    throw Error(located(
        file, 1, msg("the file is too large: the limit is {0} MB", max_file_bytes / megabyte)));
  }
  const std::string text =
      locating_faults(file, [&] { return decode_text(bytes, options.encoding, remark); });
  RecordSplitter splitter = locating_faults(file, [&] { return RecordSplitter(text, remark); });
  const auto next = [&] { return locating_faults(file, [&] { return splitter.next(); }); };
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
