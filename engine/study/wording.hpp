#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/record.hpp"

namespace tric {

// A teacher's own words, with their translations.
struct Wording {
  std::string text;
  // By language code: "cy". One that was made of an earlier `text` is kept, as "cy-old".
  std::map<std::string, std::string, std::less<>> translations;

  bool empty() const { return text.empty(); }
  // `text` where there is no translation.
  const std::string& in(std::string_view language) const;
  // Changes what in() gives.
  void set(std::string_view language, std::string words);
  // Changes `text`. Its translations may now say something else, so in() no longer gives them.
  void reword(std::string words);
  // `language` may be marked as old. It is given from now on.
  void translate(std::string_view language, std::string words);
  bool operator==(const Wording&) const = default;
};

// A key of Wording::translations without its mark, if it has one.
std::string_view translation_language(std::string_view key);

// The note `key`, and then its translations.
std::vector<Note> notes_of(const Wording& wording, const std::string& key, int step,
                           LineId line = main_line);

}  // namespace tric
