#include "engine/study/lesson.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

constexpr int last_rule = 10;

void add_to_page(LessonPage& page, const WordedNote& note) {
  const std::string& key = note.key;
  if (key == "point") page.pointed |= parse_hand(note.wording.text);
  if (key == "accept") page.accepted |= parse_hand(note.wording.text);
  if (key == "see") page.seen_as = parse_seat(note.wording.text);
  if (key == "task") page.task = note.wording;
  if (key == "wrong") page.wrong = note.wording;
  if (key == "option" || key == "answer") page.options.push_back({note.wording, key == "answer"});
}

void add_note(Lesson& lesson, const WordedNote& note) {
  const std::size_t scene = lesson.scenes.size();
  if (note.key == "title") {
    lesson.title = note.wording;
  } else if (note.key == "rule") {
    lesson.rule = parse_number(note.wording.text);
  } else if (note.key == "tip") {
    lesson.tip = note.wording.text.empty() ? "tip" : note.wording.text;
  } else if (note.key == "say") {
    lesson.pages.push_back({.scene = scene, .step = note.step, .say = note.wording});
  } else if (lesson.pages.empty() || lesson.pages.back().scene != scene ||
             lesson.pages.back().step != note.step) {
    throw Error(msg("note {0} needs its own note {1} above it", note.key, "say"));
  } else {
    add_to_page(lesson.pages.back(), note);
  }
}

// What would stop a learner from getting past `page`. `next` follows it in the same scene.
Text flaw_of(const LessonPage& page, const LessonPage* next, const History& history) {
  if (page.step == 0) return msg("it must come after the cards are dealt");
  const auto right = [](const LessonOption& option) { return option.right; };
  if (!page.options.empty() &&
      (page.task.empty() || std::none_of(page.options.begin(), page.options.end(), right))) {
    return msg("its options need a note task and a note answer");
  }
  if (page.asks_move() &&
      (page.step == history.length() || !std::holds_alternative<Move>(history.step(page.step)) ||
       (next != nullptr && next->step == page.step))) {
    return msg("its task must be followed by the move that it asks for");
  }
  // Any later move might be illegal after the learner's own.
  if (page.accepted.any() && (!page.asks_move() || page.step + 1 != history.length())) {
    return msg("note accept is only for a task whose move is the last of its record");
  }
  return {};
}

void add_scene(Lesson& lesson, Record record) {
  const std::size_t first = lesson.pages.size();
  for (const WordedNote& note :
       worded_notes(record, {"title", "rule", "tip", "say", "point", "see", "task", "option",
                             "answer", "accept", "wrong"})) {
    add_note(lesson, note);
  }
  if (lesson.title.empty()) lesson.title.text = record.title;
  const auto require = [](bool present, const char* key) {
    if (!present) throw Error(msg("this record needs a note {0}", key));
  };
  require(lesson.pages.size() > first, "say");
  require(!lesson.title.empty(), "title");
  if (lesson.rule < 1 || lesson.rule > last_rule) {
    throw Error(msg("a lesson needs a note rule with a number from 1 to 10"));
  }
  for (std::size_t i = first; i < lesson.pages.size(); ++i) {
    const LessonPage* next = i + 1 < lesson.pages.size() ? &lesson.pages[i + 1] : nullptr;
    const Text flaw = flaw_of(lesson.pages[i], next, record.history);
    if (!flaw.empty()) {
      throw Error(msg("the page \"{0}\": {1}", excerpt(lesson.pages[i].say.text), flaw));
    }
  }
  lesson.scenes.push_back(std::move(record));
}

}  // namespace

Lesson read_lesson(std::string_view bytes, std::string_view file) {
  std::vector<std::pair<Record, int>> records;
  for_each_record(bytes, file,
                  [&](Record record, int line) { records.emplace_back(std::move(record), line); });
  Lesson lesson;
  for (std::pair<Record, int>& record : records) {
    try {
      add_scene(lesson, std::move(record.first));
    } catch (const Error& error) {
      throw Error(located(file, record.second, error.text()));
    }
  }
  return lesson;
}

}  // namespace tric
