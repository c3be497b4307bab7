#include "tool/session/second_opinion.hpp"

#include <algorithm>
#include <cmath>

namespace tric {

bool is_outside(const std::optional<PlayerSpec>& player) {
  return player && player->kind == PlayerSpec::Kind::outside;
}

void SecondOpinion::ask(const PlayerSpec& player) {
  repeat();
  player_ = player;
}

void SecondOpinion::open() {
  opened_ = true;
  opening_ = session_.place.opening();
}

void SecondOpinion::repeat() {
  end();
  open();
  active_ = true;
}

void SecondOpinion::end() {
  opened_ = active_ = false;
  player_.reset();
  forget();
}

void SecondOpinion::restart_bots() {
  forget();
  session_.play.restart_players();
}

void SecondOpinion::forget() {
  ++askings_;
  stamp_ = -1;
  computer_.restart();
}

void SecondOpinion::update() {
  // Left open, it would mark the next match before anyone had asked for anything.
  if (opening_ != session_.place.opening() && !session_.gate.viewer().sees_all()) end();
  opening_ = session_.place.opening();
  if (!active_) return;
  if (stamp_ != session_.gate.stamp()) ask_here();
  computer_.poll();
}

void SecondOpinion::ask_here() {
  Gate& gate = session_.gate;
  if (!gate.advises()) gate.ask_for_advice();
  stamp_ = gate.stamp();
  refusal_.reset();
  computer_.cancel();
  if (!gate.advises()) return;
  const Decision* stored = gate.stored_decision();
  const PlayerView view = *gate.view(
      *gate.table().turn, stored != nullptr ? std::optional(stored->seed) : std::nullopt);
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
  return stamp_ == session_.gate.stamp() && found ? &*found : nullptr;
}

bool SecondOpinion::disagrees() const {
  const std::optional<Move> made = session_.gate.move_made();
  return answer() != nullptr && answer()->decision && made && answer()->decision->move != *made;
}

bool SecondOpinion::reproduces() const {
  const Decision* stored = session_.gate.stored_decision();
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

bool SecondOpinion::repeats_another_version() const {
  const Decision* stored = session_.gate.stored_decision();
  return repeating() && stored != nullptr && made_by_another_version(*stored);
}

}  // namespace tric
