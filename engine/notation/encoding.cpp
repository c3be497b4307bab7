#include "engine/notation/encoding.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <memory>

#include "engine/notation/spelling.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

using Converter = std::shared_ptr<void>;

Converter converter_from(const std::string& name) {
  // After a slash iconv takes options, such as to drop what it can't read.
  if (name.find('/') == std::string::npos) {
    iconv_t handle = iconv_open("UTF-8", name.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) != -1) return {handle, iconv_close};
  }
  throw Error(msg("\"{0}\" is not a known encoding, such as windows-1250; \"iconv -l\" lists them",
                  excerpt(name)));
}

struct Decoder {
  Pieces source;
  std::string name;
  Converter converter;
  std::string bytes;  // still to be converted
  std::string text;
  int line = 1;
  char32_t last = 0;

  void open() {
    using namespace std::string_view_literals;
    for (const auto& [mark, marked] : {std::pair("\xEF\xBB\xBF"sv, "UTF-8"),
                                       {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                       {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                       {"\xFF\xFE"sv, "UTF-16LE"},
                                       {"\xFE\xFF"sv, "UTF-16BE"}}) {
      if (!bytes.starts_with(mark)) continue;
      name = marked;
      bytes.erase(0, mark.size());
      break;
    }
    converter = converter_from(name.empty() ? "UTF-8" : name);
  }

  EncodingError fault(bool is_zero) const {
    return {line,
            is_zero ? msg("this is not a text file: it holds a zero byte; if it is in UTF-16, "
                          "save it as UTF-8, or use --encoding utf-16le")
            : name.empty() ? msg("this line is not UTF-8; save the file as UTF-8, or name its "
                                 "encoding, as in --encoding windows-1250")
                           : msg("this line is not in the encoding {0}", excerpt(name)),
            bytes};
  }

  std::string_view operator()() {
    const std::string_view piece = source();
    bytes += piece;
    if (!converter) open();
    text.resize(12 * bytes.size() + 16);  // in some encodings one byte stands for four characters
    char* in = bytes.data();
    char* out = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    // Without input, iconv gives up a letter that it held back in case an accent followed.
    const bool stopped = iconv(static_cast<iconv_t>(converter.get()), piece.empty() ? nullptr : &in,
                               &left, &out, &room) == static_cast<std::size_t>(-1);
    const bool failed = piece.empty() ? left > 0 : stopped && errno != EINVAL;
    text.resize(text.size() - room);
    for (std::string_view rest = text; !rest.empty();) {
      const char32_t c = take_character(rest);
      if (c == 0 || c == stray_byte) throw fault(c == 0);
      if (c == '\r' || (c == '\n' && last != '\r')) ++line;
      last = c;
    }
    if (failed) throw fault(false);
    bytes.erase(0, bytes.size() - left);
    return text.empty() && !piece.empty() ? (*this)() : std::string_view(text);
  }
};

}  // namespace

Pieces pieces_of(std::string_view bytes) {
  return [bytes]() mutable {
    const std::string_view piece = bytes.substr(0, 16'384);
    bytes.remove_prefix(piece.size());
    return piece;
  };
}

void check_encoding(const std::string& name) { converter_from(name); }

Pieces decoded(Pieces bytes, const std::string& encoding) {
  return Decoder{std::move(bytes), encoding};
}

std::string decode_text(std::string_view bytes, const std::string& encoding) {
  const Pieces next = decoded(pieces_of(bytes), encoding);
  std::string text;
  for (std::string_view piece = next(); !piece.empty(); piece = next()) text += piece;
  return text;
}

}  // namespace tric
