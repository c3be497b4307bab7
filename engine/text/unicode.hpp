#pragma once

#include <string>
#include <string_view>

namespace tric {

// Safe for a terminal: each control character, and each byte that is not UTF-8, becomes U+FFFD.
std::string printable(std::string_view text);
// The same, but line feeds stay and tabs become spaces.
std::string printable_lines(std::string_view text);
// Well-formed UTF-8: each stray byte becomes U+FFFD.
std::string valid_utf8(std::string_view text);

// For comparing and searching, in any script: without case or accents, so that "Łucja" and "ȘTEFAN"
// give "lucja" and "stefan". Each control character, and white space of any kind, gives a space.
std::string folded(std::string_view text);
// The same, but accents stay.
std::string caseless(std::string_view text);

std::size_t count_characters(std::string_view text);
// At most `length` characters, ending in "…" if some were left out.
std::string shortened(std::string_view text, std::size_t length);
// Without white space of any kind at either end.
std::string_view trimmed(std::string_view text);

// Takes the first character off `text`, which must not be empty. A stray byte gives `stray_byte`.
inline constexpr char32_t stray_byte = 0x110000;
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
// No-break and zero-width spaces count.
bool is_space(char32_t character);
// Those that move the cursor, start an escape sequence, break the line or reverse its direction.
bool is_control(char32_t character);
bool is_letter(char32_t character);  // of any script

}  // namespace tric
