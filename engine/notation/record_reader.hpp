#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/record.hpp"
#include "engine/notation/encoding.hpp"
#include "engine/notation/rule_choice.hpp"
#include "engine/text/error.hpp"

// `bytes` is a whole file, and `file` is its name. A fault throws Error as "FILE:LINE: cause".
namespace tric {

struct ReadOptions {
  // A name that iconv knows. Without one, or a byte-order mark, the file must be UTF-8.
  std::string encoding;
  // Is told, as "FILE:LINE: remark", where the reader assumed something that may be wrong.
  std::function<void(const Text& remark)> remark;
  RuleChoice rules;  // apply on top of each record's own
};

// A fault in what Record::notes[index] says. Thrown from the `take` of for_each_record(), it is
// told at that note's line.
class NoteError : public Error {
 public:
  NoteError(std::size_t index, const Text& cause) : Error(cause), index_(index) {}
  std::size_t index() const { return index_; }

 private:
  std::size_t index_;
};

// Calls `read`, and blames any Error from it on that note.
template <typename Read>
void at_note(std::size_t index, const Read& read) {
  try {
    read();
  } catch (const Error& error) {
    throw NoteError(index, error.text());
  }
}

// Refuses a file that holds several.
Record read_record(std::string_view bytes, std::string_view file = "record",
                   const ReadOptions& options = {});
// At least one, and at most max_records_at_once.
std::vector<Record> read_records(std::string_view bytes, std::string_view file = "record",
                                 const ReadOptions& options = {});
// Hands over each record as it is read, with its first line, so that a large file needs the memory
// of only one.
void for_each_record(std::string_view bytes, std::string_view file,
                     const std::function<void(Record record, int line)>& take,
                     const ReadOptions& options = {});
// The same for a file of any size.
void for_each_record(Pieces bytes, std::string_view file,
                     const std::function<void(Record record, int line)>& take,
                     const ReadOptions& options = {});

// Whether it has more plain statements than a letter about cards would, though it may be faulty.
bool looks_like_record(std::string_view text);

// "FILE:LINE: cause"
Text located(std::string_view file, int line, const Text& cause);
bool is_located(const Text& text);
// For the record at `line`, which is one more than max_records_at_once.
Error too_many_records(std::string_view file, int line);

}  // namespace tric
