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
  // The slowest first, so that the threads finish together.
  std::stable_partition(batches.begin(), batches.end(), [](const Batch& batch) {
    return batch.back().before.round().contract() == Contract::no_tricks;
  });
  return batches;
}

// From the last decision back: the cheap ones come first, and their proofs serve the dear ones.
void review_batch(Batch& batch, const ReviewOptions& options, const std::function<void()>& done) {
  Solver solver(review_table_bytes);
  const SolveLimits limits{options.stop, review_nodes};
  for (auto made = batch.rbegin(); made != batch.rend(); ++made) {
    if (options.stop.stop_requested()) return;
    std::optional<Grade> grade = grade_move(made->before, made->move, options.stop, options.effort);
    if (!grade) return;
    const auto open_tricks = [&](const Move& move) {
      return open_tricks_after(made->before.round(), move, solver, limits.less(solver.nodes()));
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
  std::atomic<std::size_t> next = 0;
  on_threads(std::min(thread_count(options.threads), static_cast<int>(batches.size())), [&] {
    for (std::size_t i = next++; i < batches.size(); i = next++) {
      review_batch(batches[i], options, count_one);
    }
  });
  if (options.stop.stop_requested()) return std::nullopt;

  Review review{.steps = history.length(options.line)};
  for (const Batch& batch : batches) {
    for (const MadeMove& made : batch) {
      if (made.grade) review.grades.push_back(*made.grade);
    }
  }
  std::ranges::sort(review.grades, {}, &Grade::step);
  return review;
}

}  // namespace tric
