#include "engine/study/wording.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/spelling.hpp"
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

std::vector<WordedNote> worded_notes(const Record& record,
                                     const std::vector<std::string_view>& keys) {
  std::vector<WordedNote> notes;
  for (std::size_t index = 0; index < record.notes.size(); ++index) {
    const Note& note = record.notes[index];
    const std::string written = lower_case(note.key);
    const std::size_t dot = written.find('.');
    const std::string key = written.substr(0, dot);
    if (std::find(keys.begin(), keys.end(), key) == keys.end()) {
      throw NoteError(index, msg("unknown note {0}: {1}", excerpt(key), advice(key, keys)));
    }
    if (dot == std::string::npos) {
      notes.push_back({note.step, key, {note.text, {}}, note.line, index});
    } else if (notes.empty() || notes.back().key != key ||
               !notes.back()
                    .wording.translations.emplace(written.substr(dot + 1), note.text)
                    .second) {
      throw NoteError(index,
                      msg("note {0} needs its own note {1} above it", excerpt(written), key));
    }
  }
  return notes;
}

}  // namespace tric
