#include "tool/i18n/language.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/notation/spelling.hpp"
#include "tool/i18n/mo_catalog.hpp"
#include "tool/resources/resources.hpp"

namespace tric {
namespace {

std::string_view locale_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

std::string_view keyword(Language language) {
  constexpr std::array<std::string_view, all_languages.size()> codes{"en", "cy", "pl"};
  return codes[static_cast<std::size_t>(language)];
}

std::string_view native_name(Language language) {
  constexpr std::array<std::string_view, all_languages.size()> names{"English", "Cymraeg",
                                                                     "Polski"};
  return names[static_cast<std::size_t>(language)];
}

std::optional<Language> parse_language(std::string_view text) {
  const std::string code = lower_case(text.substr(0, text.find_first_of("_-.@")));
  for (const Language language : all_languages) {
    if (code == keyword(language)) return language;
  }
  return std::nullopt;
}

Language user_language() {
  std::string_view locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = locale_variable(name);
  }
  // As with gettext, the C locale overrides LANGUAGE: scripts set it to be sure of English.
  if (locale.empty() || locale == "C" || locale == "POSIX") return Language::en;
  for (std::string_view list = locale_variable("LANGUAGE"); !list.empty();) {
    const std::string_view choice = list.substr(0, list.find(':'));
    if (const auto language = parse_language(choice)) return *language;
    list.remove_prefix(std::min(list.size(), choice.size() + 1));
  }
  return parse_language(locale).value_or(Language::en);
}

const Catalog* catalog_of(Language language) {
  if (language == Language::en) return nullptr;
  static const MoCatalog welsh(Language::cy, resource("i18n/cy.mo"));
  static const MoCatalog polish(Language::pl, resource("i18n/pl.mo"));
  return language == Language::cy ? &welsh : &polish;
}

}  // namespace tric
