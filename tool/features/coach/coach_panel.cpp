#include "tool/features/coach/coach_panel.hpp"

#include "engine/ideas/loss.hpp"
#include "tool/panels/advice_panel.hpp"
#include "tool/panels/terms.hpp"

namespace tric {

using namespace ui;

namespace {

Text headline_of(const Coach& coach) {
  const Remark& remark = *coach.remark();
  const std::optional<Move> advised = advised_move(coach);
  const Text best = advised ? label(*advised) : verbatim("…");
  const Text move = label(remark.move);
  if (remark.kind == Remark::Kind::hint) return msg("Hint");
  if (remark.kind == Remark::Kind::comparison) return msg("Best: {0}", best);
  if (remark.kind == Remark::Kind::mistake) {
    return msg("{0}: {1}. Better: {2}", verdict_name(remark.verdict), move, best);
  }
  if (remark.verdict == Verdict::fine) return msg("Yes: nothing is clearly better than {0}", move);
  return remark.explained ? msg("{0} is better than {1}", best, move)
                          : msg("Not {0}: try another move", move);
}

CoachWords remark_words(const Coach& coach) {
  const Remark& remark = *coach.remark();
  const std::optional<Advice>& advice = coach.why.advice();
  if (advice && (remark.kind == Remark::Kind::hint || remark.kind == Remark::Kind::warning)) {
    return words_of(*advice, remark.explained);
  }
  return {.headline = headline_of(coach), .body = advice ? advice->question : Text()};
}

void draw_remark_actions(Row& row, ReadOnly<Coach> coach, ReadOnly<Gate> gate) {
  switch (coach->remark()->kind) {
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
  const ReadOnly<Why> why = coach.part(&Coach::why);
  const bool roomy = flow.roomy();
  bool closed = false;
  AdviceExtras extras{.pending = why->working()};
  if (figures == Figures::shown && remark.verdict != Verdict::fine) {
    extras.figure = [&](Row& row) {
      row.text(verbatim(Points{-shown_loss(remark.loss).value}), {Font::bold, ink});
    };
  }
  if (remark.explained || !why->advice()) {
    extras.reason = [&](Flow& part) { draw_why(part, why, figures, roomy); };
  }
  extras.left = [&](Row& row) {
    if (remark.kind == Remark::Kind::attempt && !remark.explained &&
        (row.button("why/open", msg("Why?")) || pressed('w'))) {
      coach.later(&Coach::explain_attempt);
    }
    if (!remark.explained) return;
    if (!roomy) {
      draw_why_buttons(row, why);
    } else if (figures == Figures::shown && gate->advises()) {
      closed |= row.link("coach/figures", msg("Every move's figures"));
    }
  };
  extras.right = [&](Row& row) {
    draw_remark_actions(row, coach, gate);
    if (remark.kind == Remark::Kind::mistake && !roomy &&
        row.button("coach/next", msg("Next mistake"))) {
      next_mistake();
    }
  };
  const AdviceAction action = draw_advice(flow, remark_words(*coach), extras);
  if (action == AdviceAction::answer) coach.later(&Coach::hint);
  if (action == AdviceAction::anyway) coach.later(&Coach::make_anyway);
  if (action == AdviceAction::close || closed) coach.later(&Coach::dismiss);
}

}  // namespace

std::optional<Move> advised_move(const Coach& coach) {
  const Explanation* told = coach.why.explanation();
  if (!coach.remark() || !coach.remark()->explained || told == nullptr) return std::nullopt;
  return told->best;
}

Panel praise_panel(ReadOnly<Coach> coach) {
  const auto body = [coach](Flow& flow) {
    if (coach->praise() != nullptr && !coach->remark()) draw_advice(flow, *coach->praise());
  };
  return {.id = "praise", .name = msg("The coach"), .body = body, .edge = colour::good};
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
