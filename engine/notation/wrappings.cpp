#include "engine/notation/wrappings.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/notation/word_list.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

constexpr std::string_view cell_separators = ",;\t|";

std::string_view without_indent(std::string_view text) {
  for (std::string_view rest = text; !rest.empty() && is_space(take_character(rest));) text = rest;
  return text;
}

// Takes a cell in quotes, within which a doubled quote stands for one.
std::optional<std::string> take_quoted_cell(std::string_view& text) {
  const std::size_t start = text.find_first_not_of(' ');
  if (start == std::string_view::npos || text[start] != '"') return std::nullopt;
  std::string cell;
  for (std::size_t at = start + 1; at < text.size(); ++at) {
    if (text[at] == '"' && !text.substr(++at).starts_with('"')) {
      text.remove_prefix(std::min(text.find_first_not_of(' ', at), text.size()));
      return cell;
    }
    cell += text[at];
  }
  return std::nullopt;
}

// Takes a cell and the separator after it.
std::string take_cell(std::string_view& text, char separator) {
  std::string_view rest = text;
  std::optional<std::string> cell = take_quoted_cell(rest);
  if (!cell || !(rest.empty() || rest.front() == separator)) {
    cell = text.substr(0, text.find(separator));
    rest = text.substr(cell->size());
  }
  text = rest.substr(rest.empty() ? 0 : 1);
  return *cell;
}

std::optional<char> separator_of(std::string_view row) {
  if (take_quoted_cell(row)) {
    if (row.empty()) return ',';
  } else {
    const std::string_view cell = row.substr(0, row.find_first_of(",;\t| "));
    if (split_words(cell).size() > 1) return std::nullopt;
    row.remove_prefix(cell.size());
  }
  if (row.empty() || cell_separators.find(row.front()) == std::string_view::npos) return {};
  return row.front();
}

}  // namespace

std::string without_colours(std::string_view line) {
  std::string plain;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool starts_code = line.substr(at).starts_with("\x1B[");
    const std::size_t end =
        starts_code ? line.find_first_not_of("0123456789;", at + 2) : line.size();
    if (end < line.size() && line[end] == 'm') {
      at = end;
    } else {
      plain += line[at];
    }
  }
  return plain;
}

bool take_quote_marks(std::string_view& line) {
  const std::size_t size = line.size();
  for (auto rest = without_indent(line); rest.starts_with('>'); rest = without_indent(line)) {
    line = rest.substr(1);
  }
  return line.size() < size;
}

bool take_chat_stamp(std::string_view& line, bool (*is_statement)(std::string_view)) {
  // The stamp is all before the first letter, but for an "AM" or a "PM".
  std::string_view rest = line;
  for (std::string_view after = rest; !after.empty() && !rest.starts_with('<'); rest = after) {
    const char32_t c = take_character(after);
    if (is_letter(c)) {
      const std::string start = folded(rest.substr(0, 3));
      if (start != "am " && start != "pm " && start != "am]" && start != "pm]") break;
      after.remove_prefix(1);
    }
    if (c != ']') continue;
    rest = after;
    break;
  }
  std::string stamp(line.begin(), rest.begin());
  std::ranges::replace_if(
      stamp, [](char c) { return c >= '0' && c <= '9'; }, '0');
  if (stamp.find("0:00") == stamp.npos || stamp.find('#') != stamp.npos) return false;
  if (!is_statement(rest)) {
    const std::size_t name = std::min(rest.find(": "), rest.find("> "));
    if (name == rest.npos) return false;
    rest.remove_prefix(name + 2);
  }
  line = rest;
  return true;
}

std::optional<std::string> row_as_line(std::string_view line) {
  line = without_indent(line);
  line.remove_prefix(std::min(line.find_first_not_of(",;"), line.size()));
  const std::optional<char> separator = separator_of(line);
  if (!separator) return std::nullopt;
  std::vector<std::string> cells;
  while (!line.empty()) {
    std::string cell = take_cell(line, *separator);
    if (separator == '|') cell = trimmed(cell);
    if (!cells.empty() || !trimmed(cell).empty()) cells.push_back(std::move(cell));
  }
  while (!cells.empty() && trimmed(cells.back()).empty()) cells.pop_back();
  // The separators after the keyword stay, since a title or a name may hold them.
  std::string plain;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const bool after_keyword = at == 1 || (at == 2 && cells.front() == "escaped");
    if (at > 0) plain += after_keyword || separator == '|' ? ' ' : *separator;
    plain += cells[at];
  }
  return plain;
}

bool take_list_mark(std::string_view& line) {
  std::string_view rest = line;
  const std::string_view word = take_word(rest);
  const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  const std::string_view mark = word.substr(digits);
  const bool is_mark = digits > 0 ? mark.empty() || mark == "." || mark == ")"
                                  : mark == "-" || mark == "*" || mark == "•" || mark == "–";
  if (is_mark) line = rest;
  return is_mark;
}

bool is_decoration(std::string_view line) {
  line = trimmed(line);
  return line.starts_with("```") ||
         (line.size() >= 3 && line.find_first_not_of("-=_*~+|: \t") == std::string_view::npos);
}

}  // namespace tric
