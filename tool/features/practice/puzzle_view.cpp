#include "tool/features/practice/puzzle_view.hpp"

#include <utility>
#include <vector>

#include "engine/rules/games.hpp"
#include "tool/features/practice/round_so_far.hpp"
#include "tool/panels/terms.hpp"
#include "tool/panels/why_panel.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;
using PuzzleState = Practice::State;

namespace {

Text aim_of(const PlayerView& view) {
  if (view.phase == Phase::contract) return msg("Think of this round, and of the calls to come.");
  return view.contract == Contract::no_tricks ? msg("Take as few tricks as you can.")
                                              : msg("Take as many tricks as you can.");
}

std::vector<CardTag> answer_tags(const Practice& practice) {
  std::vector<CardTag> tags;
  const CardSet best = practice.best().cards;
  for (const Card card : best) tags.push_back({card, verbatim("✓"), colour::good});
  for (const Card card : practice.answer_given().value_or(Move()).cards - best) {
    tags.push_back({card, verbatim("✗"), colour::warning});
  }
  return tags;
}

}  // namespace

void PuzzleView::draw(const TableAndSide& parts) {
  const Exercise& exercise = practice_->exercise();
  if (!scene_ || scene_->posed != practice_->posed()) {
    const PlayerView view = exercise.puzzle.view();
    scene_ = {practice_->posed(), view, {exercise.puzzle.history.end(), Viewer::of(view.seat)}};
    table_ = {};
    focused_for_.reset();
  }
  const PuzzleState state = practice_->state();
  // With none, the table takes the focus.
  if (std::exchange(focused_for_, state) != state) {
    focus(state == PuzzleState::answered ? "puzzle/next" : "");
  }
  const PlayerView& view = scene_->view;
  const Naming naming(names(view.seat), exercise.match ? Seat::south : view.seat);
  draw_table(parts.table, scene_->table);

  Rect side = parts.side;
  const bool in_columns = parts.stacked && side.w >= 800 && side.h >= round_so_far_height;
  if (!in_columns && side.h < round_so_far_height + 300) return draw_narrow_side(side, view);
  const Rect so_far = in_columns ? side.cut_right(side.w * 0.45F, panel_gap)
                                 : side.cut_bottom(round_so_far_height, panel_gap);
  Rect page = panel(side).inset(6, 6);
  const Rect buttons = page.cut_bottom(34);
  draw_page(page, view);
  draw_buttons(buttons);
  draw_round_so_far(so_far, view);
}

void PuzzleView::draw_page(Rect area, const PlayerView& view) const {
  draw_heading(area.cut_top(18, 4));
  practice_->state() == PuzzleState::answered ? draw_answer(area) : draw_question(area, view);
}

// The buttons stay in sight, and the rest scrolls.
void PuzzleView::draw_narrow_side(Rect side, const PlayerView& view) const {
  const Rect buttons = side.cut_bottom(36, 6).inset(6, 0);
  const bool answered = practice_->state() == PuzzleState::answered;
  const bool more_to_say = practice_->chosen_idea() || game_of(view.rules) != Game::standard ||
                           practice_->why.working() || practice_->why.failure();
  float height = more_to_say ? 230 : 128;
  if (answered) height = practice_->why.opened() ? 330 : 260;
  {
    const Scroll scroll("puzzle/side/" + std::to_string(2 * scene_->posed + (answered ? 1 : 0)),
                        side, height + 6 + round_so_far_height);
    Rect rest = scroll.content();
    draw_page(panel(rest.cut_top(height, 6)), view);
    draw_round_so_far(rest, view);
  }
  draw_buttons(buttons);
}

// In a built-in puzzle the learner sits South, as in a match, whichever seat the record has.
PerSeat<std::string> PuzzleView::names(Seat seat) const {
  if (practice_->exercise().match) return practice_->exercise().names;
  const Naming directions({});
  PerSeat<std::string> names;
  for (int place = 0; place < seat_count; ++place) {
    names[left_of(seat, place)] = say(verbatim(left_of(Seat::south, place)));
  }
  if (!practice_->learner().empty()) names[seat] = practice_->learner();
  return names;
}

