#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "engine/game/record.hpp"

// `bytes` is a whole file, in any encoding that decode_text() takes, and `file` is its name. A
// fault throws Error as "FILE:LINE: cause".
namespace tric {

// Refuses a file that holds several.
Record read_record(std::string_view bytes, std::string_view file = "record");
// At least one, and at most max_records_at_once.
std::vector<Record> read_records(std::string_view bytes, std::string_view file = "record");
// Hands over each record as it is read, with its first line, so that a large file needs the memory
// of only one.
void for_each_record(std::string_view bytes, std::string_view file,
                     const std::function<void(Record record, int line)>& take);

// "FILE:LINE: cause"
Text located(std::string_view file, int line, const Text& cause);
bool is_located(const Text& text);

}  // namespace tric
