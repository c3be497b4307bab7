#include "engine/review/reviewer.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>

#include "engine/review/open_tricks.hpp"
#include "engine/solver/parallel.hpp"

namespace tric {
namespace {

constexpr std::size_t review_table_bytes = std::size_t{96} << 20U;
// For one seat's decisions in one round. Few need so many, but without a bound a freak deal would
// hold up the whole review.
constexpr std::uint64_t review_nodes = 20'000'000;

struct MadeMove {
  Match before;
  Move move;
  std::optional<Grade> grade;
};

// One seat's decisions in one round share a solver's table, so one thread takes them all.
using Batch = std::vector<MadeMove>;

int round_of(const Batch& batch) { return batch.front().before.round_number(); }

std::vector<Batch> batches_of(const History& history, const ReviewOptions& options) {
  std::map<std::pair<int, Seat>, Batch> by_round;
  Match match(history.setup());
  for (const Step& step : history.path(options.line)) {
    const std::optional<Seat> seat = match.turn();
    if (seat && options.seat.value_or(*seat) == *seat && can_grade(match, std::get<Move>(step))) {
      by_round[{match.round_number(), *seat}].push_back({match, std::get<Move>(step), {}});
    }
    match.apply(step);
  }
  std::vector<Batch> batches;
  batches.reserve(by_round.size());
  for (auto& entry : by_round) batches.push_back(std::move(entry.second));
  // After the round that is wanted first, the slowest, so that the threads finish together.
  std::ranges::stable_sort(batches, {}, [&](const Batch& batch) {
    return std::pair(round_of(batch) != options.first_round,
                     batch.back().before.round().contract() != Contract::no_tricks);
  });
  return batches;
}

std::vector<Grade> grades_of(std::span<const Batch> batches) {
  std::vector<Grade> grades;
  for (const Batch& batch : batches) {
    for (const MadeMove& made : batch) {
      if (made.grade) grades.push_back(*made.grade);
    }
  }
  std::ranges::sort(grades, {}, &Grade::step);
  return grades;
}

// From the last decision back: the cheap ones come first, and their proofs serve the dear ones.
void review_batch(Batch& batch, const ReviewOptions& options, Solver& solver,
                  const std::function<void()>& done) {
  solver.clear();
  const std::uint64_t start = solver.nodes();
  const SolveLimits limits{options.stop, review_nodes};
  for (auto made = batch.rbegin(); made != batch.rend(); ++made) {
    if (options.stop.stop_requested()) return;
    std::optional<Grade> grade = grade_move(made->before, made->move, options.stop, options.effort);
    if (!grade) return;
    const auto open_tricks = [&](const Move& move) {
      return open_tricks_after(made->before.round(), move, solver,
                               limits.less(solver.nodes() - start));
    };
    grade->open_tricks = open_tricks(grade->move);
    grade->best_open_tricks =
        grade->best == grade->move ? grade->open_tricks : open_tricks(grade->best);
    made->grade = grade;
    done();
  }
}

}  // namespace

std::optional<Review> review_match(const History& history, const ReviewOptions& options) {
  std::vector<Batch> batches = batches_of(history, options);
  int total = 0;
  for (const Batch& batch : batches) total += static_cast<int>(batch.size());

  std::mutex mutex;
  int done = 0;
  const auto count_one = [&] {
    const std::scoped_lock lock(mutex);
    if (options.progress) options.progress(++done, total);
  };
  const std::span<const Batch> first(batches.data(), static_cast<std::size_t>(std::ranges::count(
                                                         batches, options.first_round, round_of)));
  std::size_t first_done = 0;
  std::atomic<std::size_t> next = 0;
  on_threads(std::min(thread_count(options.threads), static_cast<int>(batches.size())), [&] {
    Solver solver(review_table_bytes);
    for (std::size_t i = next++; i < batches.size(); i = next++) {
      review_batch(batches[i], options, solver, count_one);
      const std::scoped_lock lock(mutex);
      if (i < first.size() && ++first_done == first.size() && options.first_graded &&
          !options.stop.stop_requested()) {
        options.first_graded(grades_of(first));
      }
    }
  });
  if (options.stop.stop_requested()) return std::nullopt;
  return Review{history.length(options.line), grades_of(batches)};
}

}  // namespace tric
