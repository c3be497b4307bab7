#include "engine/study/lesson.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

void add_reply(LessonPage& page, const Wording& words) {
  if (page.options.empty() && page.replies.empty()) {
    throw Error(msg("note {0} needs its own note {1} above it", "reply", "try"));
  }
  Wording& reply = page.options.empty() ? page.replies.back().words : page.options.back().reply;
  if (!reply.empty()) throw Error(msg("note {0} needs its own note {1} above it", "reply", "try"));
  reply = words;
}

bool cites(const TypedNote& note) { return note.written == "maxim" || note.written == "exception"; }

void cite(LessonPage& page, const TypedNote& note) {
  if (page.maxim != nullptr) throw Error(msg("a page can cite only one maxim"));
  const std::string word = lower_case(trimmed(note.words.text));
  page.maxim = maxim_named(word);
  if (page.maxim == nullptr) {
    std::vector<std::string_view> words;
    for (const Maxim& maxim : all_maxims()) words.push_back(maxim.keyword);
    throw Error(msg("unknown maxim {0}: {1}", excerpt(word), advice(word, words)));
  }
  page.exception = note.written == "exception";
  if (!page.idea && !page.exception) page.idea = page.maxim->idea;
}

void add_to_page(LessonPage& page, const TypedNote& note) {
  if (cites(note)) return cite(page, note);
  switch (note.key) {
    case NoteKey::point: page.pointed |= note.as<CardSet>(); break;
    case NoteKey::accept: page.move_task.accepted |= note.as<CardSet>(); break;
    case NoteKey::see: page.seen_as = note.as<Seat>(); break;
    case NoteKey::task: page.task = note.words; break;
    case NoteKey::wrong: page.wrong = note.words; break;
    case NoteKey::option:
    case NoteKey::answer:
      page.options.push_back({note.words, note.key == NoteKey::answer, {}});
      break;
    case NoteKey::tried: page.replies.push_back({note.as<Move>(), {}}); break;
    case NoteKey::reply: add_reply(page, note.words); break;
    default: break;
  }
}

