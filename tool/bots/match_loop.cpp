#include "tool/bots/match_loop.hpp"

#include <chrono>

#include "tool/bots/players.hpp"

namespace tric {

bool play_match(History& history, const PerSeat<Player*>& players, std::uint64_t seed,
                const std::function<void(const StepMade&)>& made, const std::stop_token& stop) {
  while (history.end().phase() != Phase::over) {
    if (stop.stop_requested()) return false;
    const Match& match = history.end();
    const std::optional<Seat> seat = match.turn();
    if (!seat) {
      const Seat dealer = match.next_dealer();
      const Step deal = seeded_deal(seed, match.next_round_number());
      history.append(deal);
      if (made) made({deal, nullptr, dealer, 0});
      continue;
    }
    // The view's own seed comes from the view alone: the match's would give away the deal.
    const PlayerView view = view_of(match, *seat);
    const auto start = std::chrono::steady_clock::now();
    Decision decision;
    try {
      decision = players[*seat]->decide(view, {.stop = stop});
    } catch (const BotError&) {
      if (!stop.stop_requested()) throw;
    }
    // A hurried answer is not the player's real move.
    if (stop.stop_requested()) return false;
    const std::chrono::duration<double, std::milli> spent =
        std::chrono::steady_clock::now() - start;
    const Step move = decision.move;
    history.append(move);
    if (made) made({move, &decision, *seat, spent.count()});
  }
  return true;
}

}  // namespace tric
