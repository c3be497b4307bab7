#include "engine/study/typed_notes.hpp"

#include <algorithm>

#include "engine/notation/spelling.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(NoteKey::other)> note_keywords{
    "title",      "rule",   "tip",       "idea",  "say",      "point", "see",  "task",
    "option",     "answer", "accept",    "wrong", "try",      "reply", "best", "avoid",
    "difficulty", "maxim",  "exception", "case",  "question", "expect"};

int parse_rule(std::string_view text) {
  constexpr int last_rule = 10;
  const int rule = parse_number(text);
  if (rule < 1 || rule > last_rule) throw Error(msg("a note rule needs a number from 1 to 10"));
  return rule;
}

Difficulty parse_difficulty(std::string_view text) {
  for (const Difficulty difficulty : all_difficulties) {
    if (lower_case(text) == keyword(difficulty)) return difficulty;
  }
  throw Error(msg("a difficulty is easy, medium or hard, not \"{0}\"", excerpt(text)));
}

void read_value(TypedNote& note) try {
  // A note's text is literal, but none of these values has a # in it.
  const std::string_view all = note.words.text;
  const std::string_view text = trimmed(all.substr(0, all.find('#')));
  switch (note.key) {
    case NoteKey::rule: note.value = parse_rule(text); break;
    case NoteKey::idea: note.value = parse_idea(text); break;
    case NoteKey::point:
    case NoteKey::accept: note.value = parse_hand(text); break;
    case NoteKey::see: note.value = parse_seat(text); break;
    case NoteKey::tried:
    case NoteKey::best:
    case NoteKey::avoid: note.value = parse_move(text); break;
    case NoteKey::difficulty: note.value = parse_difficulty(text); break;
    default: break;
  }
} catch (const Error& error) {
  note.fault = error.text();
}

// The note before or, for a `say`, the one that began the page.
TypedNote* original_of(std::vector<TypedNote>& notes, const TypedNote& translation) {
  for (auto note = notes.rbegin(); note != notes.rend(); ++note) {
    if (note->step != translation.step || note->line != translation.line) break;
    if (lower_case(note->written) == lower_case(translation.written)) return &*note;
    if (translation.key != NoteKey::say) break;
  }
  return nullptr;
}

}  // namespace

std::string_view keyword(NoteKey key) { return note_keywords.at(static_cast<std::size_t>(key)); }

std::string_view keyword(Difficulty difficulty) {
  constexpr std::array<std::string_view, all_difficulties.size()> words{"easy", "medium", "hard"};
  return words[static_cast<std::size_t>(difficulty)];
}

std::vector<TypedNote> typed_notes(const Record& record) {
  std::vector<TypedNote> notes;
  for (std::size_t index = 0; index < record.notes.size(); ++index) {
    const Note& raw = record.notes[index];
    if (raw.is_undone()) continue;
    const std::size_t dot = raw.key.find('.');
    TypedNote note{
        .written = raw.key.substr(0, dot), .step = raw.step, .line = raw.line, .indices = {index}};
    const std::string word = lower_case(note.written);
    note.key = static_cast<NoteKey>(std::ranges::find(note_keywords, word) - note_keywords.begin());
    if (dot == std::string::npos) {
      note.words.text = raw.text;
      read_value(note);
    } else {
      const std::string language = lower_case(raw.key.substr(dot + 1));
      TypedNote* original = original_of(notes, note);
      if (original != nullptr && original->words.translations.emplace(language, raw.text).second) {
        original->indices.push_back(index);
        continue;
      }
      note.words.translations.emplace(language, raw.text);
      note.fault =
          msg("note {0} needs its own note {1} above it", excerpt(lower_case(raw.key)), word);
    }
    notes.push_back(std::move(note));
  }
  return notes;
}

void require_only(std::span<const TypedNote> notes, std::initializer_list<NoteKey> keys) {
  std::vector<std::string_view> words;
  for (const NoteKey key : keys) words.push_back(keyword(key));
  for (const TypedNote& note : notes) {
    if (std::ranges::count(keys, note.key) == 0) {
      const std::string word = lower_case(note.written);
      throw note.error(msg("unknown note {0}: {1}", excerpt(word), advice(word, words)));
    }
    if (!note.fault.empty()) throw note.error(note.fault);
  }
}

}  // namespace tric
