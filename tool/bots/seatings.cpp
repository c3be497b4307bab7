#include "tool/bots/seatings.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "engine/solver/parallel.hpp"
#include "tool/bots/match_loop.hpp"

namespace tric {
namespace {

using StartedPlayers = std::vector<std::unique_ptr<Player>>;

// False if it was stopped.
bool play_seating(const SeatingsPlan& plan, const StartedPlayers& started, PlayedSeating& played,
                  const std::stop_token& stop) {
  Record& record = played.play.record;
  record = {.seed = match_seed(plan.seed, played.seating.match), .history = History(plan.setup)};
  PerSeat<Player*> players;
  bool keeps_decisions = plan.keeps_decisions;
  for (const Seat seat : all_seats) {
    const auto index = static_cast<std::size_t>(played.seating.players[seat]);
    players[seat] = started[index].get();
    record.players[seat].kind = to_string(plan.players[index]);
    keeps_decisions |= plan.players[index].kind == PlayerSpec::Kind::outside;
  }
  const auto made = [&](const StepMade& step) {
    if (step.decision == nullptr) return;
    played.times[step.seat].add({step.ms, step.ms, 1});
    if (keeps_decisions) played.play.decisions[record.history.length() - 1] = *step.decision;
  };
  return play_match(record.history, players, *record.seed, made, stop);
}

}  // namespace

void MoveTimes::add(const MoveTimes& more) {
  ms += more.ms;
  longest_ms = std::max(longest_ms, more.longest_ms);
  moves += more.moves;
}

bool is_repeatable(const PlayerSpec& spec) {
  return !spec.ms && spec.kind != PlayerSpec::Kind::outside;
}

std::optional<BotFault> play_seatings(const SeatingsPlan& plan,
                                      const std::function<bool(const PlayedSeating&)>& done,
                                      const std::stop_token& stop) {
  std::stop_source ending;
  const std::stop_callback on_stop(stop, [&ending] { ending.request_stop(); });
  std::atomic<std::int64_t> next = 0;
  std::mutex mutex;
  std::optional<BotFault> fault;
  const auto work = [&] {
    StartedPlayers started(plan.players.size());
    std::ranges::transform(plan.players, started.begin(), start_player);
    for (std::int64_t job = next++; job < plan.jobs && !ending.stop_requested(); job = next++) {
      const std::optional<Seating> seating = plan.seating(job);
      if (!seating) continue;
      PlayedSeating played{job, *seating, {{.history = History()}}};
      try {
        if (play_seating(plan, started, played, ending.get_token()) && done(played)) continue;
      } catch (const BotError& error) {
        if (!error.started()) throw;
        const std::lock_guard lock(mutex);
        if (!fault) fault = {error, std::move(played.play)};
      }
      ending.request_stop();
    }
  };
  on_threads(static_cast<int>(std::min<std::int64_t>(plan.threads, plan.jobs)), [&] {
    try {
      work();
    } catch (...) {
      ending.request_stop();
      throw;
    }
  });
  return fault;
}

}  // namespace tric
