#include "tool/bots/arena.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>

#include "tool/bots/match_loop.hpp"
#include "tool/bots/players.hpp"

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
};

// One match with the player in one seat.
struct Seating {
  std::vector<ScoredRound> rounds;
  MoveTimes player;
  MoveTimes field;
  std::vector<LostRound> lost;
};

// A record that begins with the round that is dealt next.
Record next_round_alone(const ArenaPlan& plan, const Match& before, Seat seat) {
  Setup setup = before.setup();
  if (before.steps() > 0) setup.balance = before.round().points();
  setup.first_round = before.next_round_number();
  setup.first_dealer = before.next_dealer();
  setup.totals = before.totals();
  setup.used = before.used();
  Record record{.history = History(setup)};
  for (const Seat each : all_seats) {
    record.players[each].kind = to_string(each == seat ? plan.player : plan.field);
  }
  return record;
}

class ArenaRun {
 public:
  ArenaRun(const ArenaPlan& plan, const std::function<void(int)>& progress)
      : plan_(plan), progress_(progress), scores_(static_cast<std::size_t>(plan.matches)) {}

  void work() noexcept;
  void stop() { stop_.request_stop(); }
  ArenaResult result();

 private:
  std::optional<Seating> play(int match, Seat seat, const PerSeat<Player*>& players) const;
  void keep(int match, Seat seat, Seating seating);
  template <typename Counts>
  PointsPerRound estimate_of(const Counts& counts) const;

  const ArenaPlan& plan_;
  const std::function<void(int)>& progress_;
  std::stop_source stop_;
  std::atomic<int> next_ = 0;

  std::mutex mutex_;  // guards the rest
  std::vector<PerSeat<std::vector<ScoredRound>>> scores_;
  int played_ = 0;
  MoveTimes player_times_;
  MoveTimes field_times_;
  std::vector<LostRound> worst_;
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
      keep(job / seat_count, seat, std::move(*seating));
    }
  } catch (...) {
    const std::lock_guard lock(mutex_);
    if (!fault_) fault_ = std::current_exception();
    stop();
  }
}

std::optional<Seating> ArenaRun::play(int match, Seat seat, const PerSeat<Player*>& players) const {
  Seating seating;
  History history(plan_.setup);
  LostRound round{0, match, seat, next_round_alone(plan_, history.end(), seat)};
  const auto made = [&](const StepMade& step) {
    if (step.decision != nullptr) {
      (step.seat == seat ? seating.player : seating.field).add({step.ms, step.ms, 1});
    }
    if (plan_.worst_rounds > 0) {
      if (step.decision != nullptr) round.decisions[round.record.history.length()] = *step.decision;
      round.record.history.append(step.step);
    }
    const Match& now = history.end();
    if (now.turn()) return;
    round.points = now.results().back().points[seat];
    seating.rounds.push_back({now.results().back().contract, round.points});
    if (plan_.worst_rounds == 0) return;
    if (round.points < 0) seating.lost.push_back(round);
    if (now.phase() == Phase::deal) round = {0, match, seat, next_round_alone(plan_, now, seat)};
  };
  const std::uint64_t seed = mix_seed(plan_.seed, static_cast<std::uint64_t>(match));
  if (!play_match(history, players, seed, made, stop_.get_token())) return std::nullopt;
  return seating;
}

void ArenaRun::keep(int match, Seat seat, Seating seating) {
  const std::lock_guard lock(mutex_);
  scores_[static_cast<std::size_t>(match)][seat] = std::move(seating.rounds);
  player_times_.add(seating.player);
  field_times_.add(seating.field);
  const auto rank = [](const LostRound& round) {
    return std::tuple(round.points, round.match, round.seat,
                      round.record.history.setup().first_round);
  };
  for (LostRound& round : seating.lost) {
    const auto place = std::find_if(worst_.begin(), worst_.end(), [&](const LostRound& other) {
      return rank(round) < rank(other);
    });
    worst_.insert(place, std::move(round));
    if (static_cast<int>(worst_.size()) > plan_.worst_rounds) worst_.pop_back();
  }
  ++played_;
  if (progress_) progress_(played_);
}

// A match is one sample. A single match has no other to vary from, so there each deal is one.
template <typename Counts>
PointsPerRound ArenaRun::estimate_of(const Counts& counts) const {
  const bool by_deal = scores_.size() == 1;
  std::vector<PointsSample> samples(by_deal ? static_cast<std::size_t>(plan_.setup.rounds)
                                            : scores_.size());
  for (std::size_t match = 0; match < scores_.size(); ++match) {
    for (const std::vector<ScoredRound>& rounds : scores_[match]) {
      for (std::size_t deal = 0; deal < rounds.size(); ++deal) {
        if (!counts(rounds[deal].contract)) continue;
        PointsSample& sample = samples[by_deal ? deal : match];
        sample.points += rounds[deal].points;
        ++sample.rounds;
      }
    }
  }
  return estimate(samples);
}

ArenaResult ArenaRun::result() {
  if (fault_) std::rethrow_exception(fault_);
  std::erase_if(scores_, [](const auto& seatings) {
    return std::any_of(seatings.begin(), seatings.end(),
                       [](const auto& one) { return one.empty(); });
  });
  return {static_cast<int>(scores_.size()),
          estimate_of([](Contract) { return true; }),
          estimate_of(has_trumps),
          estimate_of([](Contract contract) { return contract == Contract::no_trump; }),
          estimate_of([](Contract contract) { return contract == Contract::no_tricks; }),
          player_times_.mean(),
          player_times_.longest_ms,
          field_times_.mean(),
          std::move(worst_)};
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