void add_note(Lesson& lesson, const TypedNote& note) {
  const std::size_t scene = lesson.scenes.size();
  const bool has_page = !lesson.pages.empty() && lesson.pages.back().scene == scene &&
                        lesson.pages.back().step == note.step;
  if (note.key == NoteKey::title) {
    lesson.title = note.words;
  } else if (note.key == NoteKey::rule) {
    lesson.rule = note.as<int>();
  } else if (note.key == NoteKey::tip) {
    lesson.tip = note.words.empty() ? "tip" : note.words.text;
  } else if (note.key == NoteKey::say) {
    lesson.pages.push_back({.scene = scene, .step = note.step, .say = note.words});
  } else if (note.key == NoteKey::idea) {
    if (lesson.pages.empty()) lesson.idea = note.as<Idea>();
    if (has_page) lesson.pages.back().idea = note.as<Idea>();
  } else if (has_page) {
    add_to_page(lesson.pages.back(), note);
  } else if (note.key != NoteKey::best && note.key != NoteKey::avoid) {
    throw Error(msg("note {0} needs its own note {1} above it", excerpt(note.written), "say"));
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
  if (page.asks_move() && page.seen_as && page.seen_as != history.at(page.step).turn()) {
    return msg("its task is a move of a seat that its note see hides");
  }
  if (!page.replies.empty() && !page.asks_move())
    return msg("note try is only for a task that asks for a move");
  for (const LessonReply& reply : page.replies) {
    if (const std::optional<Refusal> refused = history.at(page.step).refusal(reply.move)) {
      return msg("note try {0} is not legal there: {1}", to_string(reply.move), refused->text);
    }
  }
  // Any later move might be illegal after the learner's own.
  if (page.move_task.accepted.any() && (!page.asks_move() || page.step + 1 != history.length())) {
    return msg("note accept is only for a task whose move is the last of its record");
  }
  return {};
}

// The pages of one line of `record`, if it has any.
void add_scene(Lesson& lesson, const Record& record, LineId line,
               const std::vector<TypedNote>& notes, const std::vector<MoveTest>& tests) {
  const std::size_t first = lesson.pages.size();
  std::vector<std::size_t> says;  // each new page's index among the record's notes
  for (const TypedNote& note : notes) {
    if (note.line != line) continue;
    at_note(note.indices.front(), [&] { add_note(lesson, note); });
    if (note.key == NoteKey::say) says.push_back(note.indices.front());
  }
  if (says.empty()) return;
  Record scene = line == main_line ? record : record.prefix(record.history.length(line), line);
  for (std::size_t i = first; i < lesson.pages.size(); ++i) {
    LessonPage& page = lesson.pages[i];
    const LessonPage* next = i + 1 < lesson.pages.size() ? &lesson.pages[i + 1] : nullptr;
    if (const Text flaw = flaw_of(page, next, scene.history); !flaw.empty()) {
      throw NoteError(says[i - first], msg("the page \"{0}\": {1}", excerpt(page.say.text), flaw));
    }
    for (const MoveTest& test : tests) {
      if (test.line != line || test.at != page.step) continue;
      page.move_task = {test.task.best, test.task.avoid, page.move_task.accepted};
      if (!page.idea) page.idea = test.idea;
    }
    if (!page.asks_move()) continue;
    const Match match = scene.history.at(page.step);
    page.move_task.allow(part_view(match, match.turn().value()).entered,
                         std::get<Move>(scene.history.step(page.step)));
  }
  lesson.scenes.push_back(std::move(scene));
}

// Gives what the record lacks, if anything.
Text add_scenes(Lesson& lesson, const Record& record) {
  using enum NoteKey;
  const std::vector<TypedNote> notes = typed_notes(record);
  std::vector<TypedNote> others = notes;
  std::erase_if(others, cites);
  require_only(others, {title, rule, tip, idea, say, point, see, task, option, answer, accept,
                        wrong, tried, reply, best, avoid});
  const std::vector<MoveTest> tests = move_tests(notes, record.history);
  const std::size_t before = lesson.pages.size();
  for (const Line& line : record.history.lines()) add_scene(lesson, record, line.id, notes, tests);
  if (lesson.title.empty()) lesson.title.text = record.title;
  if (lesson.pages.size() == before) return msg("this record needs a note {0}", "say");
  return lesson.title.empty() ? msg("this record needs a note {0}", "title") : Text();
}

}  // namespace

Text citation(const LessonPage& page, const RuleSet& rules) {
  if (page.maxim == nullptr) return {};
  if (page.exception) return joined({msg("This maxim does not apply here:"), page.maxim->text});
  const std::optional<double> share = reliability(*page.maxim, rules);
  return share ? joined({page.maxim->text, how_often(*share)})
               : joined({msg("A habit from the standard game:"), page.maxim->text});
}

Text title(LessonGroup group) {
  if (group == LessonGroup::rules) return msg("The rules, and four tips");
  return group == LessonGroup::strategy ? msg("Strategy") : msg("Other games");
}

LessonGroup Lesson::group() const {
  if (game_of(scenes.front().history.setup().rules) != Game::standard) return LessonGroup::games;
  return idea && tip.empty() ? LessonGroup::strategy : LessonGroup::rules;
}

bool is_lesson(const Record& record) {
  const std::vector<TypedNote> notes = typed_notes(record);
  const auto has = [&](NoteKey key) { return std::ranges::count(notes, key, &TypedNote::key) > 0; };
  return has(NoteKey::say) &&
         (has(NoteKey::title) || (has(NoteKey::task) && !record.title.empty()));
}

Lesson read_lesson(std::string_view bytes, std::string_view file, const ReadOptions& options) {
  Lesson lesson;
  const auto add = [&](const Record& record, int line) {
    const Text lack = add_scenes(lesson, record);
    if (!lack.empty()) throw Error(located(file, line, lack));
  };
  for_each_record(bytes, file, add, options);
  return lesson;
}

}  // namespace tric
