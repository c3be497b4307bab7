#include "engine/game/viewer.hpp"

namespace tric {

bool Viewer::sees_kitty(const PartRound& round) const {
  const SeenAs seat = told_of(round.caller(), round.caller());
  return !seat || round.sees_kitty(*seat);
}

std::vector<Exchange> Viewer::exchanges(const PartRound& round) const {
  std::vector<Exchange> seen;
  for (const Exchange& exchange : round.exchanges()) {
    seen.push_back(sees(exchange) ? exchange : Exchange{exchange.from, exchange.to, {}, {}});
  }
  return seen;
}

SeenAs Viewer::told_of(Seat a, Seat b) const {
  if (sees_all()) return std::nullopt;
  if (sees(a)) return a;
  if (sees(b)) return b;
  if (!hands.empty()) return hands.first();
  return left_of(a) == b ? right_of(a) : left_of(a);
}

}  // namespace tric
