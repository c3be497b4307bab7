#include "tool/features/coach/coach_panel.hpp"

#include "engine/ideas/loss.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/widgets.hpp"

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

void draw_remark_actions(Rect& row, ReadOnly<Coach> coach, ReadOnly<Gate> gate) {
  switch (coach->remark()->kind) {
    case Remark::Kind::warning:
      if (button_right("coach/anyway", row, msg("Do it anyway"))) coach.later(&Coach::make_anyway);
      break;
    case Remark::Kind::mistake:
      if (button_right("try-again", row, msg("Try again"))) coach.later(&Coach::try_again);
      break;
    case Remark::Kind::attempt:
      if (button_right("answer", row, msg("Show the answer"))) gate.later(&Gate::end_question);
      break;
    default: break;
  }
}

}  // namespace

std::optional<Move> advised_move(const Coach& coach) {
  const Explanation* told = coach.why.explanation();
  if (!coach.remark() || !coach.remark()->explained || told == nullptr) return std::nullopt;
  return told->best;
}

void draw_coach_panel(Rect area, ReadOnly<Coach> coach, ReadOnly<Gate> gate, Figures figures) {
  const Remark& remark = *coach->remark();
  const Colour edge =
      remark.verdict >= Verdict::mistake ? verdict_colour(remark.verdict) : colour::accent;
  Rect inside = panel(area);
  outline(area, edge, 10, 1.5F);
  const Point notch{area.x, area.bottom() - 60};
  triangle(notch + Point{0, -9}, notch + Point{-9, 0}, notch + Point{0, 9}, edge);

  inside.cut_top(3);
  Rect head = inside;
  const Rect close = head.cut_right(24, 4).cut_top(24);
  if (figures == Figures::shown && remark.verdict != Verdict::fine) {
    const Words cost = verbatim(Points{-shown_loss(remark.loss).value});
    text(head.cut_right(width_of(cost, Font::bold) + 2, 8).cut_top(22), cost, {Font::bold, edge});
  }
  paragraph(head, headline_of(*coach), {Font::heading}, 6);
  inside.cut_top(head.y - inside.y);
  inside.cut_bottom(3);
  Rect foot = inside.cut_bottom(control_height, 2);

  if (remark.explained) {
    draw_why(inside, coach.part(&Coach::why), figures);
  } else if (button_left("why/open", foot, msg("Why?")) || pressed('w')) {
    coach.later(&Coach::explain_attempt);
  }
  draw_remark_actions(foot, coach, gate);
  const bool deeper = figures == Figures::shown && gate->advises() &&
                      link("coach/figures", foot, msg("Every move's figures"));
  if (button("coach/close", close, "×", Look::quiet) || deeper || pressed(Key::escape))
    coach.later(&Coach::dismiss);
}

}  // namespace tric
