// Opening a match, and moving about in it. Making moves is in session_play.cpp.
#include "tool/session/session.hpp"

#include <algorithm>
#include <utility>

namespace tric {

Session::Session(Library& library, Notices& notices)
    : library_(library), notices_(notices), match_(library, notices, Record()) {}

void Session::start(const NewMatch& choices, bool stored) {
  replace(OpenMatch(library_, notices_, choices.record()), {}, main_line);
  for (const Seat seat : all_seats) players_[seat] = choices.players[seat];
  if (stored) match_.store();
  live_ = running_ = true;
  // Humans who share the window take turns to look, starting with the caller.
  const SeenAs first = is_human(state_.round().caller()) ? state_.round().caller() : only_human();
  if (!choices.open_hands) see_as(first);
}

void Session::open(Record record, std::optional<int> place) {
  replace(OpenMatch(library_, notices_, std::move(record)), place, main_line);
}

void Session::open(MatchId id, std::optional<int> place, LineId line) {
  replace(OpenMatch(library_, notices_, id), place, line);
}

void Session::resume(MatchId id) {
  open(id);
  resume();
}

void Session::replace(OpenMatch match, std::optional<int> place, LineId line) {
  const int wanted = match.history().at(place.value_or(match.history().length(line)), line).steps();
  std::swap(match_, match);
  if (match.unsaved()) {
    const auto kept = std::make_shared<OpenMatch>(std::move(match));
    notices_.post({msg("The match before this one is not saved."),
                   Notice::Tone::fault,
                   {{msg("Go back to it"), [this, kept] { replace(*kept, {}, main_line); }}},
                   "left-unsaved"});
  }
  ++opening_;
  for (const Seat seat : all_seats) players_[seat] = player_for(record().players[seat]);
  empty_seat_.reset();
  live_ = false;
  set_running(false);
  // Opening a match that is being played with closed hands must not spoil it.
  const bool closed = match_.id() && can_resume() && !record().aids.contains(Aid::open_hands);
  seen_as_ = closed ? only_human() : std::nullopt;
  grew(line, wanted);
}

SeenAs Session::only_human() const {
  SeatSet humans;
  for (const Seat seat : all_seats) {
    if (record().players[seat].is_human()) humans.add(seat);
  }
  return humans.size() == 1 ? SeenAs(humans.first()) : std::nullopt;
}

std::optional<Move> Session::next_move() const {
  if (place() == length()) return std::nullopt;
  const auto* move = std::get_if<Move>(&history().step(place(), line_));
  return move != nullptr ? std::optional(*move) : std::nullopt;
}

void Session::grew(LineId line, int place) {
  line_ = line;
  outline_ = Outline(history(), line);
  show(line, place);
}

void Session::show(LineId line, int place) {
  if (line != line_) outline_ = Outline(history(), line);
  line_ = line;
  place = std::clamp(place, 0, length());
  state_ = history().at(std::max(place - 1, 0), line);
  narration_ = {};
  if (place > 0) {
    narration_ = narrate(state_, history().step(place - 1, line), seen_as_);
    state_.apply(history().step(place - 1, line));
  }
  ++stamp_;
  shown_at_.reset();
  computer_.cancel();
}

void Session::seek(int place) {
  place = std::clamp(place, 0, length());
  if (place == this->place()) return;
  show(line_, place);
  set_running(live_ && at_present());
}

void Session::show_line(LineId line, std::optional<int> place) {
  show(line, place.value_or(line == main_line ? history().line(line_).fork
                                              : history().line(line).fork + 1));
  set_running(live_ && at_present());
}

void Session::return_to_present() {
  const LineId line = live_ || place() == length() ? main_line : line_;
  show_line(line, history().length(line));
}

void Session::see_as(SeenAs seat) {
  if (seat == seen_as_) return;
  seen_as_ = seat;
  if (!seat || !is_human(*seat)) note_aid(Aid::open_hands);
  show(line_, place());
}

void Session::note_aid(Aid aid) {
  const auto& players = record().players;
  const bool any_human = std::any_of(players.begin(), players.end(),
                                     [](const PlayerInfo& player) { return player.is_human(); });
  if (any_human && history().end().phase() != Phase::over) match_.add_aid(aid);
}

void Session::delete_branch() {
  const Line gone = history().line(line_);
  const auto before = std::make_shared<OpenMatch>(match_);
  match_.remove_branch(line_);
  set_running(false);
  grew(gone.parent, gone.fork);
  const auto undo = [this, before, id = gone.id, opening = opening_, after = history()] {
    if (opening != opening_ || after != history())
      throw Error(msg("the match has changed since, so the branch can't be brought back"));
    match_.restore_branches(*before);
    show_line(id);
  };
  notices_.post(
      {msg("Branch {0} was deleted.", gone.id), Notice::Tone::news, {{msg("Undo"), undo}}, "news"});
}

}  // namespace tric
