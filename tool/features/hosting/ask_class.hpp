#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/study/puzzle.hpp"
#include "tool/guest/seen_step.hpp"
#include "tool/hosting/hosting.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/why.hpp"

namespace tric {

// Puts a position to every phone in the room, and then shows the votes and the reason.
class AskClass {
 public:
  AskClass(Workspace& workspace, Hosting& hosting) : workspace_(workspace), hosting_(hosting) {}
  void update();

  // Throws Error unless the Table tab shows a choice that may be put to all.
  void ask_about_table();
  // One that has not been asked yet, while there are any.
  void ask_puzzle(Difficulty difficulty);
  void show_votes();
  // The reason is given against the wrong move that has the most votes.
  void show_answer();
  void end();

  const ClassQuestion* question() const;  // null while there is none
  const SeenTable& table() const { return seen_.value().table; }
  std::optional<Difficulty> difficulty() const;  // of a puzzle
  bool working() const { return answer_wanted_; }
  // All who have voted or are connected.
  int voters() const;

 private:
  void ask(const PlayerView& view);
  void work_on_answer(Room& room);
  std::optional<Move> likeliest_error(const Task& task) const;

  Workspace& workspace_;
  Hosting& hosting_;
  std::optional<SeenStep> seen_;
  std::optional<Puzzle> puzzle_;
  std::set<std::string> asked_;  // puzzles, by their keys
  Rng rng_{fresh_seed()};
  Why why_;
  bool answer_wanted_ = false;
  bool compared_ = false;
};

std::vector<Move> votes_in(const ClassQuestion& question);

}  // namespace tric
