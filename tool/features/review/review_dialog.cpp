#include "tool/features/review/review_dialog.hpp"

#include "engine/game/idea.hpp"
#include "engine/ideas/loss.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/chart.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

void caption(Rect& area, const Text& words) {
  area.cut_top(10);
  text(area.cut_top(18, 2), words, {Font::small_bold, colour::muted});
}

void draw_phase_losses(Rect& area, const PlayerSummary& summary, double largest) {
  caption(area, msg("Expected points lost: {0}", Decimal{summary.all.loss}));
  for (std::size_t i = 0; i < graded_phases.size(); ++i) {
    Rect row = area.cut_top(21);
    const double loss = summary.by_phase[i].loss;
    text(row.cut_left(96), phase_name(graded_phases[i]));
    text(row.cut_right(40, 6), verbatim(Decimal{loss}), {Font::bold, colour::text, Align::right});
    row.w = std::max(1.0F, row.w * static_cast<float>(loss / largest));
    fill(row.inset(0, 5), colour::warning, 2);
  }
}

std::vector<Series> luck_and_skill(const PlayerSummary& summary) {
  Series skill{say(msg("skill")), colour::good, {0}};
  Series luck{say(msg("luck")), colour::link, {0}};
  for (const RoundSplit& round : summary.rounds) {
    skill.values.push_back(skill.values.back() + round.skill);
    luck.values.push_back(luck.values.back() + round.luck);
  }
  return {skill, luck};
}

void draw_luck_and_skill(Rect area, const PlayerSummary& summary, Extent scale) {
  caption(area, msg("Points {0}: skill {1}, luck {2}", Signed{summary.points},
                    Points{summary.skill}, Points{summary.luck}));
  if (summary.rounds.empty()) return;
  line_chart(area, luck_and_skill(summary), "", msg("Round {0}", summary.rounds.back().round),
             scale);
}

}  // namespace

void ReviewDialog::draw() {
  const Place& place = session_->place;
  const int results = session_->reviewer.results();
  if (std::exchange(results_shown_, results) != results && session_->reviewer.complete()) {
    opening_ = place.opening();
    viewer_.reset();
  }
  if (opening_ != place.opening()) return;
  const Gate& gate = session_->gate;
  if (std::exchange(viewer_, gate.viewer()) != gate.viewer()) summaries_ = gate.summaries();
  const Dialog dialog(
      "summary",
      place.line() == main_line ? msg("Review") : msg("Review of branch {0}", place.line()), 1100,
      650);
  if (dialog.just_opened()) focus("summary/close");
  Rect area = dialog.content();
  Rect foot = area.cut_bottom(36, 12);
  for (const Seat seat : all_seats) draw_player(area.column(static_cast<int>(seat), 3, 12), seat);
  if (button_right("summary/close", foot, msg("Close"), Look::primary) || dialog.dismissed()) {
    opening_.reset();
  }
  const Text caution = gate.handing_out_marks()
                           ? msg("The Rankings will mark this match as played with open hands.")
                           : Text();
  if (!gate.viewer().sees_all() && !place.finished() &&
      button_right("summary/all", foot, msg("Show all hands"), Look::plain, caution)) {
    session_.part(&Session::gate).later(&Gate::see_as, Viewer::all());
  }
  foot.cut_right(20);
  paragraph(foot,
            msg("Each move is judged on what its player could know. Skill is what the others' "
                "errors gave a player, less the cost of their own. Luck is the rest of the score."),
            {Font::small, colour::muted});
}

void ReviewDialog::draw_player(Rect area, Seat seat) {
  fill(area, colour::well, 8);
  area = area.inset(14, 12);
  Rect head = area.cut_top(24);
  seat_mark(head.cut_left(10, 8).centre(), seat);
  text(head, verbatim(seat), {Font::heading});
  if (!summaries_[seat]) {
    area.cut_top(10);
    return paragraph(area, msg("This is hidden, as it would show the cards that {0} holds.", seat),
                     {Font::body, colour::muted});
  }

  const PlayerSummary& summary = *summaries_[seat];
  // All three players are drawn to the same scales.
  double largest = 1;
  Extent scale;
  for (const Seat other : all_seats) {
    if (!summaries_[other]) continue;
    scale.include(luck_and_skill(*summaries_[other]));
    for (const PhaseLoss& phase : summaries_[other]->by_phase)
      largest = std::max(largest, phase.loss);
  }
  draw_phase_losses(area, summary, largest);

  caption(area, msg("The worst moves"));
  Rect rows = area.cut_top(72, 4);
  if (summary.worst.empty()) text(rows.cut_top(24), msg("The review found no mistake."));
  for (const Grade& grade : summary.worst) {
    Rect row = rows.cut_top(24);
    const Touch touch = list_row("summary/" + std::to_string(grade.step), row.inset(-6, 0), false);
    if (touch.noticed()) tooltip(row, grade_words(grade));
    text(row.cut_left(22), verdict_mark(grade.verdict),
         {Font::bold, verdict_colour(grade.verdict)});
    text(row.cut_right(44, 6), verbatim(Points{-shown_loss(grade.loss).value}),
         {Font::bold, colour::text, Align::right});
    suited_text(row, joined({msg("Round {0}", grade.round), label(grade.move),
                             grade.idea ? title(*grade.idea) : Text{}},
                            " · "));
    if (!touch.pressed) continue;
    session_.part(&Session::place).later(&Place::seek, grade.at());
    opening_.reset();
  }
  Rect row = area.cut_top(control_height);
  if (!summary.worst.empty() && button_left("summary/lesson/" + std::string(keyword(seat)), row,
                                            msg("Make a lesson of the worst"))) {
    workspace_.later(&Workspace::make_lesson, LessonWish{.mistake_at = summary.worst.front().at()});
    opening_.reset();
  }
  draw_luck_and_skill(area, summary, scale);
}

}  // namespace tric
