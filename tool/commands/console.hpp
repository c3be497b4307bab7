#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/json_support.hpp"
#include "engine/text/voice.hpp"
#include "tool/i18n/language.hpp"

namespace tric {

// The options that every command takes, and its only way to write. Control characters are made
// harmless, each call is flushed, and a failed write throws Error.
struct Console {
  std::optional<std::filesystem::path> database_option;  // --db
  std::optional<Language> language_option;               // --lang
  bool json = false;

  std::filesystem::path database() const;
  Language language() const;
  // In the user's language, with cards and seats as in a record.
  Voice voice(const PerSeat<std::string>& names = {}) const;

  // Standard output. All but write() add a line feed.
  void print(const Text& text) const;
  void print(std::string_view line) const;
  void print_json(const Json& value) const;
  void write(std::string_view lines) const;
  // Rows in columns. `align` has 'l' or 'r' for each; the default is left.
  void print_table(const std::vector<std::vector<std::string>>& rows,
                   std::string_view align = {}) const;

  // Standard error.
  void warn(const Text& text) const;
  void warn_of_log(std::string_view log) const;  // an outside bot's standard error
  // One line, rewritten in place, and only on a terminal. An empty text clears it.
  void progress(const Text& text) const;
};

}  // namespace tric