void PuzzleView::draw_table(Rect area, const SeenTable& table) {
  TableScene scene{.table = table, .movable = practice_->state() == PuzzleState::asking};
  if (scene.movable) scene.prompt = table.prompt;
  if (practice_->state() == PuzzleState::answered) {
    scene.suggested = practice_->best();
    scene.tags = answer_tags(*practice_);
  }
  const TableAction action =
      draw_explained(table_, area, scene, practice_.part(&Practice::why), Figures::left_out);
  if (action.move) practice_.later(&Practice::answer, action.move);
}

void PuzzleView::draw_heading(Rect row) const {
  const Exercise& exercise = practice_->exercise();
  const Text kind = exercise.match ? msg("From your match {0}", *exercise.match)
                                   : title(exercise.puzzle.difficulty);
  row.cut_left(
      text(row, joined({msg("Practice"), kind}, " · "), {Font::small_bold, colour::accent}), 10);
  if (practice_->repeats()) {
    text(row, msg("Seen today: does not count"), {Font::small, colour::warning, Align::right});
    return;
  }
  if (practice_->tried() == 0) return;
  text(row, msg("right: {0} of {1}", practice_->solved(), practice_->tried()),
       {Font::small, colour::muted, Align::right});
}

void PuzzleView::draw_question(Rect area, const PlayerView& view) const {
  paragraph(area, question_of(view), {Font::large}, 8);
  paragraph(area, aim_of(view), {Font::reading}, 12);
  if (game_of(view.rules) != Game::standard) {
    paragraph(area, msg("Rules: {0}", label(view.rules)), {Font::body, colour::accent}, 12);
  }
  if (const std::optional<Idea> idea = practice_->chosen_idea()) {
    paragraph(area, title(*idea), {Font::bold, colour::muted}, 2);
    paragraph(area, description(*idea), {Font::body, colour::muted}, 12);
  }
  // It says that the answer is being graded, or why that failed.
  draw_why(area, practice_.part(&Practice::why), Figures::left_out);
}

void PuzzleView::draw_answer(Rect area) const {
  const Text best = label(practice_->best());
  const std::optional<Move>& given = practice_->answer_given();
  Text verdict = msg("Best: {0}", best);
  if (practice_->answered_rightly()) {
    verdict = joined({verbatim("✓"), msg("Right: {0}", best)}, " ");
  } else if (given) {
    verdict = joined({verbatim("✗"), msg("{0} is better than {1}", best, label(*given))}, " ");
  }
  const Font font = width_of(verdict, Font::large) <= area.w ? Font::large : Font::heading;
  paragraph(area, verdict, {font, practice_->answered_rightly() ? colour::good : colour::text}, 8);

  const Why& why = practice_->why;
  const std::optional<Idea> idea = practice_->exercise().puzzle.idea;
  if (why.working() || why.explanation() != nullptr || !idea) {
    draw_why(area, practice_.part(&Practice::why), Figures::left_out);
  } else {
    paragraph(area, title(*idea), {Font::heading, colour::accent}, 3);
    paragraph(area, description(*idea));
  }
}

void PuzzleView::draw_buttons(Rect row) const {
  if (practice_->state() == PuzzleState::answered) {
    if (button_right("puzzle/next", row, msg("Next puzzle"), Look::primary) ||
        pressed(Key::enter) || pressed(Key::right)) {
      practice_.later(&Practice::next);
    }
  } else if (button_right("puzzle/answer", row, msg("Show the answer")) ||
             (workspace_->presenting && pressed(Key::right))) {
    press_only_once();
    practice_.later(&Practice::answer, std::optional<Move>());
  }
  if (link("puzzle/leave", row, msg("All ideas")) || pressed(Key::escape)) {
    practice_.later(&Practice::leave);
  }
}

}  // namespace tric
