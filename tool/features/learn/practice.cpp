#include "tool/features/learn/practice.hpp"

#include <utility>

#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/notation/words.hpp"
#include "tool/ui/frame.hpp"

namespace tric {

Practice::Practice(Workspace& workspace, Learners& learners)
    : workspace_(workspace), learners_(learners), own_(workspace.database) {}

void Practice::update() {
  if (std::exchange(turns_, learners_.turns()) != learners_.turns()) leave();
  const bool was_working = why.working() && why.explanation() == nullptr;
  if (const std::optional<double> wait = why.update(ui::now())) ui::redraw_in(*wait);
  if (was_working && why.explanation() != nullptr) hear_explanation(*why.explanation());
  if (state_ == State::judging && why.failure()) state_ = State::asking;
  if (workspace_.tab != Tab::learn) return;
  follow_learner();
  const bool read = learners_.is_read() && own_.current();
  if (puzzle_wanted_ && (read || workspace_.database.waiting())) pose_next();
}

void Practice::follow_learner() {
  if (summed_ != log()) {
    summed_ = log();
    progress_ = progress_by_idea(summed_);
    // Another window may have had it, or it came by a link before the log was read.
    if (state_ == State::asking) repeats_ = is_repeat(log(), exercise_.key, wall_time());
  }
  if (own_asked_for_ != learners_.current()) read_mistakes_again();
  // Each attempt is a write, and the mistakes need not be read again after every one.
  if (state_ == State::idle || !own_.current()) own_.refresh();
}

IdeaProgress Practice::overall() const {
  IdeaProgress all;
  for (const auto& [idea, made] : progress_) {
    all.tries += made.tries;
    all.solved += made.solved;
  }
  return all;
}

IdeaProgress Practice::progress(Idea idea) const {
  const auto found = progress_.find(idea);
  return found == progress_.end() ? IdeaProgress() : found->second;
}

std::vector<const Exercise*> Practice::offered(std::optional<Idea> idea) const {
  std::vector<const Exercise*> found;
  const auto add = [&found, idea](const std::vector<Exercise>& exercises) {
    for (const Exercise& exercise : exercises) {
      if (!idea || exercise.puzzle.idea == idea) found.push_back(&exercise);
    }
  };
  add(built_in_exercises());
  if (own_.current()) add(*own_);
  return found;
}

void Practice::read_mistakes_again() {
  const Learner& learner = learners_.current();
  own_asked_for_ = learner;
  own_.ask([learner](Database& db) { return own_exercises(db, learner); });
}

void Practice::start(std::optional<Idea> idea) {
  leave();
  chosen_idea_ = idea;
  book_entry_.reset();
  in_set_ = tried_ = solved_ = 0;
  turns_ = learners_.turns();
  read_mistakes_again();
  puzzle_wanted_ = true;
}

void Practice::start_on(const BookEntry& entry) {
  start(entry.maxim->idea);
  book_entry_ = entry;
}

void Practice::show_example(const BookEntry& entry) {
  const MaximExample& example = entry.example.value();
  start_on(entry);
  puzzle_wanted_ = false;
  show(*example.exercise);
  shows_example_ = true;
  state_ = State::answered;
  best_ = example.best();
  answer_ = example.rival;
  explain();
}

void Practice::pose_next() {
  const Exercise* chosen = next_exercise(book_entry_ ? book_entry_->puzzles : offered(chosen_idea_),
                                         log(), wall_time(), fresh_seed());
  leave();
  if (chosen != nullptr) {
    ++in_set_;
    show(*chosen);
  } else {
    workspace_.notices.news(msg("There is no puzzle on this idea yet."));
  }
}

std::optional<Link> Practice::link() const {
  if (state_ == State::idle) return std::nullopt;
  const Puzzle& puzzle = exercise_.puzzle;
  return Link{Link::Kind::puzzle, write_puzzle(puzzle), main_line, puzzle.history.length(),
              Viewer::of(puzzle.view().seat)};
}

void Practice::open(const Link& link) {
  const Puzzle puzzle = read_puzzles(link.text, link_name).at(0);
  start({});
  puzzle_wanted_ = false;
  show({.puzzle = puzzle, .key = puzzle.key()});
}

bool Practice::pose(const Item& item) {
  std::optional<Exercise> found;
  if (!item.text.empty()) {
    const Puzzle puzzle = read_puzzles(item.text, link_name).at(0);
    found = {.puzzle = puzzle, .key = puzzle.key()};
  }
  const std::string key = found ? found->key : item.subject;
  for (const Exercise* exercise : offered({})) {
    if (exercise->key != key || exercise->match.has_value() != (item.kind == Item::Kind::mistake)) {
      continue;
    }
    if (!found || found->puzzle.task == exercise->puzzle.task) found = *exercise;
  }
  if (!found) return false;
  leave();
  chosen_idea_.reset();
  book_entry_.reset();
  in_set_ = tried_ = solved_ = 0;
  show(std::move(*found));
  return true;
}

void Practice::show(Exercise exercise) {
  exercise_ = std::move(exercise);
  repeats_ = is_repeat(log(), exercise_.key, wall_time());
  state_ = State::asking;
  ++posed_;
}

void Practice::answer(std::optional<Move> move) {
  if (state_ != State::asking) return;
  const Puzzle& puzzle = exercise_.puzzle;
  const PlayerView view = puzzle.view();
  if (move && !view.legal.allows(*move)) return;
  answer_ = move;
  const bool right = move && puzzle.is_right(*move);
  // A review, or whoever sent a link, has only compared two moves, so a third must be graded.
  if (!exercise_.proven && move && !right &&
      !(puzzle.tempting() && are_equal(view, *move, *puzzle.tempting()))) {
    state_ = State::judging;
    return why.judge(view, *move);
  }
  settle(right ? *move : puzzle.task.best.front());
  explain();
}

void Practice::hear_explanation(const Explanation& told) {
  if (state_ == State::answered) {
    // The short search behind it can fail to see what the puzzle's long one did.
    if (!are_equal(exercise_.puzzle.view(), told.best, best_)) why.clear();
  } else if (is_error(told.loss, told.margin)) {
    settle(told.best);
  } else {
    settle(*answer_);
    explain();
  }
}

void Practice::explain() {
  const Puzzle& puzzle = exercise_.puzzle;
  const std::optional<Move> rival = answer_ && !answered_rightly() ? answer_ : puzzle.tempting();
  rival ? why.compare(puzzle.view(), best_, *rival) : why.hint(puzzle.view());
}

void Practice::settle(const Move& best) {
  state_ = State::answered;
  best_ = best;
  const Attempt attempt{exercise_.key, exercise_.puzzle.idea, answered_rightly(), wall_time()};
  // If another has been chosen while it was judged, the answer is not theirs.
  if (turns_ != learners_.turns()) return;
  learners_.log(attempt);
  const bool right = answer_that_counts(log(), attempt.puzzle).value_or(attempt).solved;
  const std::optional<Move> move = right == attempt.solved ? answer_
                                   : right                 ? std::optional(best)
                                                           : std::nullopt;
  const Maxim* maxim = maxim_tested(exercise_.puzzle);
  first_try_ = {move ? to_string(*move) : "", std::string(maxim != nullptr ? maxim->keyword : ""),
                right};
  if (repeats_) return;
  ++tried_;
  solved_ += attempt.solved ? 1 : 0;
}

void Practice::next() {
  if (state_ != State::answered) return;
  puzzle_wanted_ = in_set_ < set_size;
  if (puzzle_wanted_) return;
  leave();
  if (tried_ > 0) workspace_.notices.news(msg("Right: {0} of {1}", solved_, tried_));
}

void Practice::leave() {
  puzzle_wanted_ = false;
  state_ = State::idle;
  shows_example_ = false;
  answer_.reset();
  why.clear();
}

}  // namespace tric
