#pragma once

#include <optional>

#include "engine/study/deal_run.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/learners.hpp"
#include "tool/session/recall.hpp"
#include "tool/session/set_deals.hpp"

namespace tric {

// One learner's deals to play: the list of them, and the one under way.
class DealPlay {
 public:
  // A move that was not made.
  struct Halt {
    Move move;
    bool judged = false;    // it was a key decision
    bool answered = false;  // the line's move may be shown
  };

  DealPlay(Workspace& workspace, Learners& learners) : workspace_(workspace), learners_(learners) {}
  void update();

  Why why;  // of the line's move, against the one that was halted
  Recall recall;

  const Learners& learners() const { return learners_; }
  bool active() const { return listing_ || run_; }
  const DealRun* run() const { return run_ ? &*run_ : nullptr; }
  int begun() const { return begun_; }  // counts the runs
  const std::optional<Halt>& halt() const { return halt_; }
  // The learner's last move was a key decision.
  bool just_decided() const { return just_decided_; }
  // Those of the key decisions so far.
  const std::vector<PastDecision>& moments() const { return moments_; }

  // For an agenda. Beginning again does not undo a miss of the last day.
  const std::vector<FirstTry>& first_tries() const { return first_tries_; }

  void open_list();
  void begin(const SetDeal& deal);
  // Throws Error if there is none. With no id, the learner's next, once their past has been read.
  void begin_named(const std::string& id);
  void try_again() { begin(SetDeal(run_.value().deal())); }
  void leave();

  // An illegal move changes nothing.
  void attempt(const Move& move);
  void answer();
  void dismiss();
  void follow_line();

 private:
  void note_try();
  void pace();

  Workspace& workspace_;
  Learners& learners_;
  int turns_ = 0;  // the learners'
  bool listing_ = false;
  bool next_wanted_ = false;
  std::optional<DealRun> run_;
  int begun_ = 0;
  std::optional<Halt> halt_;
  bool just_decided_ = false;
  std::vector<PastDecision> moments_;
  std::vector<FirstTry> first_tries_;
  std::optional<double> next_move_at_;
};

}  // namespace tric
