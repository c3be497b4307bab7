#include "tool/bots/arena.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include "engine/review/luck.hpp"
#include "tool/bots/seatings.hpp"

namespace tric {
namespace {

struct ScoredRound {
  Contract contract;
  int points;
  double luck;  // 0 unless it is measured
};

// One match with the player in one seat.
struct ScoredSeating {
  std::vector<ScoredRound> rounds;
  MoveTimes player;
  MoveTimes field;
  std::vector<LostRound> lost;
  double won = 0;
};

// The round of `play` whose steps are those from `first` up to `end`, as a record of its own.
KeptPlay round_of_play(const KeptPlay& play, int first, int end) {
  KeptPlay round{round_alone(play.record, end)};
  for (int index = first + 1; index < end; ++index) {
    round.decisions[index - first] = play.decisions.at(index);
  }
  return round;
}

// The player is the first of three, and the field's two follow it round the table.
Seat arena_seat(std::int64_t job) {
  return left_of(Seat::south, static_cast<int>(job % seat_count));
}

Seating arena_seating(std::int64_t job) {
  Seating seating{static_cast<int>(job / seat_count)};
  for (const Seat seat : all_seats) seating.players[seat] = places_between(arena_seat(job), seat);
  return seating;
}

ScoredSeating score_seating(const ArenaPlan& plan, const PlayedSeating& played) {
  const Seat seat = arena_seat(played.job);
  const Record& record = played.play.record;
  ScoredSeating scored{.player = played.times[seat], .field = played.times[left_of(seat)]};
  scored.field.add(played.times[right_of(seat)]);
  Match match(plan.setup);
  int deal = 0;
  for (const Step& step : record.history.line(main_line).steps) {
    if (!match.turn()) deal = match.steps();
    match.apply(step);
    if (match.turn()) continue;
    const RoundResult& round = match.results().back();
    const double luck = plan.measures_luck ? luck_of_the_deal(match, *record.seed)[seat] : 0;
    scored.rounds.push_back({round.contract, round.points[seat], luck});
    if (plan.worst_rounds == 0 || round.points[seat] >= 0) continue;
    scored.lost.push_back({round.points[seat], played.seating.match, seat,
                           round_of_play(played.play, deal, match.steps())});
  }
  if (match.winners().contains(seat)) scored.won = 1.0 / match.winners().size();
  return scored;
}

class ArenaRun {
 public:
  ArenaRun(const ArenaPlan& plan, const std::function<void(int)>& progress)
      : plan_(plan), progress_(progress) {}

  // False once the test has decided.
  bool keep(int job, ScoredSeating seating);
  ArenaResult result(std::optional<BotFault> fault);

 private:
  void count(ScoredSeating seating);
  template <typename Counts>
  PointsPerRound estimate_of(const Counts& counts, bool less_luck = false) const;
  bool may_vary() const;
  PointsPerRound share_of_wins() const;

  const ArenaPlan& plan_;
  const std::function<void(int)>& progress_;

  std::mutex mutex_;  // guards the rest
  // Whole matches are counted, in order, so that a test decides alike on any number of threads.
  std::map<int, ScoredSeating> waiting_;
  std::vector<std::vector<ScoredRound>> scores_;  // by job
  std::vector<PointsSample> wins_;                // by match
  PointsTally tally_;
  MoveTimes player_times_;
  MoveTimes field_times_;
  std::vector<LostRound> worst_;
  TestOutcome outcome_ = TestOutcome::undecided;
};

bool ArenaRun::keep(int job, ScoredSeating seating) {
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
  if (progress_) progress_(static_cast<int>(scores_.size() + waiting_.size()));
  return outcome_ == TestOutcome::undecided;
}

void ArenaRun::count(ScoredSeating seating) {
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

template <typename Counts>
PointsPerRound ArenaRun::estimate_of(const Counts& counts, bool less_luck) const {
  std::vector matches(scores_.size() / seat_count,
                      std::vector<PointsSample>(static_cast<std::size_t>(plan_.setup.rounds)));
  for (std::size_t job = 0; job < scores_.size(); ++job) {
    for (std::size_t deal = 0; deal < scores_[job].size(); ++deal) {
      const ScoredRound& round = scores_[job][deal];
      if (!counts(round.contract)) continue;
      matches[job / seat_count][deal].add(round.points - (less_luck ? round.luck : 0));
    }
  }
  return estimate_of_matches(matches, may_vary() ? usual_points_variance : 0);
}

bool ArenaRun::may_vary() const {
  return plan_.player != plan_.field || !is_repeatable(plan_.player);
}

PointsPerRound ArenaRun::share_of_wins() const {
  PointsPerRound found = estimate(wins_, may_vary() ? usual_wins_variance : 0);
  if (found.ci95) {
    const double share = found.points_per_round.value();
    found.ci95 = std::min(*found.ci95, std::max(share, 1 - share));
  }
  return found;
}

ArenaResult ArenaRun::result(std::optional<BotFault> fault) {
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
          std::move(fault),
          plan_.measures_luck ? std::optional(estimate_of(any, true)) : std::nullopt,
          share_of_wins()};
}

}  // namespace

ArenaResult run_arena(const ArenaPlan& plan, const std::function<void(int)>& progress,
                      const std::stop_token& stop) {
  ArenaRun run(plan, progress);
  const SeatingsPlan seatings{.players = {plan.player, plan.field, plan.field},
                              .setup = plan.setup,
                              .seed = plan.seed,
                              .threads = plan.threads,
                              .keeps_decisions = plan.worst_rounds > 0,
                              .jobs = plan.matches * seat_count,
                              .seating = arena_seating};
  const auto done = [&](const PlayedSeating& played) {
    return run.keep(static_cast<int>(played.job), score_seating(plan, played));
  };
  return run.result(play_seatings(seatings, done, stop));
}

}  // namespace tric
