#include "engine/notation/word_list.hpp"

#include "engine/notation/spelling.hpp"
#include "engine/text/unicode.hpp"

namespace tric {

bool is_separator(char32_t c) { return c == ',' || c == ';' || c == ':' || is_space(c); }

std::string_view take_word(std::string_view& text) {
  const auto skip_while = [&text](bool separators) {
    for (std::string_view rest = text; !rest.empty(); text = rest) {
      if (is_separator(take_character(rest)) != separators) break;
    }
  };
  skip_while(true);
  const std::string_view start = text;
  skip_while(false);
  return start.substr(0, start.size() - text.size());
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

std::string_view only_words(std::string_view text) {
  const std::string_view first = take_word(text);
  std::string_view last = first;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) last = word;
  return {first.begin(), last.end()};
}

std::string squeezed(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    const bool hyphen = c == '-' || c == '_' || c == U'−' || (c >= U'‐' && c <= U'—');
    if (!hyphen && !is_separator(c) && c != 0xFE0E && c != 0xFE0F) append_character(kept, c);
  }
  return lower_case(kept);
}

}  // namespace tric
