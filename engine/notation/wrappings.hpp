#pragma once

#include <optional>
#include <string>
#include <string_view>

// What other programs put around a line of a record.
namespace tric {

// Text saved from a terminal may have its colour codes, such as "\x1B[32m".
std::string without_colours(std::string_view line);

// Takes off the "> > " with which mail quotes a line, and says whether there was any.
bool take_quote_marks(std::string_view& line);

// Takes off the time and the sender that a chat puts first: "[19:42, 03/01/2027] Olwen: ".
// `is_statement` tells where there is no sender.
bool take_chat_stamp(std::string_view& line, bool (*is_statement)(std::string_view));

// A row of a spreadsheet or of a Markdown table, without its quotes and its empty cells at either
// end. A line is a row only if its first word is a cell: it has quotes round it, or a separator
// straight after it. So a name that ends in a comma stays whole in any line that tric writes.
std::optional<std::string> row_as_line(std::string_view line);

// Takes off a list's bullet or a line's number, and says whether there was one.
bool take_list_mark(std::string_view& line);

// A code fence, or a line drawn with dashes and the like.
bool is_decoration(std::string_view line);

}  // namespace tric
