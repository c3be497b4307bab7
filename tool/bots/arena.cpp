#include "tool/bots/arena.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <mutex>
#include <numbers>
#include <thread>
#include <utility>

#include "engine/review/luck.hpp"
#include "tool/bots/match_loop.hpp"

namespace tric {
namespace {

struct MoveTimes {
  double ms = 0;
  double longest_ms = 0;
  std::int64_t moves = 0;

  void add(const MoveTimes& more) {
    ms += more.ms;
    longest_ms = std::max(longest_ms, more.longest_ms);
    moves += more.moves;
  }
  double mean() const { return moves == 0 ? 0 : ms / static_cast<double>(moves); }
};

struct ScoredRound {
  Contract contract;
  int points;
  double luck;  // 0 unless it is measured
};

// One match with the player in one seat.
struct Seating {
  std::vector<ScoredRound> rounds;
  MoveTimes player;
  MoveTimes field;
  std::vector<LostRound> lost;
  double won = 0;
};

// The round that `play` has just finished, and whose deal is step `first`, as a record of its own.
KeptPlay last_round_alone(const KeptPlay& play, int first) {
  const int length = play.record.history.length();
  KeptPlay round{round_alone(play.record, length)};
  for (int index = first + 1; index < length; ++index) {
    round.decisions[index - first] = play.decisions.at(index);
  }
  return round;
}

class ArenaRun {
 public:
  ArenaRun(const ArenaPlan& plan, const std::function<void(int)>& progress)
      : plan_(plan), progress_(progress) {}

  void work() noexcept;
  void stop() { stop_.request_stop(); }
  ArenaResult result();

 private:
  std::optional<Seating> play(int match, Seat seat, const PerSeat<Player*>& players);
  void keep(int job, Seating seating);
  void count(Seating seating);
  template <typename Counts>
  PointsPerRound estimate_of(const Counts& counts, bool less_luck = false) const;
  bool may_vary() const;
  PointsPerRound share_of_wins() const;

  const ArenaPlan& plan_;
  const std::function<void(int)>& progress_;
  std::stop_source stop_;
  std::atomic<int> next_ = 0;  // a job is a seating: three to a match

