#include "tool/ui/stand_ins.hpp"

#include "engine/notation/unicode.hpp"

namespace tric::ui {
namespace {

constexpr char32_t replacement_character = 0xFFFD;
constexpr char32_t private_use_first = 0xE000;
constexpr char32_t private_use_last = 0xF8FF;

std::u32string& stood_in_for() {
  static std::u32string characters;
  return characters;
}

}  // namespace

char32_t stand_in(char32_t character) {
  if (character == stray_byte) return replacement_character;
  const bool private_use = character >= private_use_first && character <= private_use_last;
  if (character <= 0xFFFF && !private_use) return character;
  std::u32string& known = stood_in_for();
  if (known.find(character) == std::u32string::npos) {
    if (known.size() > private_use_last - private_use_first) return replacement_character;
    known += character;
  }
  return private_use_first + static_cast<char32_t>(known.find(character));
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
    const std::size_t index = character - private_use_first;
    append_character(whole, index < stood_in_for().size() ? stood_in_for()[index] : character);
  }
  return whole;
}

}  // namespace tric::ui
