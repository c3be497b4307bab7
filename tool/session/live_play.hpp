#pragma once

#include <optional>
#include <string>

#include "engine/ideas/explanation.hpp"
#include "tool/session/computer.hpp"
#include "tool/session/gate.hpp"

namespace tric {

// A seat for which nobody can move until the user picks a player.
struct EmptySeat {
  Seat seat = Seat::south;
  Text cause;
  std::string log;   // an outside bot's standard error
  std::string view;  // what it was sent
};

// Who moves next, and when: the humans, the computer, and autoplay.
//
// A move is stored first, and the place shown then follows: a computer's move at a pace that can be
// read. So a live match is only a replay that has caught up with the end of its main line.
class LivePlay {
 public:
  LivePlay(Place& place, Gate& gate, Notices& notices, const PlayerMaker& maker)
      : place_(place), gate_(gate), notices_(notices), computer_(maker) {}

  bool live() const { return live_; }
  const std::optional<PlayerSpec>& player(Seat seat) const { return players_[seat]; }
  // In the present, with a human to move. That move makes the match live, if it is not yet.
  bool own_move() const;
  bool humans_turn() const { return live_ && own_move(); }
  // A move has been made, and will be shown once it is stored. No other can be made until then.
  bool storing() const { return arrival_.has_value(); }

  bool can_resume() const { return !live_ && !place_.finished() && !place_.hosted(); }
  void resume();
  // The end of the line; from the end of a branch, or in a live match, the end of the main line.
  void return_to_present();
  void seat_player(Seat seat, const PlayerSpec& player);
  // What would show a hand that the viewer does not see is left out.
  std::optional<EmptySeat> empty_seat() const;
  void leave_seat_empty() { empty_seat_.reset(); }

  // A human's move in the present goes on the main line. Any other follows a line that has it, or
  // starts a branch. Throws Error if it is not legal.
  void make(const Move& move);
  // A human has chosen `move` in the present, and it has been judged. That is their first attempt
  // whether it is then made or not, so call this before any advice is asked for.
  void attempt(const Move& move, const Explanation& judged);
  void next_round();
  // At a real table: puts `steps` in place of the main line's from `index` on. Once that is
  // stored, the place after `shown` steps is shown.
  void retell(int index, const std::vector<Step>& steps, int shown);
  // To before the last choice that a human had in this round.
  bool can_take_back() const { return take_back_step().has_value(); }
  void take_back();
  // As Ctrl+Z does: brings back what was deleted last, or else takes back.
  void undo() { place_.can_undo() ? place_.undo() : take_back(); }
  // The computer plays the rest of the round in a branch, after `first` if there is one.
  void play_out(const std::optional<Move>& first = {});

  // Autoplay, which in a live match also lets the computer move.
  bool running() const { return running_; }
  void set_running(bool running);
  // Autoplay with no pauses, until anything else sets it running or stops it.
  void hurry();
  bool hurrying() const { return hurrying_; }
  // Shows a later place of the line, and goes on running.
  void skip_to(int step) { place_.show(place_.line(), step, Place::Change::moved); }
  void restart_players() { computer_.restart(); }
  void pause_for_dialog() { set_running(humans_turn()); }
  bool thinking() const { return computer_.thinking(); }

 private:
  friend class Session;
  // Where to be once the last step is stored.
  struct Arrival {
    LineId line = main_line;
    std::optional<int> step;  // none: the new step is shown after its pause
    std::vector<Step> path;   // of that line
  };

  // Moves things on, with `pace` seconds to a card, unless `held`. Gives the seconds until it has
  // more to do, if time is all that it waits for.
  std::optional<double> update(double now, double pace, bool held);
  void follow(Place::Change change);
  bool is_human(Seat seat) const;
  SeatSet seats_at_hand() const;
  bool enter_line_with(const Move& move);
  void add(const Step& step, bool forks, bool at_once, const Decision* why = nullptr);
  void arrive();
  // After the changes of another window have come in.
  void rejoin();
  void deal(bool at_once);
  std::optional<int> take_back_step() const;
  double pause_here(double pace) const;
  void let_computer_move();
  void take_answer(const Answer& answer);

  Place& place_;
  Gate& gate_;
  Notices& notices_;
  PerSeat<std::optional<PlayerSpec>> players_;
  std::optional<EmptySeat> empty_seat_;
  bool live_ = false;
  bool running_ = false;
  bool hurrying_ = false;
  bool playing_out_ = false;
  bool must_fork_ = false;  // the computer's next move starts a branch
  std::optional<Arrival> arrival_;
  std::optional<double> shown_at_;
  Computer computer_;
};

}  // namespace tric
