#include "engine/review/played_out.hpp"

#include "engine/ai/turn.hpp"
#include "engine/review/whole_round.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

// As if the round had been dealt as it now lies, with only the exchanges that are still owed.
PlayerView without_past_exchanges(PlayerView view, const RoundState& now) {
  const bool awaited = view.phase == Phase::give_back;
  view.exchanges.erase(view.exchanges.begin(), view.exchanges.end() - (awaited ? 1 : 0));
  view.balance = {};
  if (!awaited && view.phase != Phase::exchange) return view;
  view.balance = now.allowance.left;
  if (awaited) {
    ++view.balance[now.pending.from];
    --view.balance[now.pending.to];
  }
  // Once one giver has stopped, the one receiver is owed more than the other can give.
  view.balance[now.allowance.receivers().empty() ? now.pending.to
                                                 : now.allowance.receivers().first()] -=
      sum(view.balance);
  return view;
}

}  // namespace

History played_out(const DealTable& table, std::size_t row, const Move& move, CardSet first_six) {
  const PlayerView& view = table.view();
  require_legal(view, move);
  const SampledDeal& deal = table.deals().at(row);
  Rng rng(view.seed);
  std::optional<History> history = whole_round(view, deal, rng, first_six);
  if (!history) history = whole_round(without_past_exchanges(view, table.start(row)), deal, rng);
  if (!history) throw Error(impossible_view());
  for (const LineStep& step : table.steps(row, move)) history->append(step.move);
  return std::move(*history);
}

}  // namespace tric
