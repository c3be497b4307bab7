#include "tool/features/reasoning/debug_dialog.hpp"

#include "engine/notation/json_forms.hpp"
#include "tool/features/reasoning/candidate_table.hpp"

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

void draw_listing(Flow& flow, const std::string& id, const Text& title, const std::string& body) {
  flow.row([&](Row& row) {
    row.text(title, {Font::small_bold, colour::muted});
    if (!body.empty() && row.link(id + "/copy", msg("Copy"))) set_clipboard(body);
  });
  flow.canvas({64, 92}, [&](Rect area) {
    fill(area, colour::window, 6);
    flow_in(id, area.inset(8, 5), [&](Flow& inside) { inside.text(body, {Font::small}); });
  });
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
  if (dialog({"debug", msg("Debug this decision"), 1040, "debug/ask", 680},
             [this](Flow& flow) { draw_body(flow); })) {
    open_ = false;
  }
}

void DebugDialog::draw_controls(Row& row) {
  if (row.button("debug/again", msg("Run again"),
                 session_->gate.stored_decision() != nullptr ? Look::plain : Look::disabled,
                 msg("The same player, with the stored seed and effort"))) {
    opinion_.later(&SecondOpinion::repeat);
  }
  row.label(msg("Put it to:"));
  const bool entered = picker_.draw("debug/player", row, false);
  if (row.button("debug/ask", msg("Ask"), Look::primary,
                 msg("An outside bot is started anew, so this takes in your edits.")) ||
      entered) {
    try {
      problem_ = {};
      opinion_.later(&SecondOpinion::ask, picker_.player());
    } catch (const Error& error) {
      problem_ = error.text();
    }
  }
}

void DebugDialog::draw_body(Flow& flow) {
  const Gate& gate = session_->gate;
  const SecondOpinion& opinion = *opinion_;
  const Decision* stored = gate.stored_decision();
  const auto first = [&](Flow& side) {
    const Decision* decision = stored != nullptr ? stored : analyst_->decision();
    if (decision == nullptr) return;
    draw_side(side, "first", stored != nullptr ? msg("As stored") : msg("The expert's analysis"),
              {*decision, {}, decision->log});
  };
  const auto second = [&](Flow& side) {
    if (const Answer* answer = opinion.answer()) {
      return draw_side(side, "second", opinion_verdict(opinion), *answer);
    }
    side.text(opinion.active() ? msg("Thinking…") : msg("The second answer will stand here."),
              {Font::body, colour::muted});
  };
  flow.row([this](Row& row) { draw_controls(row); });
  flow.columns(400, {first, second});
  const auto seed = stored != nullptr ? std::optional(stored->seed) : std::nullopt;
  draw_listing(flow, "debug/view", msg("The view sent"),
               view_to_json(*gate.view(*gate.table().turn, seed)));
  flow.foot();
  flow.row([&](Row& row) {
    row.text(problem_.empty() ? version_remark(opinion) : problem_, {Font::body, colour::warning});
    row.spring();
    if (row.button("debug/close", msg("Close"))) open_ = false;
  });
}

void DebugDialog::draw_side(Flow& flow, const std::string& id, const Text& title,
                            const Answer& answer) const {
  flow.heading(title);
  if (const std::optional<Decision>& decision = answer.decision) {
    const std::string seed = std::to_string(decision->seed);
    flow.text(decision->effort > 0
                  ? msg("{0} · seed {1} · effort {2}", decision->player, seed, decision->effort)
                  : msg("{0} · seed {1}", decision->player, seed),
              {Font::small, colour::muted});
    const Gate& gate = session_->gate;
    draw_candidates(
        flow, {id, *decision, gate.move_made(), {}, msg("makes it"), gate.viewer().sees_all()});
    flow.text(decision->why, {Font::small});
  } else {
    flow.text(answer.fault, {Font::body, colour::warning});
  }
  const std::string& log = answer.decision ? answer.decision->log : answer.log;
  if (!log.empty()) draw_listing(flow, id + "/log", msg("Standard error"), log);
}

}  // namespace tric
