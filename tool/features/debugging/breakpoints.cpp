#include "tool/features/debugging/breakpoints.hpp"

#include <algorithm>
#include <chrono>
#include <utility>
#include <variant>

#include "engine/review/grading.hpp"
#include "engine/study/narration.hpp"

namespace tric {
namespace {

bool is_for(const Breakpoint& breakpoint, std::optional<Seat> mover) {
  return !breakpoint.seat || breakpoint.seat == mover;
}

Text phase_begins(Phase phase, Seat seat) {
  switch (phase) {
    case Phase::contract: return msg("{0} is to call.", seat);
    case Phase::exchange: return msg("{0} is to give a card.", seat);
    case Phase::give_back: return msg("{0} is to return a card.", seat);
    case Phase::discard: return msg("{0} is to discard.", seat);
    default: return msg("{0} is to play to the first trick.", seat);
  }
}

}  // namespace

void Breakpoints::set(std::vector<Breakpoint> breakpoints) {
  all_ = std::move(breakpoints);
  changed_ = true;
}

bool Breakpoints::has(Breakpoint::Kind kind) const {
  return std::ranges::count(all_, kind, &Breakpoint::kind) > 0;
}

void Breakpoints::run() {
  if (all_.empty() || asleep()) return;
  Place& place = session_.place;
  if (place.finished() && place.at_present()) place.seek(1);
  session_.play.hurry();
}

void Breakpoints::run_to_disagreement() {
  if (!has(Breakpoint::Kind::disagreement)) {
    all_.resize(std::min(all_.size(), most - 1));
    all_.push_back({.kind = Breakpoint::Kind::disagreement});
    changed_ = true;
  }
  run();
}

void Breakpoints::update() {
  if (std::exchange(askings_, opinion_.askings()) != opinion_.askings()) {
    judging_.cancel();
    second_.reset();
    for (auto& [step, judgement] : judgements_) judgement.second.reset();
    changed_ = true;
  }
  if (judging_.poll()) {
    for (const auto& [step, judgement] : *judging_.latest()) judgements_[step] = judgement;
    changed_ = true;
  }
  if (const std::optional<Text> failure = judging_.failure()) {
    // It would fail again in each frame.
    judging_.cancel();
    set({});
    session_.play.set_running(false);
    throw Error(*failure);
  }
  if (std::exchange(stamp_, session_.gate.stamp()) != session_.gate.stamp()) changed_ = true;
  if (std::exchange(changed_, false)) {
    follow_line();
    find_stops();
  }
  stop_autoplay();
  if (!judging_.busy() && !questions_.empty()) judge_next();
}

// What is known of a move holds for as long as the line up to it stays the same.
void Breakpoints::follow_line() {
  const Place& place = session_.place;
  const bool reopened = std::exchange(opening_, place.opening()) != place.opening();
  if (reopened) left_from_.reset();
  const Record* record = all_.empty() ? nullptr : session_.gate.open_record();
  const std::vector<Step> before = line_->path();
  const std::vector<Step> now =
      record != nullptr ? record->history.path(place.line()) : std::vector<Step>();
  if (!reopened && now == before) return;
  const int kept =
      reopened ? 0 : static_cast<int>(std::ranges::mismatch(before, now).in1 - before.begin());
  if (kept < line_->length()) judging_.cancel();
  judgements_.erase(judgements_.lower_bound(kept), judgements_.end());
  line_ = std::make_shared<History>(
      record != nullptr ? record->history.prefix(place.length(), place.line()) : History());
}

void Breakpoints::find_stops() {
  stops_.clear();
  questions_.clear();
  const Gate& gate = session_.gate;
  if (line_->length() == 0 || gate.question_posed()) return;
  for (const Grade& grade : gate.grades()) {
    judgements_[grade.at()].grading = {grade.loss, grade.best, grade.verdict != Verdict::fine,
                                       grade.idea};
  }
  std::vector<bool> met(all_.size());  // a breakpoint's phase, in this round
  for (Match match(line_->setup());;) {
    const Step* step = match.steps() < line_->length() ? &line_->step(match.steps()) : nullptr;
    const std::optional<Seat> mover = match.turn();
    if (!mover) met.assign(met.size(), false);
    for (std::size_t i = 0; i < all_.size() && mover; ++i) {
      if (!is_for(all_[i], mover)) continue;
      const bool opens = match.phase() == all_[i].phase && !met[i];
      // A return is one move, and a round may have several.
      if (opens && match.phase() != Phase::give_back) met[i] = true;
      try_before(all_[i], match, std::get_if<Move>(step), opens);
    }
    if (step == nullptr) return;
    const std::optional<Round> before = match.round().whole();
    match.apply(*step);
    for (const Breakpoint& breakpoint : all_) {
      if (breakpoint.kind == Breakpoint::Kind::edge_case && gate.viewer().sees_all() &&
          is_for(breakpoint, mover) && before && match.round().whole() &&
          breakpoint.edge_case->fires({match, *before, *step})) {
        stops_[match.steps()].push_back(
            msg("Edge case: {0}", narrate(line_->at(match.steps() - 1), *step)));
      }
    }
  }
}

// `move` is null at the end of the line. With `opens`, the breakpoint's phase begins here.
void Breakpoints::try_before(const Breakpoint& breakpoint, const Match& match, const Move* move,
                             bool opens) {
  using Kind = Breakpoint::Kind;
  const Gate& gate = session_.gate;
  const Seat seat = *match.turn();
  const int step = match.steps();
  Text cause;
  if (breakpoint.kind == Kind::turn) {
    cause = msg("{0} is to move.", seat);
  } else if (breakpoint.kind == Kind::phase) {
    if (opens) cause = phase_begins(breakpoint.phase, seat);
  } else if (move == nullptr || breakpoint.kind == Kind::edge_case) {
    return;
  } else if (breakpoint.kind == Kind::card) {
    const bool seen = move->kind == Move::Kind::play || gate.viewer().sees(seat);
    if (seen && move->cards.contains(breakpoint.card)) {
      cause = msg("{0} is about to part with {1}.", seat, breakpoint.card);
    }
  } else if (gate.viewer().sees(seat) && can_grade(match, *move) &&
             (breakpoint.kind != Kind::disagreement || opinion_.player())) {
    const Decision* own = breakpoint.kind == Kind::idea ? gate.open_decision(step) : nullptr;
    if (own != nullptr && own->idea == breakpoint.idea) {
      cause = msg("{0} names an idea: {1}", seat, title(breakpoint.idea));
    } else if (const Judgement& known = judgements_[step]; known.answers(breakpoint.kind)) {
      cause = known.cause(breakpoint, seat, *move);
    } else {
      questions_[step].insert(breakpoint.kind);
    }
  }
  if (!cause.empty() && std::ranges::count(stops_[step], cause) == 0) stops_[step].push_back(cause);
}

// A few at a time, from the place shown on, so that a leap elsewhere is soon followed.
void Breakpoints::judge_next() {
  constexpr std::size_t most_at_once = 64;
  constexpr std::chrono::milliseconds time_at_once(150);
  auto next = questions_.lower_bound(session_.place.step());
  if (next == questions_.end()) next = questions_.begin();
  std::map<int, std::set<Breakpoint::Kind>> asked;
  Judgements known;
  for (; next != questions_.end() && asked.size() < most_at_once; ++next) {
    asked.insert(*next);
    known[next->first] = judgements_[next->first];
  }
  if (!second_ && opinion_.player() && has(Breakpoint::Kind::disagreement)) {
    second_ = start_player(*opinion_.player());
  }
  judging_.start(
      [=, line = line_, second = second_](const std::stop_token& stop, const auto& post) {
        const auto deadline = std::chrono::steady_clock::now() + time_at_once;
        Judgements found;
        for (const auto& [step, kinds] : asked) {
          const Match match = line->at(step);
          const PlayerView view = view_of(match, *match.turn());
          Judgement& judgement = found[step] = known.at(step);
          for (const Breakpoint::Kind kind : kinds) {
            judgement.complete(kind, view, std::get<Move>(line->step(step)), second.get(), stop);
          }
          if (stop.stop_requested() || std::chrono::steady_clock::now() > deadline) break;
        }
        post(std::move(found));
      });
}

void Breakpoints::stop_autoplay() {
  LivePlay& play = session_.play;
  const Place& place = session_.place;
  if (play.hurrying() && !play.storing()) {
    const int from = place.step() + (left_from_ == place.step() ? 1 : 0);
    int to = place.length();
    if (const auto stop = stops_.lower_bound(from); stop != stops_.end()) to = stop->first;
    if (const auto open = questions_.lower_bound(from); open != questions_.end()) {
      to = std::min(to, open->first);
    }
    if (to > place.step()) play.skip_to(to);
  }
  if (left_from_ != place.step()) left_from_.reset();
  if (play.running() && !left_from_ && stops_.contains(place.step())) play.set_running(false);
  if (!play.running()) left_from_ = place.step();
}

bool Breakpoints::hold_autoplay() const {
  return !left_from_ && questions_.contains(session_.place.step());
}

}  // namespace tric
