#include <algorithm>
#include <atomic>
#include <mutex>
#include <tuple>
#include <utility>
#include <variant>

#include "engine/ideas/equal_moves.hpp"
#include "engine/review/explain.hpp"
#include "engine/solver/parallel.hpp"
#include "engine/study/lesson_draft.hpp"
#include "engine/study/step_notes.hpp"
#include "engine/text/error.hpp"
#include "tool/panels/terms.hpp"
#include "tool/sheets/diagrams.hpp"
#include "tool/sheets/sheets.hpp"

namespace tric {
namespace {

// What bears on a call or a gift, and can't be seen from the cards.
Text round_past(const Match& match, const SeenTable& table) {
  if (table.phase > Phase::give_back) return {};
  std::vector<Text> said;
  for (const Seat seat : all_seats) {
    const int points = match.round().balance()[seat];
    if (points > 0) said.push_back(msg("{0} finished the last round {1} up.", seat, points));
    if (points < 0) said.push_back(msg("{0} finished the last round {1} down.", seat, -points));
  }
  if (table.phase == Phase::contract) {
    std::vector<Text> open;
    for (const Move& call : table.legal.list()) open.push_back(contract_label(call.contract));
    said.push_back(msg("Open to call: {0}.", joined(open, ", ")));
  }
  return joined(said);
}

// In a position, a seat knows which cards the other two hold between them.
Html cards_out(const Pen& pen, const Match& match, SeenAs seen_as) {
  if (!seen_as || !match.round().is_position() || !match.turn()) return {};
  return {"p", pen("b", msg("Cards out")) + Html(" ") +
                   card_row(pen, unseen_cards(part_view(match, *seen_as).entered))};
}

Html table_diagram(const Pen& pen, const Match& match, SeenAs seen_as, CardSet rings) {
  const SeenTable table(match, Viewer::of(seen_as));
  Html diagram =
      Html("p", pen("b", round_heading(table)) + Html("\u2003") + pen(unusual_rules(table.rules))) +
      pen("p", round_past(match, table)) + before_play(pen, table, rings);
  if (table.last_trick) {
    diagram += trick_grid(pen, match.round().finished_tricks(), {}, table.contract.value(),
                          {.rings = rings});
  }
  return diagram + hands_now(pen, table, rings) + cards_out(pen, match, seen_as);
}

Html blanks(const Pen& pen, const std::vector<Text>& names) {
  Html lines;
  for (const Text& name : names) lines += pen("p", name);
  return {"div class=blanks", lines};
}

Html task_line(const Pen& pen, std::size_t number, const Text& task) {
  return pen("h2 class=task", make_text("{0}. {1}", "", {number, task}));
}

Text move_list(const std::vector<Move>& moves) {
  std::vector<Text> labels;
  labels.reserve(moves.size());
  for (const Move& move : moves) labels.push_back(label(move));
  return joined(labels, " / ");
}

std::string worksheet(const Pen& pen, const Text& title, const Html& questions,
                      const std::vector<Html>& answers) {
  if (questions.empty()) throw Error(msg("nothing here is for that seat to answer"));
  const bool has_tricks = questions.text().find("<table") != std::string::npos;
  const Html key = has_tricks ? pen("p class=key", trick_key()) : Html();
  if (answers.empty()) return pen.sheet(title, {}, questions + key);
  Html page("header", pen("h1", msg("Answers")) + pen("p", title));
  for (std::size_t index = 0; index < answers.size(); ++index) {
    page += remark(pen(make_text("{0}.", "", {index + 1})), answers[index]);
  }
  return pen.sheet(title, {},
                   blanks(pen, {msg("Name"), msg("Date")}) + key + questions +
                       Html("section class=answers", page));
}

Text option_words(const Pen& pen, const LessonPage& page, std::size_t index) {
  constexpr std::size_t letters = 26;
  const std::string mark =
      index < letters ? std::string(1, static_cast<char>('a' + index)) : std::to_string(index + 1);
  return make_text("{0}) {1}", "", {mark, pen.own(page.options[index].words)});
}

// On paper nothing else tells what kind of move is wanted.
Text move_wanted(Phase phase) {
  if (phase == Phase::contract) return msg("Your call");
  if (phase == Phase::exchange) return msg("Your gift, or none");
  if (phase == Phase::give_back) return msg("The card that you hand back");
  return phase == Phase::discard ? msg("Your four discards") : msg("Your card");
}

Html answer_room(const Pen& pen, const LessonPage& page, Phase phase) {
  if (page.options.empty()) return blanks(pen, {move_wanted(phase)});
  Html options;
  for (std::size_t index = 0; index < page.options.size(); ++index) {
    options += Html("li", Html("span class=box", {}) + pen(option_words(pen, page, index)));
  }
  return {"ul class=options", options};
}

Html lesson_answer(const Pen& pen, const LessonPage& page, const History& history) {
  Html right;
  Html replies;
  const auto add_reply = [&](const Text& wrong, const Wording& words) {
    if (!words.empty()) replies += pen("p", make_text("✗ {0}: {1}", "", {wrong, pen.own(words)}));
  };
  for (std::size_t index = 0; index < page.options.size(); ++index) {
    if (page.options[index].right) right += pen("h3", option_words(pen, page, index));
    add_reply(option_words(pen, page, index), page.options[index].reply);
  }
  if (page.asks_move()) {
    const Match match = history.at(page.step);
    const PlayerView view = part_view(match, match.turn().value()).entered;
    const Task& task = page.move_task;
    // Where only a discard is to be avoided, the lesson's own stands for all the others.
    std::vector<Move> moves = task.right_moves(view);
    if (moves.empty()) moves.push_back(std::get<Move>(history.step(page.step)));
    right = pen("h3", move_list(moves));
    if (view.phase == Phase::discard && task.accepted.size() > kitty_size) {
      right += pen("p", msg("Any four of these are right too: {0}.", task.accepted));
    }
  }
  for (const LessonReply& reply : page.replies) add_reply(label(reply.move), reply.words);
  add_reply(msg("Another answer"), page.wrong);
  return right + replies;
}

// Whether a page with no task only leads up to one, at the same table.
bool leads_to_task(const Lesson& lesson, std::size_t index) {
  const LessonPage& page = lesson.pages[index];
  for (const LessonPage& later : std::span(lesson.pages).subspan(index)) {
    if (later.scene != page.scene || later.step != page.step) break;
    if (!later.task.empty()) return true;
  }
  return false;
}

// Whether `page` comes later in the play of the same cards as the task on the page `asked`.
bool follows_task(const Lesson& lesson, const LessonPage& page, const LessonPage& asked) {
  const auto deal_of = [&lesson](const LessonPage& one) {
    const History& history = lesson.scenes[one.scene].history;
    return history.step(history.round_start(one.step));
  };
  return page.scene == asked.scene ||
         (page.step >= asked.step + (asked.asks_move() ? 1 : 0) && deal_of(page) == deal_of(asked));
}

struct Question {
  const Record* record = nullptr;
  const MoveTest* test = nullptr;
  Match match;
  PlayerView view;  // as far as it was entered
  Text why;
};

// The short search can fail to see what the puzzle's author did. Its idea then stands alone.
Text reason_for(const Question& question, const std::stop_token& stop) {
  const MoveTest& test = *question.test;
  const PlayerView& view = question.view;
  std::optional<Explanation> told;
  if (part_view(question.match, view.seat).whole() && !view.legal.forced()) {
    if (test.task.avoid.empty()) {
      told = explain_hint(view, {stop});
    } else {
      told = test.task.best.empty()
                 ? explain_move(view, test.task.avoid.front(), {stop})
                 : explain_pair(view, test.task.best.front(), test.task.avoid.front(), {stop});
    }
  }
  if (told && told->best != told->move && test.task.is_right(view, told->best)) {
    return joined(
        {msg("{0} is better than {1}", label(told->best), label(told->move)), told->plain_why()},
        ". ");
  }
  return test.idea ? joined({title(*test.idea), description(*test.idea)}, ". ") : Text();
}

void find_reasons(std::vector<Question>& questions, const SheetWork& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  int done = 0;
  on_threads(thread_count(work.threads), [&] {
    for (std::size_t at = next++; at < questions.size(); at = next++) {
      if (work.stop.stop_requested()) return;
      questions[at].why = reason_for(questions[at], work.stop);
      const std::scoped_lock lock(mutex);
      if (work.progress) work.progress(++done, static_cast<int>(questions.size()));
    }
  });
  if (work.stop.stop_requested()) throw Error(msg("the search was stopped"));
}

Html puzzle_answer(const Pen& pen, const Question& question, SeenAs seen_as) {
  const MoveTest& test = *question.test;
  Html answer =
      pen("h3", test.task.best.empty() ? msg("Anything but {0}", move_list(test.task.avoid))
                                       : move_list(test.task.right_moves(question.view))) +
      pen("p", question.why);
  // The words written there may well give the answer away.
  for (const StepNote& note : step_notes(*question.record, test.line)) {
    if (note.step == test.at && (!seen_as || note.seen_as == seen_as)) {
      answer += pen("p", pen.own(note.words));
    }
  }
  return answer;
}

}  // namespace

std::string lesson_sheet(const Lesson& lesson, SeenAs seen_as, Language language) {
  LessonDraft::of(lesson).require_whole();
  Html questions;
  std::vector<Html> answers;
  const LessonPage* asked = nullptr;
  bool turned = false;                                  // to a new page, since that task
  std::tuple<std::size_t, int, SeenAs, CardSet> drawn;  // no page is at step 0
  for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
    const LessonPage& page = lesson.pages[index];
    const Record& scene = lesson.scenes[page.scene];
    const Match match = scene.history.at(page.step);
    const SeenAs eyes = page.seen_as ? page.seen_as : seen_as;
    if (seen_as && (eyes != seen_as || (page.asks_move() && match.turn() != seen_as))) continue;
    const Pen pen(language, scene.names());
    Html block = pen("p", pen.own(page.say));
    if (page.maxim != nullptr) {
      block += Html("p", pen("b", citation(page, scene.history.setup().rules)));
    }
    // What is said after a task tells how it came out. Its table is needed only if it points to
    // cards, or turns others up.
    const bool follows = asked != nullptr && follows_task(lesson, page, *asked);
    if (follows && !leads_to_task(lesson, index)) {
      if (page.pointed.any() || page.seen_as != lesson.pages[index - 1].seen_as) {
        block += table_diagram(pen, match, eyes, page.pointed);
      }
      answers.back() += block;
      continue;
    }
    if (follows && page.step <= asked->step + 1) answers.back() += std::exchange(block, {});
    const std::tuple table(page.scene, page.step, eyes, page.pointed);
    if (std::exchange(drawn, table) != table) {
      block += table_diagram(pen, match, eyes, page.pointed);
    }
    // A later table shows what was played, so it must not be in sight of the task.
    if (follows && !block.empty() && !std::exchange(turned, true)) {
      questions +=
          pen("p class=later", msg("Do task {0} before you read this page.", answers.size()));
    }
    if (!page.task.empty()) {
      asked = &page;
      turned = false;
      answers.push_back(lesson_answer(pen, page, scene.history));
      block += task_line(pen, answers.size(), pen.own(page.task)) +
               answer_room(pen, page, match.phase());
    }
    if (!block.empty()) questions += Html("section class=question", block);
  }
  const Pen pen(language);
  return worksheet(pen, pen.own(lesson.title), questions, answers);
}

std::string puzzle_sheet(const std::vector<TestedRecord>& records, SeenAs seen_as,
                         Language language, const SheetWork& work) {
  std::vector<Question> asked;
  for (const TestedRecord& tested : records) {
    for (const MoveTest& test : tested.tests) {
      const Match match = tested.record.history.at(test.at, test.line);
      const Seat seat = match.turn().value();
      if (sees_hand(seen_as, seat)) {
        asked.push_back({&tested.record, &test, match, part_view(match, seat).entered, {}});
      }
    }
  }
  find_reasons(asked, work);
  Html questions;
  std::vector<Html> answers;
  for (const Question& question : asked) {
    const Pen pen(language, question.record->names());
    const Seat seat = question.view.seat;
    answers.push_back(puzzle_answer(pen, question, seen_as));
    const Text task = make_text("{0}: {1}", "", {seat, question_of(question.view)});
    questions +=
        Html("section class=question", task_line(pen, answers.size(), task) +
                                           pen("p", verbatim(question.record->title)) +
                                           table_diagram(pen, question.match, seat, {}) +
                                           blanks(pen, {move_wanted(question.view.phase)}));
  }
  return worksheet(Pen(language), msg("Puzzles"), questions, answers);
}

}  // namespace tric
