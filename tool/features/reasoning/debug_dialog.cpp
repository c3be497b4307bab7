#include "tool/features/reasoning/debug_dialog.hpp"

#include "engine/notation/json_forms.hpp"
#include "tool/features/reasoning/candidate_table.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

Text opinion_verdict(const SecondOpinion& opinion) {
  const std::optional<Decision>& decision = opinion.answer()->decision;
  if (!decision) return msg("No answer");
  const Text move = label(decision->move);
  if (opinion.disagrees()) return msg("Differs: {0}", move);
  if (!opinion.repeating()) return msg("Chooses {0}", move);
  return opinion.reproduces() ? msg("The same move and figures: {0}", move)
                              : msg("The same move with other figures: {0}", move);
}

Text version_remark(const SecondOpinion& opinion) {
  if (!opinion.repeats_another_version()) return {};
  return msg("Another version of tric made the stored decision, so this run need not repeat it.");
}

void draw_listing(const std::string& id, Rect area, const Text& title, const std::string& body) {
  Rect head = area.cut_top(18, 3);
  head.cut_left(text(head, title, {Font::small_bold, colour::muted}), 12);
  if (!body.empty() && link(id + "/copy", head, msg("Copy"))) set_clipboard(body);
  fill(area, colour::window, 6);
  area = area.inset(8, 5);
  const Scroll view(id, area, paragraph_height(area.w - 12, body, Font::small));
  Rect content = view.content();
  content.w = area.w - 12;
  paragraph(content, body, {Font::small});
}

void DebugDialog::open() {
  open_ = true;
  problem_ = {};
  session_.part(&Session::play).later(&LivePlay::pause_for_dialog);
}

void DebugDialog::draw() {
  const Gate& gate = session_->gate;
  if (!gate.advises()) open_ = false;
  if (!open_) return;
  const SecondOpinion& opinion = *opinion_;
  const Dialog dialog("debug", msg("Debug this decision"), 1040, 680);
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(32, 12);
  Rect controls = area.cut_top(30, 12);
  const Decision* stored = gate.stored_decision();
  if (button_left("debug/again", controls, msg("Run again"),
                  stored != nullptr ? Look::plain : Look::disabled,
                  msg("The same player, with the stored seed and effort"))) {
    opinion_.later(&SecondOpinion::repeat);
  }
  controls.cut_left(24);
  controls.cut_left(text(controls, msg("Put it to:"), {Font::body, colour::muted}), 10);
  const bool entered = picker_.draw("debug/player", controls.cut_left(470, 10), false);
  if (button_left("debug/ask", controls, msg("Ask"), Look::primary,
                  msg("An outside bot is started anew, so this takes in your edits.")) ||
      entered) {
    try {
      problem_ = {};
      opinion_.later(&SecondOpinion::ask, picker_.player());
    } catch (const Error& error) {
      problem_ = error.text();
    }
  }

  const auto seed = stored != nullptr ? std::optional(stored->seed) : std::nullopt;
  const Rect view = area.cut_bottom(112, 10);
  const Decision* first = stored != nullptr ? stored : analyst_->decision();
  if (first != nullptr) {
    draw_side("first", area.column(0, 2, 28),
              stored != nullptr ? msg("As stored") : msg("The expert's analysis"),
              {*first, {}, first->log});
  }
  Rect second = area.column(1, 2, 28);
  if (const Answer* answer = opinion.answer()) {
    draw_side("second", second, opinion_verdict(opinion), *answer);
  } else {
    paragraph(second,
              opinion.active() ? msg("Thinking…") : msg("The second answer will stand here."),
              {Font::body, colour::muted});
  }
  draw_listing("debug/view", view, msg("The view sent"),
               view_to_json(*gate.view(*gate.table().turn, seed)));
  if (button_right("debug/close", buttons, msg("Close")) || dialog.dismissed()) open_ = false;
  text(buttons, problem_.empty() ? version_remark(opinion) : problem_,
       {Font::body, colour::warning});
}

void DebugDialog::draw_side(const std::string& id, Rect area, const Text& title,
                            const Answer& answer) const {
  text(area.cut_top(22), title, {Font::heading});
  const std::string& log = answer.decision ? answer.decision->log : answer.log;
  if (!log.empty()) draw_listing(id + "/log", area.cut_bottom(96, 6), msg("Standard error"), log);
  if (!answer.decision) return paragraph(area, answer.fault, {Font::body, colour::warning});
  const Decision& decision = *answer.decision;
  const std::string seed = std::to_string(decision.seed);
  text(area.cut_top(18, 6),
       decision.effort > 0
           ? msg("{0} · seed {1} · effort {2}", decision.player, seed, decision.effort)
           : msg("{0} · seed {1}", decision.player, seed),
       {Font::small, colour::muted});
  const float words = std::min(paragraph_height(area.w, decision.why, Font::small), area.h / 2);
  const Rect moves = area.cut_top(std::min(area.h - words - 6, candidates_height(decision) + 4), 4);
  paragraph(area, decision.why, {Font::small});
  draw_candidates(moves, {id,
                          decision,
                          session_->gate.move_made(),
                          {},
                          msg("makes it"),
                          session_->gate.viewer().sees_all()});
}

}  // namespace tric
