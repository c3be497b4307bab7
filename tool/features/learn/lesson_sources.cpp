#include "tool/features/learn/lesson_sources.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/ai/analysis.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/study/step_notes.hpp"
#include "tool/ui/words.hpp"

namespace tric {
namespace {

Wording worded(const Text& text) { return {ui::say(text), {}}; }

LessonDraft lesson_with(std::vector<DraftPage> pages, const std::string& title) {
  return {.title = title.empty() ? worded(msg("My lesson")) : Wording{title, {}},
          .pages = std::move(pages)};
}

}  // namespace

LessonDraft lesson_of_notes(Session& session) {
  const Record& record = session.gate.hand_out_record();
  std::vector<DraftPage> pages = pages_of_notes(record, session.place.line());
  return pages.empty() ? lesson_of_moment(session) : lesson_with(std::move(pages), record.title);
}

LessonDraft lesson_of_moment(Session& session) {
  const Record& record = session.gate.hand_out_record();
  DraftPage page = DraftPage::at(record, session.place.step(), session.place.line());
  page.content.seen_as = session.gate.viewer().seat();
  return lesson_with({page}, record.title);
}

LessonDraft lesson_of_set_up(const Record& record) {
  return lesson_with({DraftPage::at(record, record.history.length())}, record.title);
}

LessonDraft lesson_of_mistake(Session& session, int at) {
  const std::vector<Grade> grades = session.gate.grades();
  const auto grade = std::ranges::find(grades, at, &Grade::at);
  if (grade == grades.end()) throw Error(msg("The review found no mistake."));
  const Record& record = session.gate.hand_out_record();
  const ui::Naming naming(record.names());

  DraftPage task = DraftPage::at(record, at, session.place.line());
  task.content.say =
      worded(msg("You have the cards of {0}, and know only what {0} knew.", grade->seat));
  task.content.task = worded(msg("Find the best move."));
  task.content.seen_as = grade->seat;
  task.content.idea = grade->idea;
  task.set_task(DraftPage::Task::move);
  task.toggle_right(grade->best);
  task.add_reply(grade->move);

  DraftPage answer = task.following();
  answer.content.say = worded(joined(
      {msg("The move made was {0}, but {1} is better.", label(grade->move), label(grade->best)),
       grade->why},
      "\n"));
  for (const StepNote& note : step_notes(record, session.place.line())) {
    if (note.step != at) continue;
    answer.content.pointed |= note.rings;
    if (!note.words.empty()) answer.content.say.text += '\n' + note.words.text;
  }
  return lesson_with({task, answer},
                     ui::say(msg("Round {0}: a better move for {1}", grade->round, grade->seat)));
}

std::vector<Move> moves_as_good(const PlayerView& view, const Move& move,
                                const std::stop_token& stop) {
  const Decision decision = analyse(
      view, {.effort = 3 * default_effort, .include = {move}, .thorough = true}, {.stop = stop});
  if (stop.stop_requested()) return {};
  const double worth =
      std::ranges::find(decision.candidates, move, &Candidate::move)->value.value();
  std::vector<Move> moves;
  for (const Candidate& other : decision.candidates) {
    if (worth - other.value.value() < verdict_lines.front()) moves.push_back(other.move);
  }
  return moves;
}

}  // namespace tric
