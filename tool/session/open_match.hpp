#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/match_keeping.hpp"
#include "tool/session/kept.hpp"

namespace tric {

// A match that is open here, and the changes that can be made to it. A change that the rules refuse
// throws Error.
class OpenMatch : public Kept<WholeMatch> {
 public:
  using Kept::Kept;

  const Record& record() const { return (*this)->record; }
  const History& history() const { return record().history; }
  std::optional<MatchId> id() const;
  // What was stored for step `index` of a line, or null.
  const Decision* decision(LineId line, int index) const;
  // A branch without one of its own has its parent's, up to where it leaves it.
  Review review(LineId line) const;

  // A human's move on the main line is their first attempt, unless there has been one.
  void append(const Step& step, LineId line, const Decision* why = nullptr);
  LineId branch(LineId from, int fork, const Step& first, const Decision* why = nullptr);
  void remove_branch(LineId line);
  // Undoes the change that led from `before` to `after`, and keeps all that have followed.
  void undo(const WholeMatch& before, const WholeMatch& after);
  void take_back(int count);
  void retell(int index, const std::vector<Step>& steps);  // as History does, on the main line
  void set_comment(LineId line, const std::string& comment);
  void set_notes(std::vector<Note> notes);
  void hand_over(Seat seat, const PlayerInfo& player);
  void retitle(const std::string& title);
  void set_seed(std::uint64_t seed);
  void add_aid(Aid aid);
  // These three are of the end of the main line.
  void attempt(const Grade& grade);
  void note_help();
  void note_open_hands();
  void add_grades(const FirstAttempts& graded);
  void choose_open_hands(bool open);
  void amend_decision(LineId line, int index, const Decision& decision);
  void set_review(LineId line, const Review& review);

 private:
  bool awaits_human() const;
};

}  // namespace tric
