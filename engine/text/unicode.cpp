#include "engine/text/unicode.hpp"

#include <algorithm>
#include <cstdint>

#include "engine/notation/line_error.hpp"

namespace tric {
namespace {

constexpr char32_t replacement = 0xFFFD;

enum class Encoding : std::uint8_t { eight_bit, utf16_little, utf16_big };

bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text) == stray_byte) return false;
  }
  return true;
}

// Without a byte-order mark, UTF-16 shows by the zero halves of its ASCII characters.
Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big;
  const std::size_t pairs = std::min<std::size_t>(bytes.size() / 2, 512);
  std::size_t first = 0;
  std::size_t second = 0;
  for (std::size_t i = 0; i < pairs; ++i) {
    first += bytes[2 * i] == '\0' ? 1 : 0;
    second += bytes[2 * i + 1] == '\0' ? 1 : 0;
  }
  if (std::max(first, second) * 2 <= pairs) return Encoding::eight_bit;
  return second > first ? Encoding::utf16_little : Encoding::utf16_big;
}

std::string from_utf16(std::string_view bytes, Encoding encoding) {
  if (bytes.size() % 2 != 0) throw Error(msg("this UTF-16 file ends in the middle of a character"));
  const std::size_t high = encoding == Encoding::utf16_big ? 0 : 1;
  const auto unit = [&](std::size_t at) {
    return static_cast<char32_t>(static_cast<unsigned char>(bytes[at + high]) << 8U |
                                 static_cast<unsigned char>(bytes[at + 1 - high]));
  };
  std::string text;
  text.reserve(bytes.size() / 2 * 3);
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t character = unit(at);
    if (character >> 10U == 0x36 && at + 2 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    }
    append_character(text, is_surrogate(character) ? replacement : character);
  }
  return text;
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u32string_view unlike_latin_1 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
  static_assert(unlike_latin_1.size() == 32);
  return byte >= 0x80 && byte < 0xA0 ? unlike_latin_1[byte - 0x80U] : byte;
}

// Line by line, so that one line typed in another editor does not garble the rest.
std::string from_eight_bit(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  std::string text;
  const auto high = std::count_if(bytes.begin(), bytes.end(), [](char c) { return c & 0x80; });
  text.reserve(bytes.size() + 2 * static_cast<std::size_t>(high));
  while (!bytes.empty()) {
    const auto* end =
        std::find_if(bytes.begin(), bytes.end() - 1, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(bytes.begin(), end + 1);
    bytes.remove_prefix(line.size());
    if (is_utf8(line)) {
      text += line;
      continue;
    }
    for (const char byte : line) {
      append_character(text, from_windows_1252(static_cast<unsigned char>(byte)));
    }
  }
  return text;
}

void refuse_zero_byte(std::string_view text) {
  const std::string_view before = text.substr(0, text.find('\0'));
  if (before.size() == text.size()) return;
  const char line_end = before.find('\n') == std::string_view::npos ? '\r' : '\n';
  throw LineError(1 + static_cast<int>(std::count(before.begin(), before.end(), line_end)),
                  msg("this is not a text file: it holds a zero byte"));
}

template <typename Change>
std::string each_character(std::string_view text, const Change& change) {
  std::string changed;
  changed.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = take_character(text);
    append_character(changed, character == stray_byte ? replacement : change(character));
  }
  return changed;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (first < 0x80) return first;
  const std::size_t more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
  if (first < 0xC2 || first > 0xF4 || text.size() < more) return stray_byte;
  char32_t character = first & (0x3FU >> more);
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xC0) != 0x80) return stray_byte;
    character = character << 6U | static_cast<char32_t>(byte & 0x3F);
  }
  const bool overlong = (more == 2 && character < 0x800) || (more == 3 && character < 0x10000);
  if (overlong || character >= stray_byte || is_surrogate(character)) return stray_byte;
  text.remove_prefix(more);
  return character;
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  unsigned more = character >= 0x10000 ? 3 : character >= 0x800 ? 2 : 1;
  text += static_cast<char>((0xFF80U >> more) | (character >> (6 * more)));
  while (more-- > 0) text += static_cast<char>(0x80U | ((character >> (6 * more)) & 0x3FU));
}

bool is_space(char32_t c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r');
  return (c >= 0x2000 && c <= 0x200B) ||
         std::u32string_view(U"\u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF")
                 .find(c) != std::u32string_view::npos;
}

bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

std::string decode_text(std::string_view bytes) {
  const Encoding encoding = encoding_of(bytes);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  const bool wide = encoding != Encoding::eight_bit;
  std::string text = wide ? from_utf16(bytes, encoding) : std::string();
  refuse_zero_byte(wide ? text : bytes);
  if (!wide) text = from_eight_bit(bytes);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
  return text;
}

std::string printable(std::string_view text) {
  return each_character(text, [](char32_t c) { return is_control(c) ? replacement : c; });
}

std::string printable_lines(std::string_view text) {
  return each_character(text, [](char32_t c) {
    if (c == '\t') return U' ';
    return is_control(c) && c != '\n' ? replacement : c;
  });
}

std::string valid_utf8(std::string_view text) {
  return each_character(text, [](char32_t c) { return c; });
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string shortened(std::string_view text, std::size_t length) {
  std::string_view rest = text;
  std::size_t kept = 0;
  for (std::size_t count = 0; count < length && !rest.empty(); ++count) {
    kept = text.size() - rest.size();
    take_character(rest);
  }
  if (rest.empty()) return std::string(text);
  return length == 0 ? std::string() : std::string(text.substr(0, kept)) + "…";
}

std::string_view trimmed(std::string_view text) {
  const char* begin = nullptr;
  const char* end = nullptr;
  while (!text.empty()) {
    const char* here = text.data();
    if (is_space(take_character(text))) continue;
    if (begin == nullptr) begin = here;
    end = text.data();
  }
  return begin == nullptr ? std::string_view() : std::string_view(begin, end);
}

}  // namespace tric
