#include "tool/features/learn/puzzle_view.hpp"

#include <utility>
#include <vector>

#include "engine/rules/games.hpp"
#include "tool/features/learn/agenda_view.hpp"
#include "tool/features/learn/round_so_far.hpp"
#include "tool/panels/terms.hpp"
#include "tool/panels/why_panel.hpp"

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

void PuzzleView::draw(Rect area) {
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
  arrange(area, {table_panel([&](Flow& flow) { draw_table(flow, scene_->table); }),
                 {.id = "puzzle/" + std::to_string(scene_->posed),
                  .name = practice_->shows_example() ? msg("An example") : msg("Practice"),
                  .body = [&](Flow& flow) { draw_page(flow, view); },
                  .need = Need::needed,
                  .wish = {420}},
                 {"so-far", msg("So far"), [&](Flow& flow) { draw_round_so_far(flow, view); }}});
}

void PuzzleView::draw_page(Flow& flow, const PlayerView& view) const {
  if (practice_->shows_example()) {
    draw_example(flow, practice_->book_entry().value());
  } else {
    flow.row([this](Row& row) { draw_heading(row); });
    practice_->state() == PuzzleState::answered ? draw_answer(flow) : draw_question(flow, view);
  }
  flow.foot();
  flow.row([this](Row& row) { draw_buttons(row); });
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

void PuzzleView::draw_table(Flow& flow, const SeenTable& table) {
  TableScene scene{.table = table, .movable = practice_->state() == PuzzleState::asking};
  if (scene.movable) scene.prompt = table.prompt;
  if (practice_->state() == PuzzleState::answered) {
    scene.suggested = practice_->best();
    scene.tags = answer_tags(*practice_);
  }
  const TableAction action =
      draw_explained(table_, flow, scene, practice_.part(&Practice::why), Figures::left_out);
  if (action.move) practice_.later(&Practice::answer, action.move);
}

void PuzzleView::draw_heading(Row& row) const {
  const Exercise& exercise = practice_->exercise();
  const Text kind = exercise.match ? msg("From your match {0}", *exercise.match)
                                   : title(exercise.puzzle.difficulty);
  Text place = course_->in_agenda() ? place_in_agenda(*course_) : msg("Practice");
  if (practice_->place_in_set() > 0) {
    place = msg("{0}, {1} of {2}", place, practice_->place_in_set(), Practice::set_size);
  }
  row.text(joined({place, kind}, " · "), {Font::small_bold, colour::accent});
  row.spring();
  if (practice_->repeats()) {
    row.text(msg("Seen today: does not count"), {Font::small, colour::warning});
  } else if (practice_->tried() > 0 && !course_->in_agenda()) {
    row.text(msg("right: {0} of {1}", practice_->solved(), practice_->tried()),
             {Font::small, colour::muted});
  }
}

void PuzzleView::draw_question(Flow& flow, const PlayerView& view) const {
  flow.title(question_of(view));
  flow.prose(aim_of(view));
  announce("puzzle/" + std::to_string(scene_->posed), joined({question_of(view), aim_of(view)}));
  if (game_of(view.rules) != Game::standard) {
    flow.text(msg("Rules: {0}", label(view.rules)), {Font::body, colour::accent});
  }
  if (const std::optional<Idea> idea = practice_->chosen_idea()) {
    flow.text(title(*idea), {Font::bold, colour::muted});
    const std::optional<BookEntry>& entry = practice_->book_entry();
    flow.text(entry ? entry->maxim->text : description(*idea), {Font::body, colour::muted});
  }
  // It says that the answer is being graded, or why that failed.
  draw_why(flow, practice_.part(&Practice::why), Figures::left_out);
}

void PuzzleView::draw_answer(Flow& flow) const {
  const Text best = label(practice_->best());
  const std::optional<Move>& given = practice_->answer_given();
  Text verdict = msg("Best: {0}", best);
  if (practice_->answered_rightly()) {
    verdict = joined({verbatim("✓"), msg("Right: {0}", best)}, " ");
  } else if (given) {
    verdict = joined({verbatim("✗"), msg("{0} is better than {1}", best, label(*given))}, " ");
  }
  flow.title(verdict, practice_->answered_rightly() ? colour::good : colour::text);
  announce("verdict", verdict);

  const Why& why = practice_->why;
  const std::optional<Idea> idea = practice_->exercise().puzzle.idea;
  if (why.working() || why.explanation() != nullptr || !idea) {
    draw_why(flow, practice_.part(&Practice::why), Figures::left_out);
  } else {
    flow.text(title(*idea), {Font::heading, colour::accent});
    flow.prose(description(*idea));
  }
}

void PuzzleView::draw_example(Flow& flow, const BookEntry& entry) const {
  const Text verdict = msg("{0} is better than {1}", label(practice_->best()),
                           label(practice_->answer_given().value()));
  flow.text(msg("An example"), {Font::small_bold, colour::accent});
  flow.title(verdict);
  announce("verdict", verdict);
  const Explanation* told = practice_->why.explanation();
  if (told != nullptr && told->maxim == entry.maxim)
    return draw_why(flow, practice_.part(&Practice::why), Figures::left_out);
  // The maxim needs no search, so it is told at once, and even if the search cites another.
  flow.text(title(entry.maxim->idea), {flow.roomy() ? Font::heading : Font::bold, colour::accent});
  flow.prose(joined({entry.maxim->text, how_often(entry.reliability), entry.example_facts()}));
}

void PuzzleView::draw_buttons(Row& row) const {
  const Text back = practice_->book_entry() ? msg("Back to the book") : msg("All ideas");
  draw_way_out(row, course_, "puzzle/leave", back);
  row.spring();
  if (practice_->state() == PuzzleState::answered) {
    if (course_->in_agenda()) return draw_go_on(row, course_, "puzzle/next");
    Text next = practice_->shows_example() ? msg("Practise it") : msg("Next puzzle");
    if (practice_->place_in_set() == Practice::set_size) next = msg("Finish");
    if (row.button("puzzle/next", next, Look::primary) || pressed(Key::enter) ||
        pressed(Key::right)) {
      practice_.later(&Practice::next);
    }
  } else if (row.button("puzzle/answer", msg("Show the answer")) ||
             (workspace_->presenting && pressed(Key::right))) {
    press_only_once();
    practice_.later(&Practice::answer, std::optional<Move>());
  }
}

}  // namespace tric
