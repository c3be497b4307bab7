#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/text/voice.hpp"

namespace tric {

enum class Language : std::uint8_t { en, cy, pl };
inline constexpr std::array all_languages{Language::en, Language::cy, Language::pl};

std::string_view keyword(Language language);      // "cy"
std::string_view native_name(Language language);  // "Cymraeg"
// From a code or a locale: "pl", "cy_GB.UTF-8".
std::optional<Language> parse_language(std::string_view text);
// From LANGUAGE, LC_ALL, LC_MESSAGES and LANG. The locale need not be installed.
Language user_language();

// For Voice::catalog: null for English. It lasts as long as the program, and suits any thread.
const Catalog* catalog_of(Language language);

}  // namespace tric
