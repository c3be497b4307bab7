#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/game/match.hpp"

namespace tric {

using LineId = int;
inline constexpr LineId main_line = 0;

inline constexpr int max_branches = 1000;
inline constexpr int max_branch_depth = 50;

// The main line, or a branch: its parent's first `fork` steps, and then its own.
struct Line {
  LineId id = main_line;
  LineId parent = main_line;
  int fork = 0;
  std::vector<Step> steps;  // its own
  std::string comment;

  int length() const { return fork + static_cast<int>(steps.size()); }
  bool operator==(const Line&) const = default;
};

// A match as its steps, with the branches tried from them. Every line in it is legal, and any
// state is had by replay. What may not be done throws Error and changes nothing.
class History {
 public:
  explicit History(const Setup& setup = {});

  const Setup& setup() const { return end_.setup(); }
  // The main line first, and every branch after its parent.
  const std::vector<Line>& lines() const { return lines_; }
  const Line& line(LineId id) const;
  bool has_line(LineId id) const;
  int length(LineId id = main_line) const { return line(id).length(); }
  // The line whose own step this is. Steps count from 0 here: step i leads from at(i) to at(i + 1).
  LineId owner(int index, LineId id) const;
  const Step& step(int index, LineId id = main_line) const;
  std::vector<Step> path(LineId id = main_line) const;

  // The state after `count` steps.
  Match at(int count, LineId id = main_line) const;
  const Match& end() const { return end_; }
  // A history of only the first `count` steps of a line.
  History prefix(int count, LineId id = main_line) const;

  // The index of the deal or the position that the first `count` steps of a line end with.
  int round_start(int count, LineId id = main_line) const;

  // The last card of a round from a real table also fills in all that follows from the play.
  // Cards that are added without deducing are checked by that one, or else by confirm().
  void append(const Step& step, LineId id = main_line, Deduce deduce = Deduce::yes);
  // Throws Error if no deal fits a round that is in play at the end of a line.
  void confirm(LineId id);
  // Puts other steps in place of a line's own from `index` on, where no branch may leave them.
  void retell(int index, const std::vector<Step>& steps, LineId id = main_line);
  // Appends to the main line. A branch that leaves its end with this very step, as after a move is
  // taken back and made again, now leaves it a step later. One with no step or comment left goes.
  void advance(const Step& step);
  // A new branch that makes `first` after `fork` steps of `from`. It hangs from the line that owns
  // the step before it, where the round must be settled. It gets the id `wanted`, or else one
  // higher than any in use.
  LineId branch(LineId from, int fork, const Step& first, std::optional<LineId> wanted = {});
  void set_comment(LineId id, std::string comment);
  // Removes a branch, and the branches that hang from it.
  void remove(LineId id);
  // Shortens the main line to `count` steps. The withdrawn steps become the branch returned.
  LineId take_back(int count);

  bool operator==(const History& other) const {
    return setup() == other.setup() && lines_ == other.lines_;
  }

 private:
  std::size_t index_of(LineId id) const;
  int depth(LineId id) const;
  LineId unused_id() const;
  Match& end_of(LineId id);
  void replace_steps(int index, const std::vector<Step>& steps, LineId id, Deduce deduce);
  void settle_with(const Move& last_card, PartRound round, LineId id);

  std::vector<Line> lines_;
  Match end_;
  // The end of the branch last added to, so that reading a long one does not replay it each step.
  LineId growing_ = main_line;
  Match growing_end_;
};

}  // namespace tric
