#include "engine/text/unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <new>

namespace tric {
namespace {

constexpr char32_t replacement = 0xFFFD;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

const utf8proc_property_t& properties_of(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool breaks_line(const utf8proc_property_t& properties) {
  return properties.category == UTF8PROC_CATEGORY_ZL || properties.category == UTF8PROC_CATEGORY_ZP;
}

// Unicode counts these small letters as letters of their own, and not as marked ones.
std::string_view plain_spelling(char32_t letter) {
  switch (letter) {
    case U'æ': return "ae";
    case U'ð':
    case U'đ': return "d";
    case U'ħ': return "h";
    case U'ı': return "i";
    case U'ł': return "l";
    case U'ŋ': return "n";
    case U'ø': return "o";
    case U'œ': return "oe";
    case U'ŧ': return "t";
    case U'ґ': return "г";
    default: return {};
  }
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

std::string without_case(std::string_view text, int more_options) {
  const std::string spaced =
      each_character(text, [](char32_t c) { return is_space(c) || is_control(c) ? U' ' : c; });
  constexpr int options =
      UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP;
  utf8proc_uint8_t* mapped = nullptr;
  // The text is well-formed by now, so only memory can fail.
  if (utf8proc_map(bytes_of(spaced), std::ssize(spaced), &mapped,
                   static_cast<utf8proc_option_t>(options | more_options)) < 0) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  return reinterpret_cast<const char*>(mapped);
}

}  // namespace

char32_t take_character(std::string_view& text) {
  // Nearly all of a record is ASCII, and a large one reads far faster for this.
  if (const auto first = static_cast<unsigned char>(text.front()); first < 0x80) {
    text.remove_prefix(1);
    return first;
  }
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return length > 0 ? static_cast<char32_t>(character) : stray_byte;
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) return text.push_back(static_cast<char>(character));
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t length =
      utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

bool is_space(char32_t c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r');
  const utf8proc_property_t& properties = properties_of(c);
  // Unicode files the next-line mark and the spaces of no width under other categories.
  return properties.category == UTF8PROC_CATEGORY_ZS || breaks_line(properties) || c == 0x85 ||
         c == 0x200B || c == 0x2060 || c == 0xFEFF;
}

bool is_control(char32_t c) {
  const utf8proc_property_t& properties = properties_of(c);
  switch (properties.bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI: return true;
    default: return properties.category == UTF8PROC_CATEGORY_CC || breaks_line(properties);
  }
}

bool is_letter(char32_t c) {
  const auto category = properties_of(c).category;
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

std::string caseless(std::string_view text) { return without_case(text, 0); }

std::string folded(std::string_view text) {
  const std::string mapped = without_case(text, UTF8PROC_STRIPMARK);
  std::string plain;
  for (std::string_view rest = mapped; !rest.empty();) {
    const char32_t c = take_character(rest);
    if (const std::string_view spelling = plain_spelling(c); spelling.empty()) {
      append_character(plain, c);
    } else {
      plain += spelling;
    }
  }
  return plain;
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
