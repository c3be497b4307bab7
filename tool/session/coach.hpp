#pragma once

#include <cstdint>
#include <optional>

#include "tool/session/session.hpp"
#include "tool/session/why.hpp"

namespace tric {

// What the coach has to say at the place shown.
struct Remark {
  enum class Kind : std::uint8_t {
    hint,
    comparison,  // asked for in the Reasoning panel
    warning,     // of a costly move, which has not been made
    mistake,     // that the review found here
    attempt,     // at a decision that is tried again
  };

  Kind kind = Kind::hint;
  Move move;  // the user's or the record's, in the last three
  Verdict verdict = Verdict::fine;
  double loss = 0;
  bool explained = true;  // a nudge or a wrong attempt is not, until the user asks
};

// Takes the user's moves, and says why: in a hint, before a costly move, at a mistake of a review,
// and when a decision is tried again. It knows only what the seat to move knows. A move is judged
// before it is made, so that the coach speaks before anything new is shown. To a player whose turn
// it is, it first puts a question, and gives the answer when asked again.
class Coach {
 public:
  Coach(Session& session, Settings& settings, Notices& notices)
      : session_(session), settings_(settings), notices_(notices) {}

  Why why;  // of the remark

  bool enabled() const {
    return settings_.on(Setting::coach) || settings_.on(Setting::learners_table);
  }
  void enable(bool on);
  const std::optional<Remark>& remark() const { return remark_; }
  // Of the last move, until the next is made.
  const CoachWords* praise() const { return praise_ ? &praise_->words : nullptr; }
  bool judging() const { return judged_.has_value(); }

  // Call in each frame. Gives what Why::update does.
  std::optional<double> update(double now);

  // `move` must be legal.
  void make(const Move& move);
  void make_anyway();
  // The nudge or, if there is one already, its answer.
  void hint();
  void tell_best();  // with no nudge
  // With the ledger open. Without `other`, against the move that its own reason names.
  void explain(const Decision& decision, const std::optional<Move>& other);
  // Hides the other hands and the answer. The moves tried are judged, and change nothing.
  void try_again();
  void explain_attempt();
  void dismiss();

 private:
  struct Praise {
    CoachWords words;
    Seat seat = Seat::south;
    int opening = 0;
    int step = 0;  // that the move makes
  };

  // Gets the gate's leave to advise, and gives the view if it has it.
  std::optional<PlayerView> take_up();
  void notice_mistake();
  void take_verdict();
  bool is_stale(const Praise& praise) const;

  Session& session_;
  Settings& settings_;
  Notices& notices_;
  std::int64_t stamp_ = -1;
  bool dismissed_ = false;  // at this stamp
  std::optional<Remark> remark_;
  std::optional<Move> judged_;
  std::optional<Praise> praise_;
};

}  // namespace tric
