#include "engine/study/edge_case.hpp"

#include "engine/notation/record_reader.hpp"
#include "engine/text/error.hpp"

namespace tric {

EdgeCase read_edge_case(std::string_view bytes, std::string_view file) {
  EdgeCase read{.record = read_record(bytes, file)};
  read.title.text = read.record.title;
  try {
    // The tests check each "expect" against the engine.
    for (const WordedNote& note :
         worded_notes(read.record, {"title", "case", "question", "answer", "expect"})) {
      if (note.key == "title") read.title = note.wording;
      if (note.key == "case") read.detector = &detector_named(note.wording.text);
      if (note.key == "answer") read.answer = note.wording;
      if (note.key == "question") {
        read.question = note.wording;
        read.step = note.step;
      }
    }
    const auto require = [](const Wording& wording, const char* key) {
      if (wording.empty()) throw Error(msg("this record needs a note {0}", key));
    };
    require(read.title, "title");
    require(read.question, "question");
    require(read.answer, "answer");
  } catch (const Error& error) {
    throw Error(located(file, 1, error.text()));
  }
  return read;
}

}  // namespace tric
