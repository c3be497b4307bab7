#include "tool/features/hosting/ask_class.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "tool/panels/poll_panel.hpp"
#include "tool/session/exercise.hpp"

namespace tric {

const ClassQuestion* AskClass::question() const {
  const Room* room = hosting_.room();
  return room != nullptr && room->question() && seen_ ? &*room->question() : nullptr;
}

std::optional<Difficulty> AskClass::difficulty() const {
  return puzzle_ ? std::optional(puzzle_->difficulty) : std::nullopt;
}

int AskClass::voters() const {
  const auto counts = [this](const GuestInfo& guest) {
    return guest.here || question()->votes.contains(guest.id);
  };
  return static_cast<int>(std::ranges::count_if(hosting_.room()->guests(), counts));
}

void AskClass::ask(const PlayerView& view) {
  seen_.emplace(view, view.seat, 1);
  hosting_.room()->ask_class(view);
  answer_wanted_ = compared_ = false;
  why_.clear();
}

void AskClass::ask_about_table() {
  const Room* room = hosting_.room();
  if (room == nullptr) return;
  Gate& gate = workspace_.session.gate;
  const SeenTable& shown = gate.table();
  const std::optional<PlayerView> view = shown.turn ? gate.view(*shown.turn) : std::nullopt;
  if (!view || view->legal.forced()) {
    throw Error(
        msg("under Table, first go to a step where a player whose hand is shown has a choice"));
  }
  for (const TableInfo& table : room->tables()) {
    // A table with the same deals may be behind the one that is shown.
    const auto is_shown = [&](const TableInfo& other) {
      return other.match && other.match == workspace_.session.place.match_id() &&
             other.deals == table.deals;
    };
    if (table.playing() && std::ssize(table.results) < view->round &&
        std::ranges::any_of(room->tables(), is_shown)) {
      throw Error(msg("table {0} has not finished this round, so that hand must stay hidden",
                      table.number));
    }
  }
  gate.ask_for_advice();
  ask(*view);
  puzzle_.reset();
  why_.hint(*view);
}

void AskClass::ask_puzzle(Difficulty difficulty) {
  if (hosting_.room() == nullptr) return;
  std::vector<const Exercise*> all;
  for (const Exercise& exercise : built_in_exercises()) {
    if (exercise.puzzle.difficulty == difficulty) all.push_back(&exercise);
  }
  std::vector<const Exercise*> fresh = all;
  std::erase_if(fresh, [this](const Exercise* each) { return asked_.contains(each->key); });
  if (fresh.empty()) fresh = all;
  const Exercise& picked =
      *fresh.at(static_cast<std::size_t>(rng_.below(static_cast<int>(fresh.size()))));
  asked_.insert(picked.key);
  ask(picked.puzzle.view());
  puzzle_ = picked.puzzle;
}

void AskClass::show_votes() {
  if (question() != nullptr) hosting_.room()->show_votes();
}

void AskClass::show_answer() { answer_wanted_ = question() != nullptr && !question()->answer; }

void AskClass::end() {
  if (question() != nullptr) hosting_.room()->end_question();
}

std::optional<Move> AskClass::likeliest_error(const Task& task) const {
  for (const auto& [move, count] : tally(votes_in(*question()))) {
    if (!task.is_right(question()->view, move)) return move;
  }
  return puzzle_ ? puzzle_->tempting() : std::nullopt;
}

void AskClass::update() {
  if (question() == nullptr) {
    answer_wanted_ = false;
    return why_.clear();
  }
  why_.update(0);
  if (answer_wanted_ && !why_.working()) work_on_answer(*hosting_.room());
}

void AskClass::work_on_answer(Room& room) {
  const PlayerView& view = question()->view;
  if (const std::optional<Text> failure = why_.failure()) {
    answer_wanted_ = false;
    throw Error(*failure);
  }
  if (!std::exchange(compared_, true)) {
    const Task task = puzzle_ ? puzzle_->task : Task{{why_.explanation()->best}};
    const std::optional<Move> error = likeliest_error(task);
    if (error) return why_.compare(view, task.best.front(), *error);
    if (puzzle_) return why_.hint(view);
  }
  answer_wanted_ = false;
  room.show_answer({why_.explanation()->best, why_.explanation()->plain_why()});
}

std::vector<Move> votes_in(const ClassQuestion& question) {
  std::vector<Move> votes;
  votes.reserve(question.votes.size());
  for (const auto& vote : question.votes) votes.push_back(vote.second);
  return votes;
}

}  // namespace tric
