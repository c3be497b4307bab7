#include "tool/features/learn/drill_view.hpp"

#include <algorithm>
#include <utility>

#include "tool/features/learn/agenda_view.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;
using DrillState = Counting::State;

void DrillView::draw(Rect area) {
  const DrillState state = counting_->state();
  const std::string id = "drill/" + counting_->name().text() + '/' +
                         std::to_string(counting_->number()) + '/' +
                         std::to_string(static_cast<int>(state));
  if (std::exchange(focused_for_, id) != id) {
    focus(state == DrillState::asking ? "drill/option/0" : "drill/next");
  }
  PerSeat<std::string> names;
  names[Seat::south] = course_->learner().name;
  const Naming naming(names);
  const SeenTable table(counting_->match(), Viewer::of(Seat::south));
  TableScene scene{.table = table, .movable = false, .lights_legal = false};
  if (table.last_trick) {
    scene.prompt = msg("Trick {0}", counting_->tricks());
    announce("story", joined({scene.prompt, labels::cards_played(*table.last_trick)}, ": "));
  }
  arrange(area, {table_panel([&](Flow& flow) { table_.draw(flow, scene); }),
                 {.id = id,
                  .name = msg("Counting drill"),
                  .body = [this](Flow& flow) { draw_page(flow); },
                  .need = Need::needed,
                  .wish = {420, 170}}});
}

void DrillView::draw_page(Flow& flow) const {
  const DrillState state = counting_->state();
  flow.row([&](Row& row) {
    row.text(
        joined({place_in_agenda(*course_), msg("Counting, stage {0}", counting_->drill().stage)},
               " · "),
        {Font::small_bold, colour::accent});
    row.spring();
    if (state == DrillState::finished) return;
    row.text(std::to_string(counting_->number() + 1) + " / " + std::to_string(drill_questions),
             {Font::small, colour::muted});
  });
  if (state == DrillState::watching) draw_watching(flow);
  if (state == DrillState::asking) draw_question(flow);
  if (state == DrillState::answered) draw_answer(flow);
  if (state == DrillState::finished) draw_ending(flow);
  flow.foot();
  flow.row([this](Row& row) { draw_buttons(row); });
}

void DrillView::draw_watching(Flow& flow) const {
  const Contract contract = view_of(counting_->match(), Seat::south).contract.value();
  const Text words = joined({msg("Trumps: {0}.", trump_suit(contract)),
                             counting_->drill().warns()
                                 ? counting_->question().warning()
                                 : msg("Watch every trick: a question may be on any suit.")});
  flow.prose(words);
  announce("task", words);
}

void DrillView::draw_question(Flow& flow) const {
  const CountQuestion& question = counting_->question();
  Text words = question.words();
  if (question.after == 0) words = joined({msg("A suit has 13 cards."), words});
  flow.prose(words);
  announce("task", words);
  flow.row([&](Row& row) {
    row.justify();
    for (std::size_t option = 0; option < question.options.size(); ++option) {
      if (row.button("drill/option/" + std::to_string(option), question.options[option])) {
        press_only_once();
        counting_.later(&Counting::choose, option);
      }
    }
  });
}

void DrillView::draw_answer(Flow& flow) const {
  const CountQuestion& question = counting_->question();
  const bool right = counting_->chosen() == question.right;
  const Text& answer = question.options.at(question.right);
  const Text verdict = right ? joined({verbatim("✓"), msg("Right: {0}", answer)})
                             : joined({verbatim("✗"), msg("The answer: {0}", answer)});
  flow.text(question.words(), {Font::small, colour::muted});
  flow.title(verdict, right ? colour::good : colour::text);
  flow.prose(question.reason);
  announce("task", joined({verdict, question.reason}, ". "));
}

void DrillView::draw_ending(Flow& flow) const {
  const Score score = Item{.tries = counting_->tries()}.score();
  const int stage = counting_->drill().stage;
  const int next = course_->planner().drill_stage();
  const Text verdict = msg("Right: {0} of {1}", score.right, score.asked);
  Text after;
  if (next > stage) after = msg("The next drill will be harder.");
  if (next < stage) after = msg("The next drill will be easier.");
  flow.title(verdict, score.right == score.asked ? colour::good : colour::text);
  flow.prose(after);
  announce("task", joined({verdict, after}, ". "));

  const AidShown shown = aid_shown(workspace_->settings);
  const int stage_to_fade = shown == AidShown::cards ? 3 : drill_stages;
  if (shown == AidShown::nothing || stage < stage_to_fade || score.right < score.asked) return;
  flow.row([&](Row& row) {
    row.text(msg("You need less help with counting now."));
    if (row.button("drill/fade", msg("Fade the aid"))) {
      workspace_.part(&Workspace::settings).later(fade_aid);
    }
  });
}

void DrillView::draw_buttons(Row& row) const {
  const DrillState state = counting_->state();
  draw_way_out(row, course_, "drill/leave", msg("All lessons"));
  row.spring();
  if (state == DrillState::asking) return;
  const bool finished = state == DrillState::finished;
  if (finished && course_->in_agenda()) return draw_go_on(row, course_, "drill/next");
  Text label = state == DrillState::watching ? msg("Next trick") : msg("Next");
  if (finished) label = msg("Another drill");
  if (row.button("drill/next", label, Look::primary) || pressed(Key::right)) {
    press_only_once();
    finished ? course_.later(&Course::count) : counting_.later(&Counting::next);
  }
}

}  // namespace tric
