#include <algorithm>

#include "engine/ai/analysis.hpp"
#include "engine/ai/search/race.hpp"
#include "engine/ai/turn.hpp"

namespace tric {
namespace {

constexpr int deals_for_line = 600;

LikelyLine play_line(const ai::Sampler& sampler, const PlayerView& view, const Move& move,
                     const SampledDeal& deal) {
  LikelyLine line{.deal = deal, .steps = {{view.seat, move}}};
  ai::ImaginedRound table = sampler.table_with(deal);
  table.apply(move);
  while (table.phase != Phase::over) {
    const Seat seat = table.turn();
    const Phase phase = table.phase;
    const ai::Pick choice = choose(ai::fitted_model(), table, {});
    table.make(choice);
    if (phase != Phase::discard) {
      line.steps.push_back({seat, move_for(choice, phase)});
    } else if (table.phase == Phase::play) {
      line.steps.push_back({seat, Move::discard(table.discards)});
    }
  }
  line.taken = table.play.taken;
  return line;
}

// Keeps the lines that make the weightiest move at this step.
void keep_commonest(std::vector<LikelyLine>& lines, std::size_t step) {
  std::vector<std::pair<Move, double>> votes;
  for (const LikelyLine& line : lines) {
    const Move& move = line.steps[step].move;
    auto vote = std::find_if(votes.begin(), votes.end(),
                             [&](const auto& each) { return each.first == move; });
    if (vote == votes.end()) vote = votes.insert(vote, {move, 0});
    vote->second += line.deal.weight;
  }
  const Move commonest =
      std::max_element(votes.begin(), votes.end(), [](const auto& a, const auto& b) {
        return a.second < b.second;
      })->first;
  std::erase_if(lines, [&](const LikelyLine& line) { return line.steps[step].move != commonest; });
}

}  // namespace

LikelyLine line_in(const PlayerView& view, const Move& move, const SampledDeal& deal) {
  require_turn(view);
  require_legal(view, move);
  return play_line(ai::Sampler(ai::fitted_model(), view, {}), view, move, deal);
}

LikelyLine likely_line(const PlayerView& view, const Move& move) {
  require_turn(view);
  require_legal(view, move);
  ai::Sampler sampler(ai::fitted_model(), view, ai::every_inference);
  std::vector<LikelyLine> lines(deals_for_line);
  for (LikelyLine& line : lines) line = play_line(sampler, view, move, sampler.next());
  // Lines that agree so far end together, since a round ends with the last card of every hand.
  for (std::size_t step = 1; lines.size() > 1 && step < lines.front().steps.size(); ++step) {
    keep_commonest(lines, step);
  }
  return lines.front();
}

}  // namespace tric
