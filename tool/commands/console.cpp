#include "tool/commands/console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"
#include "tool/platform/files.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

bool put_on(std::FILE* stream, const std::string& bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
         std::fflush(stream) == 0;
}

}  // namespace

std::filesystem::path Console::database() const {
  return database_option ? *database_option : default_database();
}

Language Console::language() const { return language_option ? *language_option : user_language(); }

Voice Console::voice(const PerSeat<std::string>& names) const {
  Voice own{.catalog = catalog_of(language())};
  for (const Seat seat : all_seats) own.names[seat] = printable(names[seat]);
  return own;
}

void Console::print(const Text& text) const { print(voice()(text)); }

void Console::print(std::string_view line) const { write(std::string(line) + '\n'); }

void Console::print_json(const Json& value) const { print(dumped(value)); }

void Console::write(std::string_view lines) const {
  if (put_on(stdout, printable_lines(lines))) return;
  const int cause = errno;
  throw Error(msg("can't write {0}: {1}", "stdout", system_cause(cause)));
}

void Console::print_table(const std::vector<std::vector<std::string>>& rows,
                          std::string_view align) const {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], count_characters(row[column]));
    }
  }
  std::string lines;
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string gap(widths[column] - count_characters(row[column]), ' ');
      const bool right = column < align.size() && align[column] == 'r';
      lines.append(right ? gap : "").append(printable(row[column])).append(right ? "" : gap) +=
          "  ";
    }
    lines.erase(lines.find_last_not_of(' ') + 1) += '\n';
  }
  write(lines);
}

void Console::warn(const Text& text) const {
  put_on(stderr, printable_lines(voice()(text)) + '\n');
}

void Console::warn_of_log(std::string_view log) const {
  warn(msg("The bot's standard error:"));
  warn(verbatim(log.substr(0, log.find_last_not_of('\n') + 1)));
}

void Console::progress(const Text& text) const {
  if (!is_terminal(Stream::error)) return;
  // Spaces wipe the line, so that no escape sequence is ever sent.
  constexpr std::size_t width = 78;
  const std::string line = printable(shortened(voice()(text), width));
  put_on(stderr, '\r' + line + std::string(width - count_characters(line), ' ') + '\r');
}

}  // namespace tric
