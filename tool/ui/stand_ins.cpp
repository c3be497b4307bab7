#include "tool/ui/stand_ins.hpp"

#include "engine/text/unicode.hpp"

namespace tric::ui {
namespace {

constexpr char32_t replacement_character = 0xFFFD;
// Rare ideographs, as a field refuses the private-use area. They get stand-ins themselves.
constexpr char32_t stand_in_first = 0x3400;
constexpr char32_t stand_in_last = 0x4DBF;

std::u32string& stood_in_for() {
  static std::u32string characters;
  return characters;
}

}  // namespace

char32_t stand_in(char32_t character) {
  if (character == stray_byte) return replacement_character;
  const bool in_range = character >= stand_in_first && character <= stand_in_last;
  if (character <= 0xFFFF && !in_range) return character;
  std::u32string& known = stood_in_for();
  if (known.find(character) == std::u32string::npos) {
    if (known.size() > stand_in_last - stand_in_first) return replacement_character;
    known += character;
  }
  return stand_in_first + static_cast<char32_t>(known.find(character));
}

std::string with_stand_ins(std::string_view utf8) {
  std::string narrow;
  while (!utf8.empty()) append_character(narrow, stand_in(take_character(utf8)));
  return narrow;
}

std::string without_stand_ins(std::string_view utf8) {
  std::string whole;
  while (!utf8.empty()) {
    const char32_t character = take_character(utf8);
    const std::size_t index = character - stand_in_first;
    append_character(whole, index < stood_in_for().size() ? stood_in_for()[index] : character);
  }
  return whole;
}

}  // namespace tric::ui
