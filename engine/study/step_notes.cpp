#include "engine/study/step_notes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "engine/notation/limits.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// These say nothing of the step, or make sense only while a lesson is played.
constexpr std::array<std::string_view, 12> unshown_keys{"title",  "rule",  "tip",    "idea",
                                                        "option", "wrong", "try",    "reply",
                                                        "accept", "case",  "expect", "difficulty"};

// A StepNote, and where its parts are in Record::notes.
struct NoteGroup {
  StepNote note;
  std::vector<std::size_t> edited;  // say, point and see
  std::vector<std::size_t> rest;
  std::string last_other;  // the key that a translation may follow
};

// False if it is not one of the three that can be edited, or can't be read as such.
bool read_edited(StepNote& into, const std::string& key, const std::string& text) {
  try {
    if (key == "say") {
      into.words.text = text;
    } else if (key.starts_with("say.")) {
      into.words.translations.emplace(key.substr(4), text);
    } else if (key == "point") {
      into.rings |= parse_hand(text);
    } else if (key == "see") {
      into.seen_as = parse_seat(text);
    } else {
      return false;
    }
    return true;
  } catch (const Error&) {
    return false;
  }
}

void add_to_group(NoteGroup& group, const Note& note, std::size_t index) {
  const std::string key = lower_case(note.key);
  if (read_edited(group.note, key, note.text)) return group.edited.push_back(index);
  const std::size_t dot = key.find('.');
  const std::string plain = key.substr(0, dot);
  // These three are the whole record's.
  if (plain != "title" && plain != "rule" && plain != "tip") group.rest.push_back(index);
  if (std::ranges::find(unshown_keys, plain) != unshown_keys.end()) return;
  if (dot != std::string::npos && plain == group.last_other) {
    group.note.others.back().translations.emplace(key.substr(dot + 1), plain + ": " + note.text);
  } else {
    group.note.others.push_back({note.text.empty() ? note.key : note.key + ": " + note.text, {}});
    group.last_other = key;
  }
}

std::vector<NoteGroup> note_groups(const Record& record) {
  std::vector<NoteGroup> groups;
  std::map<std::pair<LineId, int>, std::size_t> latest;
  for (std::size_t index = 0; index < record.notes.size(); ++index) {
    const Note& note = record.notes[index];
    if (note.is_undone()) continue;
    const auto [open, first] = latest.try_emplace({note.line, note.step});
    if (first || lower_case(note.key) == "say") {
      open->second = groups.size();
      groups.push_back({{std::max(note.step, 1), note.line}});
    }
    add_to_group(groups[open->second], note, index);
  }
  std::erase_if(groups, [](const NoteGroup& group) { return group.note.empty(); });
  return groups;
}

std::vector<Note> edited_notes(const StepNote& note, int step, LineId line) {
  if (count_characters(note.words.text) > max_comment_length) {
    throw Error(msg("a note can have at most {0} characters", max_comment_length));
  }
  // Even with no words, the `say` parts it from the note before.
  std::vector<Note> notes = notes_of(note.words, "say", step, line);
  if (note.seen_as) notes.push_back({step, "see", std::string(keyword(*note.seen_as)), line});
  if (note.rings.any()) notes.push_back({step, "point", to_string(note.rings), line});
  return notes;
}

}  // namespace

std::string StepNote::in(std::string_view language) const {
  std::string all = words.in(language);
  for (const Wording& other : others) all.append(all.empty() ? "" : "\n") += other.in(language);
  return all;
}

std::vector<StepNote> step_notes(const Record& record, LineId line) {
  const History& history = record.history;
  std::vector<StepNote> notes;
  for (NoteGroup& group : note_groups(record)) {
    const int step = group.note.step;
    if (step <= history.length(line) && (history.owner(step - 1, line) == group.note.line ||
                                         history.owner(step, line) == group.note.line)) {
      notes.push_back(std::move(group.note));
    }
  }
  std::ranges::stable_sort(notes, {}, &StepNote::step);
  return notes;
}

std::vector<Note> with_step_note(const Record& record, const StepNote& before,
                                 const StepNote& after) {
  const std::vector<NoteGroup> groups = note_groups(record);
  const auto old = std::ranges::find(groups, before, &NoteGroup::note);
  std::vector<Note> notes = record.notes;
  if (old == groups.end()) {
    if (after.empty()) return notes;
    // A record has the main line's notes first, and each line's in the order of their steps.
    const auto place = std::ranges::find_if(notes, [&](const Note& other) {
      return other.line == after.line ? other.step > after.step : after.line == main_line;
    });
    const std::vector<Note> added = edited_notes(after, after.step, after.line);
    notes.insert(place, added.begin(), added.end());
  } else {
    std::vector<std::size_t> all = old->edited;
    all.insert(all.end(), old->rest.begin(), old->rest.end());
    std::ranges::sort(all);
    const std::vector<std::size_t>& gone = after.empty() ? all : old->edited;
    for (auto index = gone.rbegin(); index != gone.rend(); ++index) {
      notes.erase(notes.begin() + static_cast<std::ptrdiff_t>(*index));
    }
    if (after.empty()) return notes;
    const Note& first = record.notes[all.front()];
    const std::vector<Note> added = edited_notes(after, first.step, first.line);
    notes.insert(notes.begin() + static_cast<std::ptrdiff_t>(all.front()), added.begin(),
                 added.end());
  }
  if (notes.size() > max_notes) throw Error(msg("a record can have at most {0} notes", max_notes));
  return notes;
}

}  // namespace tric
