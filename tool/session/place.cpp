#include "tool/session/place.hpp"

#include <algorithm>
#include <utility>

namespace tric {

Place::Place(std::shared_ptr<OpenMatch> match, Notices& notices,
             std::function<void(Change)> changed)
    : match_(std::move(match)), notices_(notices), changed_(std::move(changed)) {}

std::vector<Place::Fork> Place::branches() const {
  std::vector<Fork> forks;
  for (const Line& line : history().lines()) {
    if (line.id == main_line) continue;
    forks.push_back(
        {line.id, line.fork,
         line.fork <= length() && history().owner(line.fork - 1, line_) == line.parent});
  }
  return forks;
}

std::optional<Move> Place::next_move() const {
  if (step() == length()) return std::nullopt;
  const auto* move = std::get_if<Move>(&history().step(step(), line_));
  return move != nullptr ? std::optional(*move) : std::nullopt;
}

void Place::open(std::shared_ptr<OpenMatch> match, LineId line, int step) {
  match_ = std::move(match);
  ++opening_;
  names_.reset();
  undo_.reset();
  show_anew(line, step, Change::opened);
}

void Place::show_anew(LineId line, int step, Change change) {
  line_ = line;
  outline_ = Outline(history(), line);
  path_ = history().path(line);
  show(line, step, change);
}

void Place::show(LineId line, int step, Change change) {
  if (line != line_) return show_anew(line, step, change);
  state_ = history().at(std::clamp(step, 0, length()), line);
  changed_(change);
}

void Place::seek(int step) {
  if (std::clamp(step, 0, length()) != this->step()) show(line_, step, Change::sought);
}

void Place::show_line(LineId line, std::optional<int> step) {
  const int fork = line == main_line ? history().line(line_).fork : history().line(line).fork + 1;
  show(line, step.value_or(fork), Change::sought);
}

void Place::set_comment(const std::string& comment) { match_->set_comment(line_, comment); }

void Place::delete_branch() {
  const Line gone = history().line(line_);
  change_undoably(msg("Branch {0} was deleted.", gone.id), [&] { match_->remove_branch(gone.id); });
  show_anew(gone.parent, gone.fork, Change::sought);
}

void Place::change_undoably(const Text& news, const std::function<void()>& change) {
  WholeMatch before = **match_;
  change();
  undo_ = {std::move(before), **match_, path_, step()};
  notices_.post({news, Notice::Tone::news, {{msg("Undo"), [this] { undo(); }}}, "news"});
}

void Place::undo() {
  const std::optional<Undo> last = std::exchange(undo_, std::nullopt);
  notices_.withdraw("news");
  if (!last) throw Error(msg("the match has changed since, so that can't be undone"));
  match_->undo(last->before, last->after);
  show_anew(nearest_line(history(), last->path).line, last->step, Change::sought);
}

}  // namespace tric
