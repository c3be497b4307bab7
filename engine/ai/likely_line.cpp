#include <algorithm>

#include "engine/ai/analysis.hpp"
#include "engine/ai/deal_table.hpp"
#include "engine/ai/turn.hpp"

namespace tric {
namespace {

constexpr std::size_t deals_for_line = 600;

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

LikelyLine likely_line(const PlayerView& view, const Move& move) {
  require_turn(view);
  require_legal(view, move);
  const DealTable table(view, {.count = deals_for_line});
  std::vector<LikelyLine> lines;
  for (std::vector<LineStep>& steps : table.lines(0, deals_for_line, move)) {
    lines.push_back({table.deals()[lines.size()], std::move(steps)});
  }
  // Lines that agree so far end together, since a round ends with the last card of every hand.
  for (std::size_t step = 1; lines.size() > 1 && step < lines.front().steps.size(); ++step) {
    keep_commonest(lines, step);
  }
  LikelyLine& line = lines.front();
  ai::ImaginedRound round = table.start(static_cast<std::size_t>(
      std::ranges::find(table.deals(), line.deal) - table.deals().begin()));
  for (const LineStep& step : line.steps) round.apply(step.move);
  line.taken = round.play.taken;
  return line;
}

}  // namespace tric
