#include "tool/features/practice/practice.hpp"

#include <ctime>
#include <utility>

#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "tool/ui/frame.hpp"

namespace tric {

Practice::Practice(Workspace& workspace) : workspace_(workspace), own_(workspace.database) {}

void Practice::follow(const std::string& learner) {
  leave();
  learner_ = learner;
  log_.clear();
  progress_.clear();
  log_read_ = false;
  own_asked_with_.reset();
  // What is answered while the database is held up comes after what it has.
  const auto take = [this, followed = ++followed_](const std::vector<Attempt>& stored) {
    if (followed != followed_) return;
    log_.insert(log_.begin(), stored.begin(), stored.end());
    progress_ = progress_by_idea(log_);
    log_read_ = true;
  };
  workspace_.database.read([learner](Database& db) { return attempts_of(db, learner); }, take,
                           [this, take](const Text& cause) {
                             workspace_.notices.fault(cause);
                             take({});
                           });
}

void Practice::update() {
  const bool was_working = why.working() && why.explanation() == nullptr;
  if (const std::optional<double> wait = why.update(ui::now())) ui::redraw_in(*wait);
  if (was_working && why.explanation() != nullptr) hear_explanation(*why.explanation());
  if (state_ == State::judging && why.failure()) state_ = State::asking;
  if (workspace_.tab != Tab::learn) return;
  watch_own_mistakes();
  if (puzzle_wanted_ && ((log_read_ && own_.current()) || workspace_.database.waiting())) pose();
}

void Practice::watch_own_mistakes() {
  const Unfinished unfinished =
      workspace_.settings.on(Setting::closed_hands) ? Unfinished::left_out : Unfinished::if_open;
  if (std::exchange(own_asked_with_, unfinished) != unfinished) {
    own_.ask([learner = learner_, unfinished](Database& db) {
      return own_exercises(db, learner, unfinished);
    });
  }
  // Each attempt is a write, and the mistakes need not be read again after every one.
  if (state_ == State::idle || !own_.current()) own_.refresh();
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

void Practice::start(std::optional<Idea> idea) {
  leave();
  chosen_idea_ = idea;
  tried_ = solved_ = 0;
  own_asked_with_.reset();  // a review may just have found more
  puzzle_wanted_ = true;
}

void Practice::pose() {
  const Exercise* chosen = next_exercise(offered(chosen_idea_), log_, fresh_seed());
  leave();
  if (chosen != nullptr) {
    exercise_ = *chosen;
    state_ = State::asking;
    ++posed_;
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
  exercise_ = {.puzzle = puzzle, .key = puzzle.key()};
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
      !(puzzle.tempting && are_equal(view, *move, *puzzle.tempting))) {
    state_ = State::judging;
    return why.judge(view, *move);
  }
  settle(right ? *move : puzzle.best.front());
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
  const std::optional<Move> rival = answer_ && !answered_rightly() ? answer_ : puzzle.tempting;
  rival ? why.compare(puzzle.view(), best_, *rival) : why.hint(puzzle.view());
}

void Practice::settle(const Move& best) {
  state_ = State::answered;
  best_ = best;
  const Attempt attempt{exercise_.key, exercise_.puzzle.idea, answered_rightly(),
                        std::time(nullptr)};
  log_.push_back(attempt);
  progress_ = progress_by_idea(log_);
  ++tried_;
  solved_ += attempt.solved ? 1 : 0;
  workspace_.database.write(
      [learner = learner_, attempt](Database& db) { log_attempt(db, learner, attempt); }, [] {},
      [this](const Text& cause) {
        workspace_.notices.fault(msg("Your progress is not saved: {0}", cause));
      });
}

void Practice::next() {
  if (state_ == State::answered) puzzle_wanted_ = true;
}

void Practice::leave() {
  puzzle_wanted_ = false;
  state_ = State::idle;
  answer_.reset();
  why.clear();
}

}  // namespace tric
