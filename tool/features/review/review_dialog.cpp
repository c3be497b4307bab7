#include "tool/features/review/review_dialog.hpp"

#include "engine/game/idea.hpp"
#include "engine/ideas/loss.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/chart.hpp"

namespace tric {

using namespace ui;

namespace {

void caption(Flow& flow, const Text& words) {
  flow.space(4);
  flow.text(words, {Font::small_bold, colour::muted});
}

void draw_phase_losses(Flow& flow, const PlayerSummary& summary, double largest) {
  caption(flow, msg("Expected points lost: {0}", Decimal{summary.all.loss}));
  List list{.columns = {{}, {.wide = true}, {.align = Align::right}}, .line_height = 21};
  for (std::size_t i = 0; i < graded_phases.size(); ++i) {
    const double loss = summary.by_phase[i].loss;
    const auto bar = [share = static_cast<float>(loss / largest)](Rect cell) {
      fill(cell.cut_left(std::max(1.0F, cell.w * share)).inset(0, 5), colour::warning, 2);
    };
    list.lines.push_back(
        {.cells = {{phase_name(graded_phases[i])},
                   {.draw = bar, .width = 40},
                   {.words = verbatim(Decimal{loss}), .font = Font::bold, .width = 36}}});
  }
  flow.list(list);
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

void draw_luck_and_skill(Flow& flow, const PlayerSummary& summary, Extent scale) {
  caption(flow, msg("Points {0}: skill {1}, luck {2}", Signed{summary.points},
                    Points{summary.skill}, Points{summary.luck}));
  if (summary.rounds.empty()) return;
  flow.canvas({110, 160}, [&](Rect area) {
    line_chart(area, luck_and_skill(summary), "", msg("Round {0}", summary.rounds.back().round),
               scale);
  });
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
  const Text title =
      place.line() == main_line ? msg("Review") : msg("Review of branch {0}", place.line());
  if (dialog({"summary", title, 1100, "summary/close"}, [this](Flow& flow) { draw_body(flow); })) {
    opening_.reset();
  }
}

void ReviewDialog::draw_body(Flow& flow) {
  std::vector<Flow::Body> players;
  players.reserve(seat_count);
  for (const Seat seat : all_seats)
    players.emplace_back([this, seat](Flow& card) { draw_player(card, seat); });
  flow.columns(280, players, colour::well);
  flow.text(msg("Each move is judged on what its player could know. Skill is what the others' "
                "errors gave a player, less the cost of their own. Luck is the rest of the score."),
            {Font::small, colour::muted});
  flow.foot();
  flow.row([this](Row& row) {
    const Gate& gate = session_->gate;
    const Text caution = gate.handing_out_marks()
                             ? msg("The Rankings will mark this match as played with open hands.")
                             : Text();
    row.spring();
    if (!gate.viewer().sees_all() && !session_->place.finished() &&
        row.button("summary/all", msg("Show all hands"), Look::plain, caution)) {
      session_.part(&Session::gate).later(&Gate::see_as, Viewer::all());
    }
    if (row.button("summary/close", msg("Close"), Look::primary)) opening_.reset();
  });
}

void ReviewDialog::draw_player(Flow& flow, Seat seat) {
  flow.row([seat](Row& row) { row.seat(seat, Font::heading); });
  if (!summaries_[seat]) {
    return flow.text(msg("This is hidden, as it would show the cards that {0} holds.", seat),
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
  draw_phase_losses(flow, summary, largest);
  draw_luck_and_skill(flow, summary, scale);
  draw_worst(flow, summary.worst, seat);
}

void ReviewDialog::draw_worst(Flow& flow, const std::vector<Grade>& worst, Seat seat) {
  caption(flow, msg("The worst moves"));
  if (worst.empty()) return flow.text(msg("The review found no mistake."));
  List list{.columns = {{}, {.wide = true}, {.align = Align::right}}, .line_height = 24};
  for (const Grade& grade : worst) {
    const Text idea = grade.idea ? title(*grade.idea) : Text{};
    list.lines.push_back(
        {"summary/" + std::to_string(grade.step),
         {{verdict_mark(grade.verdict), Font::bold, verdict_colour(grade.verdict)},
          {joined({msg("Round {0}", grade.round), label(grade.move), idea}, " · "), Font::small},
          {verbatim(Points{-shown_loss(grade.loss).value}), Font::bold}},
         false,
         grade_words(grade)});
  }
  if (const std::optional<std::size_t> line = flow.list(list)) {
    session_.part(&Session::place).later(&Place::seek, worst[*line].at());
    opening_.reset();
  }
  flow.row([&](Row& row) {
    if (!row.button("summary/lesson/" + std::string(keyword(seat)),
                    msg("Make a lesson of the worst")))
      return;
    workspace_.later(&Workspace::make_lesson, LessonWish{.mistake_at = worst.front().at()});
    opening_.reset();
  });
}

}  // namespace tric
