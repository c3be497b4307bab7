#include "engine/study/edge_case.hpp"

#include <optional>
#include <utility>

#include "engine/notation/record_reader.hpp"
#include "engine/study/typed_notes.hpp"
#include "engine/text/error.hpp"

namespace tric {

EdgeCase edge_case_of(Record record) {
  EdgeCase read{.record = std::move(record)};
  read.title.text = read.record.title;
  read.step = read.record.history.length();
  // The tests check each "expect" against the engine.
  using enum NoteKey;
  const std::vector<TypedNote> notes = typed_notes(read.record);
  require_only(notes, {title, edge_case, question, answer, expect});
  for (const TypedNote& note : notes) {
    if (note.key == title) read.title = note.words;
    if (note.key == answer) read.answer = note.words;
    if (note.key == edge_case) {
      at_note(note.indices.front(), [&] { read.detector = &detector_named(note.words.text); });
    }
    if (note.key == question) {
      read.question = note.words;
      read.step = note.step;
    }
  }
  return read;
}

EdgeCase read_edge_case(std::string_view bytes, std::string_view file) {
  std::optional<EdgeCase> read;
  for_each_record(bytes, file, [&](Record record, int line) {
    if (read) throw Error(located(file, line, msg("an edge case is one record")));
    read = edge_case_of(std::move(record));
    const auto require = [&](const Wording& wording, const char* key) {
      if (!wording.empty()) return;
      throw Error(located(file, line, msg("this record needs a note {0}", key)));
    };
    require(read->title, "title");
    require(read->question, "question");
    require(read->answer, "answer");
  });
  return std::move(*read);
}

}  // namespace tric
