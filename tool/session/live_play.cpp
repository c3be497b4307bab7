#include "tool/session/live_play.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/json_forms.hpp"
#include "engine/review/grading.hpp"
#include "tool/session/new_match.hpp"

namespace tric {

bool LivePlay::is_human(Seat seat) const {
  return players_[seat] && players_[seat]->kind == PlayerSpec::Kind::human;
}

// A record that names no players can be played on by hand. Until it is, nobody sits at it.
SeatSet LivePlay::seats_at_hand() const {
  if (place_.hosted()) return {};
  SeatSet seats = human_seats(place_.players());
  for (const Seat seat : all_seats) {
    if (live_ && is_human(seat)) seats.add(seat);
  }
  return seats;
}

bool LivePlay::own_move() const {
  const std::optional<Seat> turn = place_.state_.turn();
  return !storing() && place_.at_present() && turn && is_human(*turn) && !place_.hosted();
}

void LivePlay::follow(Place::Change change) {
  shown_at_.reset();
  computer_.cancel();
  if (change == Place::Change::opened) {
    for (const Seat seat : all_seats) players_[seat] = player_for(place_.players()[seat]);
    restart_players();
    empty_seat_.reset();
    arrival_.reset();
    live_ = false;
  }
  if (change != Place::Change::moved) set_running(live_ && place_.at_present());
  gate_.follow(change, seats_at_hand());
}

void LivePlay::resume() {
  live_ = !place_.finished() && !place_.hosted();
  place_.show_line(main_line, place_.history().length());
}

void LivePlay::return_to_present() {
  const LineId line = live_ || place_.step() == place_.length() ? main_line : place_.line();
  place_.show_line(line, place_.history().length(line));
}

void LivePlay::seat_player(Seat seat, const PlayerSpec& player) {
  if (place_.hosted())
    throw Error(msg("This match is being hosted, so its seats are given under Host."));
  const bool sits_down =
      player.kind == PlayerSpec::Kind::human && !place_.players()[seat].is_human();
  players_[seat] = player;
  place_.match_->hand_over(seat, {to_string(player), place_.players()[seat].name});
  // Whoever takes a seat in the middle of a match may have been watching the others' hands.
  if (sits_down) gate_.mark(Aid::open_hands);
  empty_seat_.reset();
  restart_players();
  follow(Place::Change::sought);
}

std::optional<EmptySeat> LivePlay::empty_seat() const {
  if (!empty_seat_ || empty_seat_->view.empty() || gate_.viewer().sees(empty_seat_->seat)) {
    return empty_seat_;
  }
  return EmptySeat{empty_seat_->seat,
                   msg("The bot gave no legal move. See all hands to read why.")};
}

void LivePlay::make(const Move& move) {
  if (storing() || !gate_.table().sees_mover()) return;
  if (const auto refused = place_.state_.refusal(move)) throw Error(refused->text);
  if (own_move()) {
    live_ = true;
    set_running(true);
    return add(move, false, true);
  }
  set_running(false);
  if (enter_line_with(move)) return;
  if (!place_.state_.round().is_settled()) throw Error(unknown_hands());
  gate_.mark(Aid::hints);
  add(move, place_.line() == main_line || place_.step() < place_.length(), true);
}

void LivePlay::attempt(const Move& move, const Explanation& judged) {
  if (!own_move() || gate_.question_posed()) return;
  Grade grade = grade_of(place_.state_, judged);
  grade.move = move;
  place_.match_->attempt(grade);
}

// Steps into this line or another, if it goes on from here with `move`.
bool LivePlay::enter_line_with(const Move& move) {
  const int step = place_.step();
  if (place_.next_move() == move) {
    place_.seek(step + 1);
    return true;
  }
  const History& history = place_.history();
  const LineId here = history.owner(step - 1, place_.line());
  for (const Line& other : history.lines()) {
    if (other.length() > step && history.owner(step - 1, other.id) == here &&
        history.step(step, other.id) == Step(move)) {
      place_.show_line(other.id, step + 1);
      return true;
    }
  }
  return false;
}

void LivePlay::add(const Step& step, bool forks, bool at_once, const Decision* why) {
  OpenMatch& match = *place_.match_;
  LineId line = place_.line();
  if (forks) {
    line = match.branch(line, place_.step(), step, why);
  } else {
    match.append(step, line, why);
  }
  arrival_ = {line, at_once ? std::optional(place_.step() + 1) : std::nullopt,
              match.history().path(line)};
  place_.undo_.reset();
}

void LivePlay::rejoin() {
  const History& history = place_.history();
  const bool was_at_present = place_.at_present();
  const Arrival here = std::exchange(arrival_, std::nullopt)
                           .value_or(Arrival{place_.line(), place_.step(), place_.path_});
  const int step = here.step.value_or(place_.step());
  const Reach same = nearest_line(history, here.path, here.line);
  for (const Seat seat : all_seats) {
    const PlayerInfo& seated = place_.players()[seat];
    if (players_[seat] && !seated.kind.empty() && to_string(*players_[seat]) != seated.kind) {
      players_[seat] = player_for(seated);
    }
  }
  const bool secret = Gate::keeps_secrets(place_.record());
  if (here.line != main_line || history.path() == here.path) {
    return place_.show_anew(same.line, std::min(step, same.steps));
  }
  // The window that made the last move lets the computer answer it.
  live_ = false;
  set_running(false);
  const bool overruled = std::ssize(here.path) > place_.length() && same.line != main_line;
  if (overruled) {
    notices_.post({msg("This match has gone on elsewhere, so the move made here is kept as branch "
                       "{0}.",
                       same.line),
                   Notice::Tone::offer,
                   {},
                   "conflict"});
  }
  if (overruled && !secret) return place_.show_anew(same.line, step);
  place_.show_anew(main_line, was_at_present ? history.length() : step);
}

void LivePlay::arrive() {
  if (!arrival_ || place_.match_->holds_back()) return;
  const Arrival arrival = *std::exchange(arrival_, std::nullopt);
  if (!place_.history().has_line(arrival.line)) return;
  const std::optional<double> since = shown_at_;  // thinking and storing count towards the pause
  place_.show_anew(arrival.line, arrival.step.value_or(place_.step()));
  if (!arrival.step) shown_at_ = since;
}

void LivePlay::next_round() {
  if (place_.state_.phase() != Phase::deal || storing()) return;
  if (!place_.at_present()) return place_.seek(place_.step() + 1);
  if (place_.hosted()) return;
  live_ = true;
  set_running(true);
  deal(true);
}

void LivePlay::retell(int index, const std::vector<Step>& steps, int shown) {
  place_.match_->retell(index, steps);
  place_.undo_.reset();
  live_ = !place_.finished();
  set_running(live_ && shown == place_.history().length());
  arrival_ = {main_line, shown, place_.history().path()};
  // Steps that are gone can't stay on the table meanwhile.
  if (place_.history().length() < place_.length()) place_.show_anew(main_line, shown);
}

void LivePlay::deal(bool at_once) {
  if (place_.state_.round().is_from_real_table() && seats_at_hand().size() == seat_count) {
    return add(unseen_deal(), false, at_once);
  }
  if (!place_.record().seed) place_.match_->set_seed(fresh_seed());
  add(seeded_deal(*place_.record().seed, place_.state_.next_round_number()), false, at_once);
}

// If every move was forced it is the last of them, so that the offer tells nothing of any hand.
std::optional<int> LivePlay::take_back_step() const {
  const RoundOutline* round = place_.outline().round_at(place_.step());
  if (!live_ || storing() || place_.finished() || place_.line() != main_line || round == nullptr ||
      round->end != place_.length() || place_.record().is_from_real_table()) {
    return std::nullopt;
  }
  std::optional<int> free;
  std::optional<int> any;
  Match replay = place_.history().at(round->start);
  while (replay.steps() < place_.length()) {
    if (is_human(*replay.turn())) (replay.legal().forced() ? any : free) = replay.steps();
    replay.apply(place_.history().step(replay.steps()));
  }
  return free ? free : any;
}

void LivePlay::take_back() {
  const std::optional<int> step = take_back_step();
  if (!step) return;
  place_.match_->take_back(*step);
  place_.show_anew(main_line, *step, Place::Change::sought);
}

void LivePlay::play_out(const std::optional<Move>& first) {
  if (!place_.state_.turn() || storing()) return;
  if (!place_.state_.round().is_settled()) throw Error(unknown_hands());
  gate_.mark(Aid::hints);
  set_running(true);
  playing_out_ = true;
  computer_.cancel();
  if (first) return add(*first, true, true);
  must_fork_ = place_.line() == main_line || place_.step() < place_.length();
}

void LivePlay::set_running(bool running) {
  running_ = running;
  hurrying_ = playing_out_ = must_fork_ = false;
  if (!running) computer_.cancel();
}

void LivePlay::hurry() {
  if (can_resume() && place_.at_present()) resume();
  set_running(true);
  hurrying_ = true;
}

double LivePlay::pause_here(double pace) const {
  const Match& state = place_.state_;
  if (hurrying_) return 0;
  if (playing_out_) return pace / 6;
  if (state.phase() == Phase::deal) return pace * 5;
  const bool trick_ended =
      state.round().trick().empty() && !state.round().finished_tricks().empty();
  return trick_ended || state.phase() != Phase::play ? pace * 2 : pace;
}

std::optional<double> LivePlay::update(double now, double pace, bool held) {
  computer_.poll();
  if (computer_.answer()) {
    const Answer answer = *computer_.answer();
    computer_.cancel();
    if (!notices_.attempt([&] { take_answer(answer); })) set_running(false);
  }
  if (!shown_at_) shown_at_ = now;
  if (storing() && !place_.match_->holds_back()) return 0;
  if (!running_ || held || storing()) return std::nullopt;
  if (place_.step() == place_.length() || must_fork_) {
    let_computer_move();
    return storing() ? std::optional(0.0) : std::nullopt;
  }
  const double wait = *shown_at_ + pause_here(pace) - now;
  if (wait > 0) return wait;
  place_.show(place_.line(), place_.step() + 1, Place::Change::moved);
  return 0;
}

void LivePlay::let_computer_move() {
  const Match& state = place_.state_;
  const bool in_branch = place_.line() != main_line || must_fork_;
  const std::optional<Seat> seat = state.turn();
  if (state.phase() == Phase::over || (in_branch ? !seat : !live_)) return set_running(false);
  if (!seat) {
    // Humans read the score sheet for as long as they like.
    if (seats_at_hand().empty()) deal(false);
    return;
  }
  if (computer_.thinking() || !state.round().is_settled() || !part_view(state, *seat).whole())
    return;
  if (in_branch) {
    const bool own = players_[*seat] && !is_human(*seat);
    computer_.ask(own ? *players_[*seat] : PlayerSpec{}, view_of(state, *seat));
  } else if (!players_[*seat]) {
    empty_seat_ = {*seat, msg("This seat was played by {0}. tric starts no program that a record "
                              "names, so choose who plays on.",
                              place_.players()[*seat].kind)};
    set_running(false);
  } else if (!is_human(*seat)) {
    computer_.ask(*players_[*seat], view_of(state, *seat));
  }
}

void LivePlay::take_answer(const Answer& answer) {
  if (answer.decision) {
    return add(answer.decision->move, std::exchange(must_fork_, false), false, &*answer.decision);
  }
  const Seat seat = *place_.state_.turn();
  empty_seat_ = {seat, answer.fault, answer.log, view_to_json(view_of(place_.state_, seat))};
  set_running(false);
}

}  // namespace tric
