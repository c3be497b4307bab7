#include "engine/solver/solve_all.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "engine/solver/parallel.hpp"

namespace tric {
namespace {

// One seat's value, or that of a run of cards that are as good as each other.
struct SolveTask {
  Seat seat;
  CardSet cards;
};

// The bounds so far, which all the threads narrow.
class SharedSolution {
 public:
  SharedSolution(const CardPlay& play, const SolveAllOptions& options)
      : turn_(play.turn()), avoiding_(play.contract == Contract::no_tricks), options_(options) {
    const int left = play.hands[turn_].size();
    for (const Seat seat : all_seats) {
      solution_.tricks[seat] = {play.taken[seat], play.taken[seat] + left};
    }
    for (const Card card : play.legal()) solution_.cards.push_back({card, solution_.tricks[turn_]});
  }

  TrickRange known(const SolveTask& task) {
    const std::scoped_lock lock(mutex_);
    for (const CardValue& value : solution_.cards) {
      if (task.cards.contains(value.card)) return value.tricks;
    }
    return solution_.tricks[task.seat];
  }

  void narrow(const SolveTask& task, TrickRange range, std::uint64_t more_nodes) {
    const std::scoped_lock lock(mutex_);
    const Solution before = solution_;
    solution_.nodes += more_nodes;
    if (task.cards.empty()) intersect(solution_.tricks[task.seat], range);
    // No card does better than the seat's value.
    const TrickRange seat = solution_.tricks[turn_];
    for (CardValue& value : solution_.cards) {
      if (task.cards.contains(value.card)) intersect(value.tricks, range);
      intersect(value.tricks,
                avoiding_ ? TrickRange{seat.least, value.tricks.most} : TrickRange{0, seat.most});
    }
    const bool news = solution_.tricks != before.tricks || solution_.cards != before.cards;
    if (news && options_.progress) options_.progress(solution_);
  }

  const Solution& result() const { return solution_; }

 private:
  static void intersect(TrickRange& range, TrickRange other) {
    range = {std::max(range.least, other.least), std::min(range.most, other.most)};
  }

  Seat turn_;
  bool avoiding_;
  const SolveAllOptions& options_;
  std::mutex mutex_;
  Solution solution_;
};

// What is proved for one seat serves its cards, and hardly serves another seat. So one thread does
// all these, and nothing is proved twice.
std::vector<SolveTask> tasks_of(const CardPlay& play, Seat seat) {
  std::vector<SolveTask> tasks{{seat, {}}};
  for (const Card card : seat == play.turn() ? play.legal() : CardSet()) {
    const CardSet run = tasks.back().cards;
    if (run.empty() || !interchangeable(play, run.last(), card)) tasks.push_back({seat, {}});
    tasks.back().cards.add(card);
  }
  return tasks;
}

}  // namespace

bool Solution::exact() const {
  return std::ranges::all_of(tricks, &TrickRange::exact) &&
         std::ranges::all_of(cards, &TrickRange::exact, &CardValue::tricks);
}

Solution solve_all(const CardPlay& play, const SolveAllOptions& options) {
  const int threads = std::min(thread_count(options.threads), seat_count);
  SharedSolution shared(play, options);
  std::atomic<int> next = 0;
  on_threads(threads, [&] {
    Solver solver(options.max_bytes / static_cast<std::size_t>(threads));
    std::uint64_t counted = 0;
    for (int i = next++; i < seat_count; i = next++) {
      solver.clear();
      for (const SolveTask& task : tasks_of(play, left_of(play.turn(), i))) {
        const auto report = [&](TrickRange range) {
          shared.narrow(task, range, solver.nodes() - counted);
          counted = solver.nodes();
        };
        CardPlay start = play;
        if (task.cards.any()) start.play(task.cards.first());
        report(solver.solve(start, task.seat, {options.stop}, report, shared.known(task)));
      }
    }
  });
  return shared.result();
}

}  // namespace tric
