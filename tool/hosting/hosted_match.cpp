#include "tool/hosting/hosted_match.hpp"

#include <utility>

#include "engine/notation/record_writer.hpp"
#include "engine/study/narration.hpp"
#include "tool/session/new_match.hpp"

namespace tric {

HostedMatch::HostedMatch(DatabaseWorker& database, WholeMatch whole)
    : match_(database, std::move(whole)), shown_(match_.history().setup()) {
  if (!match_.is_stored()) match_.save();
}

void HostedMatch::make(const Step& step, const Decision* why) {
  match_.append(step, main_line, why);
  moved_ = true;
}

std::optional<int> HostedMatch::take_back_step() const {
  const History& history = match_.history();
  if (!history.end().turn()) return std::nullopt;
  std::optional<int> free;
  std::optional<int> any;
  Match replay = history.at(history.round_start(history.length()) + 1);
  while (replay.steps() < history.length()) {
    if (match_.record().players[*replay.turn()].is_human()) {
      (replay.legal().forced() ? any : free) = replay.steps();
    }
    replay.apply(history.step(replay.steps()));
  }
  return free ? free : any;
}

void HostedMatch::take_back(int step) {
  match_.take_back(step);
  moved_ = true;
}

void HostedMatch::mark(Aid aid) {
  if (!over() && !match_.record().aids.contains(aid)) match_.add_aid(aid);
}

void HostedMatch::note_advice(const Advice& advice) {
  if (advice.kind != Advice::Kind::hint) {
    Grade grade = grade_of(shown_, advice.judged);
    grade.move = advice.move;
    match_.attempt(grade);
  }
  if (advice.kind != Advice::Kind::hint && advice.kind != Advice::Kind::warning) return;
  mark(Aid::hints);
  match_.note_help();
}

bool HostedMatch::notice_other_line() {
  if (moved_ || std::exchange(revision_, match_->hold.revision) == revision_) return false;
  moved_ = match_.history().end() != shown_;
  return moved_;
}

bool HostedMatch::catch_up(int epoch, double now) {
  if (!moved_ || !match_.is_saved()) return false;
  const History& history = match_.history();
  const int last = history.length() - 1;
  if (epoch != epoch_ || shown_.steps() != last) shown_ = history.at(last);
  for (const Seat seat : all_seats) narration_[seat] = narrate(shown_, history.step(last), seat);
  shown_ = history.end();
  epoch_ = epoch;
  moved_ = false;
  shown_at_ = now;
  finished_rounds_.reset();
  return true;
}

std::optional<Deal> HostedMatch::deal_of(int round) const {
  int number = match_.history().setup().first_round;
  for (const Step& step : match_.history().line(main_line).steps) {
    const Deal* deal = std::get_if<Deal>(&step);
    if (deal != nullptr && number++ == round) return *deal;
  }
  return std::nullopt;
}

// The host's notes are not the guests' to read.
const std::string& HostedMatch::finished_rounds() {
  if (finished_rounds_) return *finished_rounds_;
  if (shown_.results().empty()) return finished_rounds_.emplace();
  const int steps = shown_.turn() ? match_.history().round_start(shown_.steps()) : shown_.steps();
  Record finished = match_.record().prefix(steps);
  finished.notes.clear();
  finished.title.clear();
  // Nor are the files and programs that its computers were started with.
  const auto hide_paths = [](PlayerInfo& player) {
    if (!player_for(player)) player.kind = "cmd:bot";
  };
  for (const Seat seat : all_seats) hide_paths(finished.players[seat]);
  for (Handover& handover : finished.handovers) hide_paths(handover.before);
  return finished_rounds_.emplace(write_record(finished));
}

}  // namespace tric
