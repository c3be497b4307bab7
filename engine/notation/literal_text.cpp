#include "engine/notation/literal_text.hpp"

#include <charconv>
#include <optional>

#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

void append_hex(std::string& text, char32_t value, unsigned digits) {
  while (digits-- > 0) text += "0123456789ABCDEF"[(value >> (4 * digits)) & 0xFU];
}

std::optional<char32_t> read_hex(std::string_view text, std::size_t digits) {
  unsigned value = 0;
  if (text.size() < digits) return std::nullopt;
  const char* end = text.data() + digits;
  if (std::from_chars(text.data(), end, value, 16).ptr != end) return std::nullopt;
  return value;
}

}  // namespace

std::string escape_text(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::string escaped;
  for (std::string_view rest = valid; !rest.empty();) {
    const char32_t c = take_character(rest);
    if (c == '\\' || c == '\n' || c == '\t') {
      escaped += '\\';
      escaped += c == '\\' ? '\\' : c == '\n' ? 'n' : 't';
    } else if (is_control(c) || (is_space(c) && (escaped.empty() || rest.empty()))) {
      escaped += "\\u";
      append_hex(escaped, c, 4);
    } else {
      append_character(escaped, c);
    }
  }
  return escaped;
}

std::string unescape_text(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\\') {
      plain += text[at];
      continue;
    }
    const char letter = ++at < text.size() ? text[at] : ' ';
    const auto code = letter == 'u' ? read_hex(text.substr(at + 1), 4) : std::nullopt;
    if (code && (*code < 0xD800 || *code > 0xDFFF)) {
      append_character(plain, *code);
      at += 4;
    } else if (letter == '\\' || letter == 'n' || letter == 't') {
      plain += letter == '\\' ? '\\' : letter == 'n' ? '\n' : '\t';
    } else {
      throw Error(msg("a backslash here must start one of: {0}", R"(\\ \n \t \u0020)"));
    }
  }
  return plain;
}

std::string to_one_word(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::string word;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string_view before = rest;
    const char32_t c = take_character(rest);
    const bool separates = c == ',' || c == ';' || (c == ':' && (rest.empty() || word.empty()));
    if (c != '%' && !separates && !is_space(c) && !is_control(c)) {
      append_character(word, c);
      continue;
    }
    for (const char byte : before.substr(0, before.size() - rest.size())) {
      word += '%';
      append_hex(word, static_cast<unsigned char>(byte), 2);
    }
  }
  return word;
}

std::string from_one_word(std::string_view word) {
  std::string text;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const auto byte = word[at] == '%' ? read_hex(word.substr(at + 1), 2) : std::nullopt;
    text += byte ? static_cast<char>(*byte) : word[at];
    if (byte) at += 2;
  }
  return valid_utf8(text);
}

}  // namespace tric
