#include "engine/study/step_notes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "engine/notation/limits.hpp"
#include "engine/study/typed_notes.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// The others say nothing of the step, or make sense only while a lesson is played.
constexpr std::array shown_keys{NoteKey::point, NoteKey::see,   NoteKey::task,     NoteKey::answer,
                                NoteKey::best,  NoteKey::avoid, NoteKey::question, NoteKey::other};

// A StepNote, and where its parts are in Record::notes.
struct NoteGroup {
  StepNote note;
  std::vector<std::size_t> edited;  // say, point and see
  std::vector<std::size_t> rest;
};

// False if it is not one of the three that can be edited, or can't be read as such.
bool read_edited(StepNote& into, const TypedNote& note) {
  if (note.key == NoteKey::say) {
    into.words = note.words;
  } else if (note.key == NoteKey::point && note.fault.empty()) {
    into.rings |= note.as<CardSet>();
  } else if (note.key == NoteKey::see && note.fault.empty()) {
    into.seen_as = note.as<Seat>();
  } else {
    return false;
  }
  return true;
}

void add_to_group(NoteGroup& group, const TypedNote& note) {
  // These three are the whole record's.
  if (note.key == NoteKey::title || note.key == NoteKey::rule || note.key == NoteKey::tip) return;
  const bool edited = read_edited(group.note, note);
  std::ranges::copy(note.indices, std::back_inserter(edited ? group.edited : group.rest));
  if (edited || std::ranges::count(shown_keys, note.key) == 0) return;
  Wording& shown = group.note.others.emplace_back(note.words);
  shown.text = shown.empty() ? note.written : note.written + ": " + shown.text;
  for (auto& [language, text] : shown.translations) text.insert(0, note.written + ": ");
}

std::vector<NoteGroup> note_groups(const Record& record) {
  std::vector<NoteGroup> groups;
  std::map<std::pair<LineId, int>, std::size_t> latest;
  for (const TypedNote& note : typed_notes(record)) {
    const auto [open, first] = latest.try_emplace({note.line, note.step});
    if (first || note.key == NoteKey::say) {
      open->second = groups.size();
      groups.push_back({{std::max(note.step, 1), note.line}});
    }
    add_to_group(groups[open->second], note);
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
    std::vector<std::size_t> gone = after.empty() ? all : old->edited;
    std::ranges::sort(gone);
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
