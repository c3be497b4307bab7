#pragma once

#include <cstdint>
#include <optional>

#include "engine/study/narration.hpp"
#include "tool/session/computer.hpp"
#include "tool/session/new_match.hpp"
#include "tool/session/open_match.hpp"
#include "tool/session/outline.hpp"

namespace tric {

// A seat for which nobody can move until the user picks a player.
struct EmptySeat {
  Seat seat = Seat::south;
  Text cause;
  std::string log;   // an outside bot's standard error
  std::string view;  // what it was sent
};

// The match on the table: the place that is shown, and who moves next.
//
// A computer's move is stored first, and the place shown then follows at a pace that can be read.
// So a live match is only a replay that has caught up with the end of its main line.
class Session {
 public:
  Session(Library& library, Notices& notices);

  // Each of these four replaces the match on the table, or throws Error and leaves it.
  // Unless `stored`, it enters the database only with its first move.
  void start(const NewMatch& choices, bool stored = true);
  void open(Record record, std::optional<int> place = {});
  void open(MatchId id, std::optional<int> place = {}, LineId line = main_line);
  void resume(MatchId id);

  OpenMatch& match() { return match_; }
  const OpenMatch& match() const { return match_; }
  const Record& record() const { return match_.record(); }
  const History& history() const { return match_.history(); }
  // Differs for each match opened.
  int opening() const { return opening_; }

  // What is shown.
  LineId line() const { return line_; }
  int place() const { return state_.steps(); }
  int length() const { return outline_.length; }
  const Match& state() const { return state_; }
  const Outline& outline() const { return outline_; }
  const Text& narration() const { return narration_; }  // of the step that led here
  std::optional<Move> next_move() const;                // as recorded
  const Decision* next_decision() const { return match_.decision(line_, place()); }
  SeenAs seen_as() const { return seen_as_; }
  // Changes whenever any of that does.
  std::int64_t stamp() const { return stamp_; }

  void seek(int place);  // pauses
  void show_line(LineId line, std::optional<int> place = {});
  // The end of the line; from the end of a branch, or in a live match, the end of the main line.
  void return_to_present();
  void see_as(SeenAs seat);

  // Live play.
  bool live() const { return live_; }
  bool at_present() const { return line_ == main_line && place() == length(); }
  const std::optional<PlayerSpec>& player(Seat seat) const { return players_[seat]; }
  bool is_human(Seat seat) const;
  bool humans_turn() const;  // in the present of a live match
  bool can_resume() const { return !live_ && history().end().phase() != Phase::over; }
  void resume();
  void seat_player(Seat seat, const PlayerSpec& player);
  const std::optional<EmptySeat>& empty_seat() const { return empty_seat_; }
  void leave_seat_empty() { empty_seat_.reset(); }
  // A human's move in the present goes on the main line. Any other follows a line that has it, or
  // starts a branch. Throws Error if it is not legal.
  void play(const Move& move);
  void next_round();
  std::optional<int> take_back_place() const;  // before the last free choice of a human
  void take_back(int place);
  // Records that a human had this help, if the match is still being played.
  void note_aid(Aid aid);

  // Branches.
  // The computer plays the rest of the round in a branch, after `first` if there is one.
  void play_out(const std::optional<Move>& first = {});
  void delete_branch();

  // Autoplay, which in a live match also lets the computer move.
  bool running() const { return running_; }
  void set_running(bool running);
  bool thinking() const { return computer_.thinking(); }
  void set_pace(double seconds) { pace_ = seconds; }
  // Moves things on, unless `held`. Gives the seconds until it has more to do, if time is all that
  // it waits for.
  std::optional<double> tick(double now, bool held = false);

 private:
  void replace(OpenMatch match, std::optional<int> place, LineId line);
  void show(LineId line, int place);
  void grew(LineId line, int place);
  bool follow(const Move& move);
  void deal();
  double pause_here() const;
  void let_computer_move();
  void take_answer(const Answer& answer);
  SeenAs only_human() const;

  Library& library_;
  Notices& notices_;
  OpenMatch match_;
  int opening_ = 0;

  LineId line_ = main_line;
  Match state_;
  Outline outline_;
  Text narration_;
  SeenAs seen_as_;
  std::int64_t stamp_ = 0;

  PerSeat<std::optional<PlayerSpec>> players_;
  std::optional<EmptySeat> empty_seat_;
  bool live_ = false;
  bool running_ = false;
  bool playing_out_ = false;
  bool must_fork_ = false;  // the computer's next move starts a branch
  double pace_ = 0.7;
  std::optional<double> shown_at_;
  Computer computer_;
};

}  // namespace tric
