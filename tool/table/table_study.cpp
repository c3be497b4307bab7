#include "tool/table/table_study.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/record_writer.hpp"
#include "tool/ui/frame.hpp"

namespace tric {
namespace {

// The step before the next or the previous loss that is more than noise, going round.
std::optional<int> nearest_mistake(const std::vector<Grade>& grades, int step, bool forward) {
  std::vector<int> steps;
  for (const Grade& grade : grades) {
    if (grade.verdict != Verdict::fine) steps.push_back(grade.at());
  }
  if (steps.empty()) return std::nullopt;
  if (!forward) std::reverse(steps.begin(), steps.end());
  for (const int other : steps) {
    if (forward ? other > step : other < step) return other;
  }
  return steps.front();
}

}  // namespace

void TableStudy::update() {
  if (const std::optional<double> wait = update_at(ui::now())) ui::redraw_in(*wait);
}

std::optional<double> TableStudy::update_at(double now) {
  follower.update();
  const std::optional<double> showing = coach.update(now);
  second_opinion.update();
  debugging.update();
  const bool held = workspace_.session.gate.question_posed() ||
                    debugging.breakpoints.hold_autoplay() || deals.is_open() ||
                    coach.why.demonstration() || notebook.writing();
  const std::optional<double> wait = workspace_.session.update(now, held);
  analyst.update();
  if (workspace_.presenting) deals.close();
  deals.update(analyst.expert());
  notebook.update();
  const std::optional<double> recalling =
      debriefer.update(now, workspace_.settings.on(Setting::learners_table) &&
                                !workspace_.presenting && follower.round() == nullptr);
  // A learner's mistakes join their puzzles without their having to ask.
  const Place& place = workspace_.session.place;
  if (workspace_.settings.on(Setting::learners_table) && place.finished() && place.at_present() &&
      std::exchange(reviewed_opening_, place.opening()) != place.opening()) {
    workspace_.session.reviewer.prepare();
  }
  return showing ? showing : recalling ? recalling : wait;
}

void TableStudy::go_to_mistake(bool forward) {
  Session& session = workspace_.session;
  const bool trying = session.gate.question_posed();
  session.gate.end_question();
  if (!session.reviewer.begun()) {
    session.reviewer.start();
  } else if (const auto step =
                 nearest_mistake(session.gate.grades(), session.place.step(), forward)) {
    session.place.seek(*step);
  } else {
    workspace_.notices.news(msg("The review found no mistake."));
  }
  if (trying) coach.try_again();
}

void TableStudy::use_learners_table(bool calm) {
  workspace_.settings.turn(Setting::learners_table, calm);
  if (!calm) return;
  second_opinion.end();
  deals.close();
  workspace_.session.play.resume();
}

void TableStudy::review() {
  debriefer.is_due() ? debriefer.review(true) : workspace_.session.reviewer.start();
}

void TableStudy::copy_record() {
  const Place& place = workspace_.session.place;
  const Record& record = workspace_.session.gate.hand_out_record();
  const bool whole = place.at_present();
  ui::set_clipboard(whole ? write_record(record)
                          : write_record(record, place.step(), place.line()));
  workspace_.notices.news(
      whole || place.branches().empty()
          ? msg("Copied to the clipboard.")
          : msg("Copied this line up to here, without branches or their comments. At the end of "
                "the main line, all is copied."));
}

void TableStudy::copy_position() {
  Gate& gate = workspace_.session.gate;
  if (gate.table().phase != Phase::play) {
    throw Error(msg("only a round that is in play can be copied as a position"));
  }
  ui::set_clipboard(write_position(gate.hand_out_table()));
  workspace_.notices.news(msg("Copied to the clipboard."));
}

}  // namespace tric