  std::mutex mutex_;  // guards the rest
  // Whole matches are counted, in order, so that a test decides alike on any number of threads.
  std::map<int, Seating> waiting_;
  std::vector<std::vector<ScoredRound>> scores_;  // by job
  std::vector<PointsSample> wins_;                // by match
  PointsTally tally_;
  MoveTimes player_times_;
  MoveTimes field_times_;
  std::vector<LostRound> worst_;
  TestOutcome outcome_ = TestOutcome::undecided;
  std::optional<BotFault> bot_fault_;
  std::exception_ptr fault_;
};

void ArenaRun::work() noexcept {
  try {
    const auto player = start_player(plan_.player);
    const auto left = start_player(plan_.field);
    const auto right = start_player(plan_.field);
    for (int job = next_++; job < plan_.matches * seat_count; job = next_++) {
      const Seat seat = left_of(Seat::south, job % seat_count);
      PerSeat<Player*> players;
      players[seat] = player.get();
      players[left_of(seat)] = left.get();
      players[right_of(seat)] = right.get();
      std::optional<Seating> seating = play(job / seat_count, seat, players);
      if (!seating) return;
      keep(job, std::move(*seating));
    }
  } catch (...) {
    const std::lock_guard lock(mutex_);
    if (!fault_) fault_ = std::current_exception();
    stop();
  }
}

std::optional<Seating> ArenaRun::play(int match, Seat seat, const PerSeat<Player*>& players) {
  const std::uint64_t seed = mix_seed(plan_.seed, static_cast<std::uint64_t>(match));
  KeptPlay kept{{.seed = seed, .history = History(plan_.setup)}};
  History& history = kept.record.history;
  for (const Seat each : all_seats) {
    kept.record.players[each].kind = to_string(each == seat ? plan_.player : plan_.field);
  }
  const bool may_be_stored = plan_.worst_rounds > 0 ||
                             plan_.player.kind == PlayerSpec::Kind::outside ||
                             plan_.field.kind == PlayerSpec::Kind::outside;
  Seating seating;
  int deal = 0;
  const auto made = [&](const StepMade& step) {
    if (step.decision == nullptr) {
      deal = history.length() - 1;
      return;
    }
    (step.seat == seat ? seating.player : seating.field).add({step.ms, step.ms, 1});
    if (may_be_stored) kept.decisions[history.length() - 1] = *step.decision;
    if (history.end().turn()) return;
    const RoundResult& round = history.end().results().back();
    const double luck = plan_.measures_luck ? luck_of_the_deal(history.end(), seed)[seat] : 0;
    seating.rounds.push_back({round.contract, round.points[seat], luck});
    const SeatSet winners = history.end().winners();
    if (winners.contains(seat)) seating.won = 1.0 / winners.size();
    if (plan_.worst_rounds == 0 || round.points[seat] >= 0) return;
    seating.lost.push_back({round.points[seat], match, seat, last_round_alone(kept, deal)});
  };
  try {
    if (play_match(history, players, seed, made, stop_.get_token())) return seating;
  } catch (const BotError& error) {
    if (!error.started()) throw;
    const std::lock_guard lock(mutex_);
    if (!bot_fault_) bot_fault_ = {error, std::move(kept)};
    stop();
  }
  return std::nullopt;
}

void ArenaRun::keep(int job, Seating seating) {
  const std::lock_guard lock(mutex_);
  waiting_.emplace(job, std::move(seating));
  while (outcome_ == TestOutcome::undecided) {
    const int first = static_cast<int>(scores_.size());
    if (std::distance(waiting_.begin(), waiting_.lower_bound(first + seat_count)) < seat_count)
      break;
    PointsSample match;
    wins_.emplace_back();
    for (int each = first; each < first + seat_count; ++each) {
      count(std::move(waiting_.extract(each).mapped()));
      for (const ScoredRound& round : scores_.back()) match.add(round.points - round.luck);
    }
    tally_.add(match);
    if (plan_.test) outcome_ = judge(tally_, *plan_.test);
  }
  if (outcome_ != TestOutcome::undecided) stop();
  if (progress_) progress_(static_cast<int>(scores_.size() + waiting_.size()));
}

void ArenaRun::count(Seating seating) {
  scores_.push_back(std::move(seating.rounds));
  wins_.back().add(seating.won);
  player_times_.add(seating.player);
  field_times_.add(seating.field);
  for (LostRound& round : seating.lost) {
    const auto place = std::ranges::upper_bound(worst_, round.points, {}, &LostRound::points);
    worst_.insert(place, std::move(round));
    if (static_cast<int>(worst_.size()) > plan_.worst_rounds) worst_.pop_back();
  }
}

// A match is one sample. A single match has no other to vary from, so there each deal is one.
template <typename Counts>
PointsPerRound ArenaRun::estimate_of(const Counts& counts, bool less_luck) const {
  const std::size_t matches = scores_.size() / seat_count;
  const bool by_deal = matches == 1;
  std::vector<PointsSample> samples(by_deal ? static_cast<std::size_t>(plan_.setup.rounds)
                                            : matches);
  for (std::size_t job = 0; job < scores_.size(); ++job) {
    for (std::size_t deal = 0; deal < scores_[job].size(); ++deal) {
      const ScoredRound& round = scores_[job][deal];
      if (!counts(round.contract)) continue;
      samples[by_deal ? deal : job / seat_count].add(round.points - (less_luck ? round.luck : 0));
    }
  }
  PointsPerRound found = estimate(samples, may_vary() ? usual_points_variance : 0);
  // The exchange carries part of a round's points into the next. That makes the variance of the
  // mean up to twice what independent deals would give, and one match is too short to measure it.
  if (by_deal && found.ci95) *found.ci95 *= std::numbers::sqrt2;
  return found;
}

bool ArenaRun::may_vary() const {
  return plan_.player != plan_.field || plan_.player.ms ||
         plan_.player.kind == PlayerSpec::Kind::outside;
}

PointsPerRound ArenaRun::share_of_wins() const {
  PointsPerRound found = estimate(wins_, may_vary() ? usual_wins_variance : 0);
  if (found.ci95) {
    const double share = found.points_per_round.value();
    found.ci95 = std::min(*found.ci95, std::max(share, 1 - share));
  }
  return found;
}

ArenaResult ArenaRun::result() {
  if (fault_) std::rethrow_exception(fault_);
  const auto any = [](Contract) { return true; };
  return {static_cast<int>(scores_.size()) / seat_count,
          estimate_of(any),
          estimate_of(has_trumps),
          estimate_of([](Contract contract) { return contract == Contract::no_trump; }),
          estimate_of([](Contract contract) { return contract == Contract::no_tricks; }),
          player_times_.mean(),
          player_times_.longest_ms,
          field_times_.mean(),
          std::move(worst_),
          outcome_,
          std::move(bot_fault_),
          plan_.measures_luck ? std::optional(estimate_of(any, true)) : std::nullopt,
          share_of_wins()};
}

}  // namespace

ArenaResult run_arena(const ArenaPlan& plan, const std::function<void(int)>& progress,
                      const std::stop_token& stop) {
  ArenaRun run(plan, progress);
  const std::stop_callback on_stop(stop, [&run] { run.stop(); });
  {
    std::vector<std::jthread> helpers;
    for (int more = 1; more < std::min(plan.threads, plan.matches * seat_count); ++more) {
      helpers.emplace_back([&run] { run.work(); });
    }
    run.work();
  }
  return run.result();
}

}  // namespace tric
