#include "tool/features/reasoning/second_opinion.hpp"

#include <algorithm>
#include <cmath>

namespace tric {

void SecondOpinion::ask(const PlayerSpec& player) {
  repeat();
  player_ = player;
}

void SecondOpinion::repeat() {
  end();
  active_ = true;
}

void SecondOpinion::end() {
  active_ = false;
  player_.reset();
  stamp_ = -1;
  computer_.cancel();
}

void SecondOpinion::update() {
  if (!active_) return;
  if (stamp_ != session_.stamp()) restart();
  computer_.poll();
  if (!stops_autoplay || !disagrees() || stopped_here_) return;
  stopped_here_ = true;  // once, so that Autoplay can go on from here
  session_.set_running(false);
}

void SecondOpinion::restart() {
  stamp_ = session_.stamp();
  stopped_here_ = false;
  refusal_.reset();
  computer_.cancel();
  const Match& state = session_.state();
  if (!state.turn() || !sees_hand(session_.seen_as(), *state.turn())) return;
  if (session_.humans_turn()) session_.note_aid(Aid::hints);
  const Decision* stored = session_.next_decision();
  const PlayerView view =
      view_of(state, *state.turn(), stored != nullptr ? std::optional(stored->seed) : std::nullopt);
  if (player_) return computer_.ask(*player_, view);
  if (stored == nullptr) {
    refusal_ = {std::nullopt, msg("No computer decision is stored for this step.")};
  } else if (!player_for({stored->player, ""}) || stored->player.empty()) {
    refusal_ = {std::nullopt, msg("tric starts no program that a record names. Compare with an "
                                  "outside bot, and type its command.")};
  } else {
    computer_.ask(tric::repeating(*stored), view);
  }
}

const Answer* SecondOpinion::answer() const {
  const std::optional<Answer>& found = refusal_ ? refusal_ : computer_.answer();
  return stamp_ == session_.stamp() && found ? &*found : nullptr;
}

bool SecondOpinion::disagrees() const {
  const std::optional<Move> made = session_.next_move();
  return answer() != nullptr && answer()->decision && made && answer()->decision->move != *made;
}

bool SecondOpinion::reproduces() const {
  const Decision* stored = session_.next_decision();
  if (answer() == nullptr || !answer()->decision || stored == nullptr) return false;
  // The stored form rounds its figures, and has gained the open-card values since.
  const auto same = [](const Candidate& a, const Candidate& b) {
    return a.move == b.move && std::abs(a.value.value_or(0) - b.value.value_or(0)) < 0.006;
  };
  const Decision& again = *answer()->decision;
  return again.move == stored->move &&
         std::equal(again.candidates.begin(), again.candidates.end(), stored->candidates.begin(),
                    stored->candidates.end(), same);
}

bool SecondOpinion::holds_autoplay() const {
  return active_ && stops_autoplay && session_.next_move() &&
         (stamp_ != session_.stamp() || computer_.thinking());
}

}  // namespace tric
