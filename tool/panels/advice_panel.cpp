#include "tool/panels/advice_panel.hpp"

#include "tool/panels/terms.hpp"

namespace tric {

using namespace ui;

namespace {

void draw_praise(Flow& flow, const CoachWords& words) {
  const Text rest = words.title.empty() ? words.body : joined({words.title, words.body}, ". ");
  flow.text(joined({verbatim("✓"), words.headline}), {Font::bold, colour::good});
  flow.text(rest, {flow.spacious() ? Font::body : Font::small});
  announce("praise", joined({words.headline, rest}, ". "));
}

}  // namespace

AdviceAction draw_advice(Flow& flow, const CoachWords& words, const AdviceExtras& extras) {
  AdviceAction action = AdviceAction::none;
  if (words.kind == Advice::Kind::praise) {
    draw_praise(flow, words);
    return action;
  }
  const Font heading = flow.roomy() ? Font::heading : Font::bold;
  flow.row([&](Row& row) {
    row.text(words.headline, {heading});
    row.spring();
    if (extras.figure) extras.figure(row);
    if (button("coach/close", row.take(26, 26), "×", Look::quiet, msg("Close"))) {
      action = AdviceAction::close;
    }
  });
  if (!extras.pending) announce("coach", words.headline);
  if (extras.reason) {
    extras.reason(flow);
  } else {
    flow.text(words.title, {heading, colour::accent});
    flow.prose(words.body);
    announce("why", words.body);
  }
  flow.foot();
  flow.row([&](Row& row) {
    if (words.more && row.button("coach/answer", msg("Tell me"))) action = AdviceAction::answer;
    if (extras.left) extras.left(row);
    row.spring();
    if (words.kind == Advice::Kind::warning && row.button("coach/anyway", msg("Do it anyway"))) {
      action = AdviceAction::anyway;
    }
    if (extras.right) extras.right(row);
  });
  return pressed(Key::escape) ? AdviceAction::close : action;
}

Panel advice_panel(const CoachWords& words, const std::function<void(AdviceAction)>& take) {
  return {.id = words.more ? "nudge" : "coach",
          .name = msg("The coach"),
          .body =
              [words, take](Flow& flow) {
                const AdviceAction action = draw_advice(flow, words);
                if (action != AdviceAction::none) take(action);
              },
          .need = Need::needed,
          .edge = words.kind == Advice::Kind::warning ? verdict_colour(Verdict::mistake)
                                                      : colour::accent};
}

}  // namespace tric
