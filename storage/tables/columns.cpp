#include "storage/tables/columns.hpp"

#include "engine/review/grading.hpp"
#include "engine/text/unicode.hpp"

namespace tric::tables {
namespace {

// The plain letter of each character from U+00C0 to U+017F, or a dot where there is none.
constexpr std::string_view latin_bases =
    "aaaaaaaceeeeiiiidnooooo.ouuuuy.saaaaaaaceeeeiiiidnooooo.ouuuuy.y"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
static_assert(latin_bases.size() == 0x180 - 0xc0);

char32_t folded_character(char32_t c) {
  if (is_space(c) || is_control(c) || c == stray_byte) return U' ';
  if (c >= 0xc0 && c < 0x180 && latin_bases[c - 0xc0] != '.') {
    return static_cast<char32_t>(latin_bases[c - 0xc0]);
  }
  if (c >= U'Ẁ' && c <= U'ẅ') return U'w';
  if (c == U'Ỳ' || c == U'ỳ') return U'y';
  const bool capital =
      (c >= U'A' && c <= U'Z') || (c >= U'Α' && c <= U'Ω') || (c >= U'А' && c <= U'Я');
  return capital ? c + 0x20 : c;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    if (end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

void add_part(std::string& text, std::string_view part, std::string_view separator) {
  if (!text.empty()) text += separator;
  text += part;
}

std::string folded(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    const bool combining_accent = c >= 0x300 && c < 0x370;
    if (!combining_accent) append_character(plain, folded_character(c));
  }
  return plain;
}

std::string_view column(Role role) {
  constexpr std::array<std::string_view, all_roles.size()> words{"caller", "third", "dealer"};
  return words[static_cast<std::size_t>(role)];
}

std::string_view column(Verdict verdict) { return keyword(verdict); }

void refuse_word(std::string_view word) {
  throw Error(msg("the database holds a value that makes no sense: {0}", shortened(word, 40)));
}

}  // namespace tric::tables
