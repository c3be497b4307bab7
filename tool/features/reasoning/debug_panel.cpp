#include "tool/features/reasoning/debug_panel.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/json_forms.hpp"
#include "tool/features/reasoning/candidate_table.hpp"

namespace tric {

using namespace ui;

namespace {

Text opinion_verdict(const SecondOpinion& opinion) {
  const std::optional<Decision>& decision = opinion.answer()->decision;
  if (!decision) return msg("No answer");
  const Text move = label(decision->move);
  if (opinion.disagrees()) return msg("Differs: {0}", move);
  if (!opinion.repeating()) return msg("Chooses {0}", move);
  return opinion.reproduces() ? msg("The same move and figures: {0}", move)
                              : msg("The same move with other figures: {0}", move);
}

Text how_made(const Decision& decision) {
  const std::string seed = std::to_string(decision.seed);
  return decision.effort > 0
             ? msg("{0} · seed {1} · effort {2}", decision.player, seed, decision.effort)
             : msg("{0} · seed {1}", decision.player, seed);
}

}  // namespace

void DebugPanel::open() {
  problem_ = {};
  opinion_.later(&SecondOpinion::open);
  session_.part(&Session::play).later(&LivePlay::pause_for_dialog);
  page_ = Page::opinion;
  wants_sight_ = true;
  focus("debug/player/kind");
}

bool DebugPanel::shown() const {
  return opinion_->opened() ||
         (analyst_->has_met_a_log() && closed_in_ != session_->place.opening());
}

Panel DebugPanel::panel(std::function<void()> next_difference) {
  const auto body = [this, next = std::move(next_difference)](Flow& flow) {
    Page page = page_;
    flow.row([&](Row& row) { page = draw_tabs(row); });
    if (page != Page::opinion) {
      // Its height does not follow the text, so the panels keep still from step to step.
      return flow.canvas({100}, [&](Rect area) {
        flow_in("debug/listing", area, [&](Flow& inside) {
          const std::string words = listing(page);
          if (!words.empty()) return inside.text(words, {Font::fixed});
          inside.text(msg("There is nothing to show at this step."), {Font::small, colour::muted});
        });
      });
    }
    flow.row([this](Row& row) { draw_controls(row); });
    flow.scroll("opinion/words", 40, [this](Flow& part) { draw_answer(part); });
    flow.foot();
    flow.row([&](Row& row) {
      const Decision* stored = session_->gate.stored_decision();
      if (stored != nullptr && row.link("debug/again", msg("Run again"), how_made(*stored)))
        opinion_.later(&SecondOpinion::repeat);
      if (opinion_->player() && row.link("opinion/next", msg("Next difference"))) next();
    });
  };
  return {.id = "debug", .name = msg("Debug"), .body = body, .wish = {440, 160}};
}

DebugPanel::Page DebugPanel::draw_tabs(Row& row) {
  std::vector<Words> names{msg("Log"), msg("Second opinion"), msg("sent|View")};
  const int first = analyst_->has_met_a_log() ? 0 : 1;
  names.erase(names.begin(), names.begin() + first);
  const auto page = static_cast<Page>(std::max(static_cast<int>(page_), first));
  if (const auto picked = row.choice("debug/page", names, static_cast<int>(page) - first))
    page_ = static_cast<Page>(*picked + first);
  row.spring();
  if (page != Page::opinion && row.link("debug/copy", msg("Copy"))) set_clipboard(listing(page));
  const Rect place = row.take(control_height);
  if (!measuring() && std::exchange(wants_sight_, false)) reveal({place.x, place.y, 1, 160});
  if (button("opinion/close", place, "×", Look::quiet, msg("Close"))) {
    closed_in_ = session_->place.opening();
    opinion_.later(&SecondOpinion::end);
  }
  return page;
}

void DebugPanel::draw_controls(Row& row) {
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

void DebugPanel::draw_answer(Flow& flow) const {
  const SecondOpinion& opinion = *opinion_;
  const Answer* answer = opinion.answer();
  flow.text(problem_, {Font::small, colour::warning});
  if (answer == nullptr) {
    const bool thinking = opinion.active() && session_->gate.advises();
    return flow.text(thinking ? msg("Thinking…") : msg("The second answer will stand here."),
                     {Font::small, colour::muted});
  }
  const std::optional<Decision>& decision = answer->decision;
  flow.text(opinion_verdict(opinion),
            {Font::bold, opinion.disagrees() || !decision ? colour::warning : colour::good});
  if (opinion.repeats_another_version()) {
    flow.text(
        msg("Another version of tric made the stored decision, so this run need not repeat it."),
        {Font::small, colour::warning});
  }
  if (!decision) {
    flow.text(answer->fault, {Font::small});
    return flow.text(answer->log, {Font::fixed});
  }
  flow.text(decision->left_out, {Font::small, colour::warning});
  flow.text(decision->why, {Font::small});
  flow.text(bot_line(*decision, session_->gate.table()), {Font::small});
  flow.text(how_made(*decision), {Font::small, colour::muted});
  flow.text(decision->log, {Font::fixed});
}

std::string DebugPanel::listing(Page page) const {
  const Gate& gate = session_->gate;
  if (!gate.advises()) return {};
  const Decision* stored = gate.stored_decision();
  if (page == Page::log) return stored != nullptr ? stored->log : "";
  const auto seed = stored != nullptr ? std::optional(stored->seed) : std::nullopt;
  return view_to_json(*gate.view(*gate.table().turn, seed));
}

}  // namespace tric
