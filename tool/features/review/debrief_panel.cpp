#include "tool/features/review/debrief_panel.hpp"

#include "tool/panels/moment_panel.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr std::size_t most_errors_reviewed = 5;

void draw_wait_for_debrief(Flow& flow, const Debriefer& debriefer) {
  flow.text(debriefer.failure().value_or(msg("The coach is thinking…")),
            {Font::body, debriefer.failure() ? colour::warning : colour::muted});
}

void draw_match_review(Flow& flow, const LookBack& told, ReadOnly<Recall> recall) {
  const auto line = [](const LookBack::Weighed& one) {
    return MomentLine{msg("Round {0}", one.moment.view.round), &one.moment};
  };
  flow.prose(told.luck());
  if (told.best) {
    flow.heading(msg("Your best decision"));
    draw_moment_list(flow, "review/best", std::array{line(*told.best)}, recall);
  }
  if (told.errors.empty()) return flow.text(msg("The review found no mistake."));
  std::vector<MomentLine> lines;
  for (const LookBack::Weighed& error : told.errors) {
    if (lines.size() < most_errors_reviewed) lines.push_back(line(error));
  }
  flow.heading(msg("Your costliest decisions"),
               msg("{0} of {1}", lines.size(), told.errors.size()));
  draw_moment_list(flow, "review/worst", lines, recall);
  flow.text(msg("These are your first attempts, also where the coach stopped you or you took a "
                "move back."),
            {Font::small, colour::muted});
}

}  // namespace

void draw_debrief(Flow& flow, ReadOnly<Debriefer> debriefer) {
  const LookBack* told = debriefer->round();
  if (told == nullptr) return draw_wait_for_debrief(flow, *debriefer);
  std::vector<MomentLine> lines;
  if (told->best) lines.push_back({msg("a decision|Best"), &told->best->moment});
  if (!told->errors.empty())
    lines.push_back({msg("a decision|Costliest"), &told->errors.front().moment});
  flow.prose(told->luck());
  announce("debrief", told->luck());
  draw_moment_list(flow, "debrief", lines, debriefer.part(&Debriefer::recall));
  if (told->errors.empty())
    flow.text(msg("The coach found no mistake of yours."), {Font::small, colour::muted});
}

void draw_learners_review(ReadOnly<Debriefer> debriefer, const std::function<void()>& figures) {
  if (!debriefer->reviewing()) return;
  const std::optional<LookBack> told = debriefer->match();
  bool closed = false;
  const auto body = [&](Flow& flow) {
    told ? draw_match_review(flow, *told, debriefer.part(&Debriefer::recall))
         : draw_wait_for_debrief(flow, *debriefer);
    flow.foot();
    flow.row([&](Row& row) {
      if (!figures) {
        row.text(msg("The coach is thinking…"), {Font::small, colour::muted});
      } else if (row.link("review/figures", msg("All the figures"))) {
        closed = true;
        figures();
      }
      row.spring();
      closed |= row.button("review/close", msg("Close"), Look::primary);
    });
  };
  if (dialog({"own-review", msg("Review"), 620, "review/close"}, body) || closed) {
    debriefer.later(&Debriefer::review, false);
  }
}

}  // namespace tric
