#include "engine/solver/solver.hpp"

namespace tric {

struct Solver::State {
  std::uint64_t nodes = 0;
  std::uint64_t last_node = 0;
  std::stop_token stop;
  bool stopped = false;

  // Whether `seat` can end with `target` tricks or better.
  bool reaches(const CardPlay& play, Seat seat, int target) {
    const bool avoid = play.contract == Contract::no_tricks;
    const int taken = play.taken[seat];
    const int most = taken + play.hands[play.turn()].size();
    if (avoid ? most <= target : taken >= target) return true;
    if (avoid ? taken > target : most < target) return false;
    stopped = stopped || ++nodes > last_node || stop.stop_requested();
    if (stopped) return false;
    const bool mine = play.turn() == seat;
    for (const Card card : play.legal()) {
      CardPlay next = play;
      next.play(card);
      if (reaches(next, seat, target) == mine) return mine;
    }
    return !mine;
  }
};

Solver::Solver(std::size_t /*max_bytes*/) : state_(std::make_unique<State>()) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

int Solver::tricks(const CardPlay& play, Seat seat) { return solve(play, seat, {}).least; }

TrickRange Solver::solve(const CardPlay& play, Seat seat, const SolveLimits& limits,
                         const std::function<void(TrickRange)>& progress) {
  state_->stop = limits.stop;
  state_->stopped = false;
  state_->last_node = limits.nodes ? state_->nodes + *limits.nodes : UINT64_MAX;
  const bool avoid = play.contract == Contract::no_tricks;
  TrickRange range{play.taken[seat], play.taken[seat] + play.hands[play.turn()].size()};
  while (!range.exact()) {
    const int low = (range.least + range.most) / 2;
    const bool above = state_->reaches(play, seat, avoid ? low : low + 1) != avoid;
    if (state_->stopped) break;
    range = above ? TrickRange{low + 1, range.most} : TrickRange{range.least, low};
    if (progress) progress(range);
  }
  return range;
}

std::vector<CardValue> Solver::solve_cards(const CardPlay& play, const SolveLimits& limits) {
  std::vector<CardValue> values;
  for (const Card card : play.legal()) {
    CardPlay next = play;
    next.play(card);
    values.push_back({card, solve(next, play.turn(), limits)});
  }
  return values;
}

std::uint64_t Solver::nodes() const { return state_->nodes; }
void Solver::clear() {}

}  // namespace tric
