#include "engine/study/wording.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/spelling.hpp"

namespace tric {

const std::string& Wording::in(std::string_view language) const {
  const auto found = translations.find(language);
  return found == translations.end() || found->second.empty() ? text : found->second;
}

void Wording::set(std::string_view language, std::string words) {
  const auto found = translations.find(language);
  (found == translations.end() || found->second.empty() ? text : found->second) = std::move(words);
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
