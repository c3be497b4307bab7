#include "tool/features/coach/coach_panel.hpp"

#include "engine/ideas/loss.hpp"
#include "tool/panels/terms.hpp"

namespace tric {

using namespace ui;

namespace {

Text headline_of(const Coach& coach) {
  const Remark& remark = *coach.remark();
  const std::optional<Move> advised = advised_move(coach);
  const Text best = advised ? label(*advised) : verbatim("…");
  const Text move = label(remark.move);
  switch (remark.kind) {
    case Remark::Kind::hint: return msg("Hint: {0}", best);
    case Remark::Kind::comparison: return msg("Best: {0}", best);
    case Remark::Kind::warning: return msg("Wait: {0} is better than {1}", best, move);
    case Remark::Kind::mistake:
      return msg("{0}: {1}. Better: {2}", verdict_name(remark.verdict), move, best);
    case Remark::Kind::attempt: break;
  }
  if (remark.verdict == Verdict::fine) return msg("Yes: nothing is clearly better than {0}", move);
  return remark.explained ? msg("{0} is better than {1}", best, move)
                          : msg("Not {0}: try another move", move);
}

void draw_remark_actions(Row& row, ReadOnly<Coach> coach, ReadOnly<Gate> gate) {
  switch (coach->remark()->kind) {
    case Remark::Kind::warning:
      if (row.button("coach/anyway", msg("Do it anyway"))) coach.later(&Coach::make_anyway);
      break;
    case Remark::Kind::mistake:
      if (row.button("try-again", msg("Try again"))) coach.later(&Coach::try_again);
      break;
    case Remark::Kind::attempt:
      if (row.button("answer", msg("Show the answer"))) gate.later(&Gate::end_question);
      break;
    default: break;
  }
}

void draw_remark(Flow& flow, ReadOnly<Coach> coach, ReadOnly<Gate> gate, Figures figures,
                 Colour ink, const std::function<void()>& next_mistake) {
  const Remark& remark = *coach->remark();
  const Words headline = headline_of(*coach);
  bool closed = false;
  flow.row([&](Row& row) {
    row.text(headline, {flow.roomy() ? Font::heading : Font::bold});
    row.spring();
    if (figures == Figures::shown && remark.verdict != Verdict::fine) {
      row.text(verbatim(Points{-shown_loss(remark.loss).value}), {Font::bold, ink});
    }
    closed = button("coach/close", row.take(26, 26), "×", Look::quiet, msg("Close"));
  });
  if (!coach->why.working()) announce("coach", headline);
  if (remark.explained) draw_why(flow, coach.part(&Coach::why), figures, flow.roomy());
  flow.foot();
  flow.row([&](Row& row) {
    if (!remark.explained && (row.button("why/open", msg("Why?")) || pressed('w'))) {
      coach.later(&Coach::explain_attempt);
    }
    if (!flow.roomy()) {
      if (remark.explained) draw_why_buttons(row, coach.part(&Coach::why));
    } else if (figures == Figures::shown && gate->advises()) {
      closed |= row.link("coach/figures", msg("Every move's figures"));
    }
    row.spring();
    draw_remark_actions(row, coach, gate);
    if (remark.kind == Remark::Kind::mistake && !flow.roomy() &&
        row.button("coach/next", msg("Next mistake"))) {
      next_mistake();
    }
  });
  if (closed || pressed(Key::escape)) coach.later(&Coach::dismiss);
}

}  // namespace

std::optional<Move> advised_move(const Coach& coach) {
  const Explanation* told = coach.why.explanation();
  if (!coach.remark() || !coach.remark()->explained || told == nullptr) return std::nullopt;
  return told->best;
}

Panel coach_panel(ReadOnly<Coach> coach, ReadOnly<Gate> gate, Figures figures,
                  const std::function<void()>& next_mistake) {
  const Verdict verdict = coach->remark().value_or(Remark()).verdict;
  const Colour edge = verdict >= Verdict::mistake ? verdict_colour(verdict) : colour::accent;
  return {.id = "coach",
          .name = msg("The coach"),
          .body =
              [=](Flow& flow) {
                if (coach->remark()) draw_remark(flow, coach, gate, figures, edge, next_mistake);
              },
          .need = Need::needed,
          .edge = edge};
}

}  // namespace tric
