// Making moves: the humans', the computer's, and those of branches.
#include <algorithm>

#include "engine/notation/json_forms.hpp"
#include "tool/session/session.hpp"

namespace tric {

bool Session::is_human(Seat seat) const {
  return players_[seat] && players_[seat]->kind == PlayerSpec::Kind::human;
}

bool Session::humans_turn() const {
  return live_ && at_present() && state_.turn() && is_human(*state_.turn());
}

void Session::resume() {
  live_ = history().end().phase() != Phase::over;
  show_line(main_line, history().length());
}

void Session::seat_player(Seat seat, const PlayerSpec& player) {
  players_[seat] = player;
  match_.set_player(seat, {to_string(player), record().players[seat].name});
  computer_.cancel();
  empty_seat_.reset();
  set_running(live_ && at_present());
}

void Session::play(const Move& move) {
  if (const auto refused = state_.refusal(move)) throw Error(refused->text);
  if (at_present() && is_human(*state_.turn())) {
    if (!seen_as_) note_aid(Aid::open_hands);
    match_.append(move, main_line);
    live_ = true;
    grew(main_line, place() + 1);
    set_running(true);
    return;
  }
  set_running(false);
  if (follow(move)) return;
  note_aid(Aid::hints);
  if (line_ != main_line && place() == length()) {
    match_.append(move, line_);
    grew(line_, place() + 1);
  } else {
    grew(match_.branch(line_, place(), move), place() + 1);
  }
}

// Steps into this line or another, if it goes on from here with `move`.
bool Session::follow(const Move& move) {
  if (next_move() == move) {
    seek(place() + 1);
    return true;
  }
  const LineId here = history().owner(place() - 1, line_);
  for (const Line& other : history().lines()) {
    if (other.length() > place() && history().owner(place() - 1, other.id) == here &&
        history().step(place(), other.id) == Step(move)) {
      show_line(other.id, place() + 1);
      return true;
    }
  }
  return false;
}

void Session::next_round() {
  if (state_.phase() != Phase::deal) return;
  if (at_present()) {
    live_ = true;
    deal();
  }
  seek(place() + 1);
}

void Session::deal() {
  if (!record().seed) match_.set_seed(fresh_seed());
  match_.append(seeded_deal(*record().seed, state_.next_round_number()), main_line);
  grew(main_line, place());
}

std::optional<int> Session::take_back_place() const {
  const RoundOutline* round = outline_.round_at(place());
  if (!live_ || line_ != main_line || round == nullptr || round->end != length()) return {};
  std::optional<int> found;
  Match replay = history().at(round->start);
  while (replay.steps() < length()) {
    if (is_human(*replay.turn()) && !replay.legal().forced()) found = replay.steps();
    replay.apply(history().step(replay.steps()));
  }
  return found;
}

void Session::take_back(int place) {
  match_.take_back(place);
  grew(main_line, place);
  set_running(true);
}

void Session::play_out(const std::optional<Move>& first) {
  if (!state_.turn()) return;
  note_aid(Aid::hints);
  note_aid(Aid::open_hands);  // every card comes out
  if (first) grew(match_.branch(line_, place(), *first), place() + 1);
  set_running(true);
  playing_out_ = true;
  must_fork_ = line_ == main_line || place() < length();
  computer_.cancel();
}

void Session::set_running(bool running) {
  running_ = running;
  playing_out_ = must_fork_ = false;
  if (!running) computer_.cancel();
}

double Session::pause_here() const {
  if (playing_out_) return pace_ / 6;
  if (state_.phase() == Phase::deal) return pace_ * 5;
  const bool trick_ended =
      state_.round().trick().empty() && !state_.round().finished_tricks().empty();
  return trick_ended || state_.phase() != Phase::play ? pace_ * 2 : pace_;
}

std::optional<double> Session::tick(double now, bool held) {
  computer_.poll();
  if (computer_.answer()) {
    const Answer answer = *computer_.answer();
    computer_.cancel();
    if (!notices_.attempt([&] { take_answer(answer); })) set_running(false);
  }
  if (!shown_at_) shown_at_ = now;
  if (!running_ || held) return std::nullopt;
  if (place() == length() || must_fork_) let_computer_move();
  if (place() == length() || must_fork_ || !running_) return std::nullopt;
  const double wait = *shown_at_ + pause_here() - now;
  if (wait > 0) return wait;
  show(line_, place() + 1);
  return 0;
}

void Session::let_computer_move() {
  const bool in_branch = line_ != main_line || must_fork_;
  const std::optional<Seat> seat = state_.turn();
  if (state_.phase() == Phase::over || (in_branch ? !seat : !live_)) return set_running(false);
  if (!seat) {
    // Humans read the score sheet for as long as they like.
    if (std::none_of(all_seats.begin(), all_seats.end(), [this](Seat s) { return is_human(s); })) {
      deal();
    }
    return;
  }
  if (computer_.thinking()) return;
  if (in_branch) {
    const bool own = players_[*seat] && !is_human(*seat);
    computer_.ask(own ? *players_[*seat] : PlayerSpec{}, view_of(state_, *seat));
  } else if (!players_[*seat]) {
    empty_seat_ = {*seat, msg("This seat was played by {0}. tric starts no program that a record "
                              "names, so choose who plays on.",
                              record().players[*seat].kind)};
    set_running(false);
  } else if (!is_human(*seat)) {
    computer_.ask(*players_[*seat], view_of(state_, *seat));
  }
}

void Session::take_answer(const Answer& answer) {
  if (!answer.decision) {
    const Seat seat = *state_.turn();
    empty_seat_ = {seat, answer.fault, answer.log, view_to_json(view_of(state_, seat))};
    return set_running(false);
  }
  const Decision& decision = *answer.decision;
  LineId line = line_;
  if (std::exchange(must_fork_, false)) {
    line = match_.branch(line_, place(), decision.move, &decision);
  } else {
    match_.append(decision.move, line_, &decision);
  }
  const std::optional<double> since = shown_at_;  // the thinking counts towards the pause
  grew(line, place());
  shown_at_ = since;
}

}  // namespace tric
