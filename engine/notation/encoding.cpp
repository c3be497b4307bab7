#include "engine/notation/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>

#include "engine/notation/spelling.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

// From one encoding to UTF-8.
class Decoder {
 public:
  explicit Decoder(const std::string& name) : handle_(iconv_open("UTF-8", name.c_str())) {
    const bool opened = reinterpret_cast<std::intptr_t>(handle_) != -1;
    // After a slash iconv takes options, such as to drop what it can't read.
    if (opened && name.find('/') == std::string::npos) return;
    if (opened) iconv_close(handle_);
    throw Error(
        msg("\"{0}\" is not a known encoding, such as windows-1250; \"iconv -l\" lists them",
            excerpt(name)));
  }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { iconv_close(handle_); }

  // Moves `bytes` into `text`, up to the first that make no character.
  void decode(std::string_view& bytes, std::string& text) {
    char* in = const_cast<char*>(bytes.data());  // iconv does not write to it
    std::size_t left = bytes.size();
    while (left > 0 && convert(&in, &left, text) == E2BIG) {
    }
    // Some encodings hold a letter back, in case an accent follows.
    if (left == 0) convert(nullptr, nullptr, text);
    bytes.remove_prefix(bytes.size() - left);
  }

  // The same to the end, with U+FFFD for each `unit` bytes that make no character.
  void decode_all(std::string_view bytes, std::size_t unit, std::string& text) {
    constexpr int most_replaced = 10'000;
    for (decode(bytes, text); !bytes.empty(); decode(bytes, text)) {
      if (++replaced_ > most_replaced) throw Error(msg("this is not a text file"));
      text += "\uFFFD";
      bytes.remove_prefix(std::min(unit, bytes.size()));
    }
  }

 private:
  // Gives iconv's error number, or 0.
  int convert(char** in, std::size_t* left, std::string& text) {
    char* out = buffer_.data();
    std::size_t room = buffer_.size();
    const int error =
        iconv(handle_, in, left, &out, &room) == static_cast<std::size_t>(-1) ? errno : 0;
    text.append(buffer_.data(), out);
    return error;
  }

  iconv_t handle_;
  std::array<char, 65'536> buffer_{};
  int replaced_ = 0;
};

bool is_line_end(char c) { return c == '\n' || c == '\r'; }
bool is_beyond_ascii(char c) { return static_cast<unsigned char>(c) >= 0x80; }

// The number of the line that `text` ends in.
int last_line_of(std::string_view text) {
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  return 1 + static_cast<int>(std::count(text.begin(), text.end(), line_end));
}

// How many bytes at the start are UTF-8.
std::size_t utf8_length(std::string_view bytes) {
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::size_t length = bytes.size() - rest.size();
    if (take_character(rest) == stray_byte) return length;
  }
  return bytes.size();
}

void refuse_zero_byte(std::string_view text) {
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    throw LineError(last_line_of(text.substr(0, zero)),
                    msg("this is not a text file: it holds a zero byte"));
  }
}

bool has_byte_order_mark(std::string_view bytes) {
  // That of UTF-32 begins like that of UTF-16.
  return bytes.starts_with(utf8_mark) || bytes.starts_with("\xFE\xFF") ||
         (bytes.starts_with("\xFF\xFE") && !bytes.substr(2).starts_with(std::string(2, '\0')));
}

// Without a byte-order mark, UTF-16 shows by the zero halves of its ASCII characters.
std::optional<std::string> utf16_name(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  const std::size_t pairs = std::min<std::size_t>(bytes.size() / 2, 512);
  std::size_t first = 0;
  std::size_t second = 0;
  for (std::size_t i = 0; i < pairs; ++i) {
    first += bytes[2 * i] == '\0' ? 1 : 0;
    second += bytes[2 * i + 1] == '\0' ? 1 : 0;
  }
  if (std::max(first, second) * 2 <= pairs) return std::nullopt;
  return second > first ? "UTF-16LE" : "UTF-16BE";
}

std::string from_utf16(std::string_view bytes, const std::string& name) {
  if (bytes.size() % 2 != 0) throw Error(msg("this UTF-16 file ends in the middle of a character"));
  std::string text;
  text.reserve(bytes.size() / 2 * 3);
  Decoder(name).decode_all(bytes, 2, text);
  return text;
}

std::string from_named(std::string_view bytes, const std::string& name, const TellRemark& remark) {
  std::string text;
  std::string_view rest = bytes;
  Decoder(name).decode(rest, text);
  if (!rest.empty()) {
    throw LineError(last_line_of(text), msg("this line is not in the encoding {0}", excerpt(name)));
  }
  const auto first = static_cast<std::size_t>(
      std::find_if(bytes.begin(), bytes.end(), is_beyond_ascii) - bytes.begin());
  if (first < bytes.size() && text != bytes && utf8_length(bytes) == bytes.size()) {
    remark(last_line_of(bytes.substr(0, first)),
           msg("this was read as {0}, as you asked, but it looks like UTF-8", excerpt(name)));
  }
  return text;
}

std::string_view first_line_of(std::string_view text) {
  const auto end = std::find_if(text.begin(), text.end(), is_line_end);
  return {text.begin(), end == text.end() ? end : end + 1};
}

// Takes lines off the front for as long as they are UTF-8, or for as long as they are not.
std::string_view take_lines(std::string_view& bytes, bool utf8) {
  const std::string_view whole = bytes;
  while (!bytes.empty()) {
    const std::string_view line = first_line_of(bytes);
    if ((utf8_length(line) == line.size()) != utf8) break;
    bytes.remove_prefix(line.size());
  }
  return whole.substr(0, whole.size() - bytes.size());
}

// Line by line, so that one line typed in another editor does not garble the rest.
std::string from_eight_bit(std::string_view bytes, const TellRemark& remark) {
  if (bytes.starts_with(utf8_mark)) bytes.remove_prefix(utf8_mark.size());
  refuse_zero_byte(bytes);
  if (utf8_length(bytes) == bytes.size()) return std::string(bytes);
  Decoder decoder("WINDOWS-1252");
  std::string text;
  const auto high = std::count_if(bytes.begin(), bytes.end(), is_beyond_ascii);
  text.reserve(bytes.size() + 2 * static_cast<std::size_t>(high));
  text += take_lines(bytes, true);
  const std::size_t first = text.size();
  while (!bytes.empty()) {
    decoder.decode_all(take_lines(bytes, false), 1, text);
    text += take_lines(bytes, true);
  }
  const std::string_view decoded = text;
  remark(last_line_of(decoded.substr(0, first)),
         msg("this is not UTF-8, and was read as Windows-1252: \"{0}\"; if that is wrong, save "
             "it as UTF-8, or name its encoding, as in --encoding windows-1250",
             excerpt(trimmed(first_line_of(decoded.substr(first))))));
  return text;
}

}  // namespace

void check_encoding(const std::string& name) { const Decoder opened(name); }

std::string decode_text(std::string_view bytes, const std::string& encoding,
                        const TellRemark& remark) {
  std::string text;
  if (!encoding.empty() && !has_byte_order_mark(bytes)) {
    text = from_named(bytes, encoding, remark);
  } else if (const auto name = utf16_name(bytes)) {
    text = from_utf16(bytes, *name);
  } else {
    text = from_eight_bit(bytes, remark);
  }
  refuse_zero_byte(text);
  if (text.starts_with(utf8_mark)) text.erase(0, utf8_mark.size());
  if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
  return text;
}

}  // namespace tric
