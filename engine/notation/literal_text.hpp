#pragma once

#include <string>
#include <string_view>

// How a user's own words, whatever characters they hold, fit on one line of a record.
namespace tric {

// With \n, \t, \\ and \u001b.
std::string escape_text(std::string_view text);
std::string unescape_text(std::string_view text);

// Text as one word, with %20 for a space.
std::string to_one_word(std::string_view text);
std::string from_one_word(std::string_view word);

}  // namespace tric
