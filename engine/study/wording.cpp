#include "engine/study/wording.hpp"

#include <utility>

#include "engine/text/unicode.hpp"

namespace tric {
namespace {

constexpr std::string_view old_mark = "-old";

}  // namespace

const std::string& Wording::in(std::string_view language) const {
  const auto found = translations.find(language);
  return found == translations.end() || found->second.empty() ? text : found->second;
}

void Wording::set(std::string_view language, std::string words) {
  const auto found = translations.find(language);
  if (found == translations.end() || found->second.empty()) return reword(std::move(words));
  found->second = std::move(words);
}

void Wording::reword(std::string words) {
  if (trimmed(words) != trimmed(text)) {
    for (auto& [key, translated] : std::exchange(translations, {})) {
      translations.emplace(std::string(translation_language(key)).append(old_mark),
                           std::move(translated));
    }
  }
  text = std::move(words);
}

void Wording::translate(std::string_view language, std::string words) {
  const std::string code(translation_language(language));
  translations.erase(std::string(code).append(old_mark));
  translations[code] = std::move(words);
}

std::string_view translation_language(std::string_view key) {
  if (key.ends_with(old_mark)) key.remove_suffix(old_mark.size());
  return key;
}

std::vector<Note> notes_of(const Wording& wording, const std::string& key, int step, LineId line) {
  std::vector<Note> notes{{step, key, wording.text, line}};
  for (const auto& [language, text] : wording.translations) {
    notes.push_back({step, (key + '.').append(language), text, line});
  }
  return notes;
}

}  // namespace tric
