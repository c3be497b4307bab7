#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "tool/session/open_match.hpp"
#include "tool/session/outline.hpp"

namespace tric {

// The place shown: a line of the match on the table, and a count of its steps. It tells anyone
// where that is and what all seats know of the match. The cards are had only through the Gate.
class Place {
 public:
  // A branch, without its moves.
  struct Fork {
    LineId id = main_line;
    int step = 0;
    bool leaves_line_shown = false;
  };
  enum class Change : std::uint8_t {
    opened,  // another match
    sought,  // by the user
    moved,   // with the play
  };

  Place(std::shared_ptr<OpenMatch> match, Notices& notices, std::function<void(Change)> changed);

  LineId line() const { return line_; }
  int step() const { return state_.steps(); }
  int length() const { return outline_.length; }
  bool at_present() const { return line_ == main_line && step() == length(); }
  const Outline& outline() const { return outline_; }
  std::vector<Fork> branches() const;

  // Differs for each match opened.
  int opening() const { return opening_; }
  std::optional<MatchId> match_id() const { return match_->id(); }
  // What the database knows the match by, even before it is stored. That of a record that was read
  // changes if it turns out to be a stored match.
  const std::string& match_key() const { return (*match_)->hold.key; }
  bool came_as_record() const { return (*match_)->imported; }
  // It is being played in a room, so no seat is this window's, and only the room moves it on.
  bool hosted() const { return match_key() == hosted_key_ && !finished(); }
  const std::string& title() const { return record().title; }
  const PerSeat<PlayerInfo>& players() const { return record().players; }
  PerSeat<std::string> names() const { return names_.value_or(record().names()); }
  // A learner may have got another name since. The record keeps the one that it was played under.
  void call_players(const PerSeat<std::string>& names) { names_ = names; }
  const Setup& setup() const { return history().setup(); }
  AidSet aids() const { return record().aids; }
  bool finished() const { return history().end().phase() == Phase::over; }
  const std::vector<RoundResult>& main_results() const { return history().end().results(); }
  // Why the latest change is not in the database.
  const std::optional<Text>& unsaved() const { return match_->unsaved(); }

  void seek(int step);
  void show_line(LineId line, std::optional<int> step = {});
  void set_comment(const std::string& comment);  // of the branch shown
  void delete_branch();
  // Brings back the branch or the note that was deleted last, until a move is made.
  bool can_undo() const { return undo_.has_value(); }
  void undo();

 private:
  friend class Gate;
  friend class LivePlay;
  friend class Reviewer;
  friend class Session;

  const Record& record() const { return match_->record(); }
  const History& history() const { return match_->history(); }
  std::optional<Move> next_move() const;  // as recorded

  // Makes a change that can be undone, and says so.
  void change_undoably(const Text& news, const std::function<void()>& change);
  void open(std::shared_ptr<OpenMatch> match, LineId line, int step);
  // After the line has grown or shrunk.
  void show_anew(LineId line, int step, Change change = Change::moved);
  void show(LineId line, int step, Change change);

  struct Undo {
    WholeMatch before;
    WholeMatch after;
    std::vector<Step> path;  // of the line that was shown
    int step = 0;
  };

  std::shared_ptr<OpenMatch> match_;
  Notices& notices_;
  std::function<void(Change)> changed_;
  int opening_ = 0;
  std::string hosted_key_;
  std::optional<PerSeat<std::string>> names_;
  LineId line_ = main_line;
  Match state_;
  Outline outline_;
  std::vector<Step> path_;  // of the line shown, by which it is found after a merge
  std::optional<Undo> undo_;
};

}  // namespace tric
