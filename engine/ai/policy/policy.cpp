#include "engine/ai/policy/policy.hpp"

#include <climits>

#include "engine/ai/policy/decay.hpp"
#include "engine/ai/policy/scorer.hpp"
#include "engine/ai/policy/table_lanes.hpp"

namespace tric::ai {
namespace {

struct WeighJob {
  const Model& model;
  std::span<const ImaginedRound* const> tables;
  std::span<Choices> found;

  template <typename L>
  TRIC_LANES void run() {
    for (std::size_t first = 0; first < tables.size();) {
      TableLanes<L> some(tables, first);
      for (; first < some.end; ++first) {
        found[first].items[0] = {.stop = true};
        found[first].size = 0;
      }
      for (Scorer<L> scorer(model, some.round, some.phase, some.round.distinct());
           !scorer.done();) {
        const TakenCards<L> taken = scorer.take();
        const L scores = scorer.score(taken);
        for (const std::size_t lane : taken.lanes) {
          auto& [table, choice, answerer] = some.lanes[lane];
          found[table].items[choice++] = {
              .card = taken.card.at(lane),
              .receiver = answerer,
              .score = static_cast<std::int16_t>(lane_of(scores, lane))};
          found[table].size = choice;
        }
      }
    }
  }
};

}  // namespace

Glance glance_at(const ImaginedRound& table) {
  const CardPlay& play = table.play;
  const Seat seat = play.turn();
  Glance glance{play.contract, play.hands[seat], table.unseen_by(seat), {}, play.trick};
  for (const Seat other : {left_of(seat), right_of(seat)}) {
    if (((glance.unseen & trumps(play.contract)) - table.lacks[other]).empty()) continue;
    for (const Suit suit : all_suits) {
      if (table.lacks[other].contains(CardSet::of(suit))) glance.trumped |= CardSet::of(suit);
    }
  }
  return glance;
}

void weigh(const Model& model, std::span<const ImaginedRound* const> tables,
           std::span<Choices> found) {
  in_lanes(WeighJob{model, tables, found}, 2 * tables.size());
}

std::vector<Choices> weigh(const Model& model, std::span<const ImaginedRound> tables) {
  std::vector<const ImaginedRound*> each(tables.size());
  std::ranges::transform(tables, each.begin(), [](const ImaginedRound& table) { return &table; });
  std::vector<Choices> found(tables.size());
  weigh(model, each, found);
  return found;
}

Choices weigh(const Model& model, const ImaginedRound& table) {
  Choices choices;
  weigh(model, std::array{&table}, {&choices, 1});
  return choices;
}

Pick top_choice(const ImaginedRound& table, const Choices& choices, const Noise& noise) {
  const Seat seat = table.turn();
  const Salt<std::uint16_t> salt = salt_of(noise);
  const bool noisy = noise.seats.contains(seat);
  const bool giving = table.phase == Phase::exchange;
  const int moment = giving ? 32 * table.allowance.left[seat] : table.play.hands[seat].size();
  int top = INT_MIN;
  for (std::size_t index = 0; index < choices.size; ++index) {
    const Pick& each = choices.items[index];
    const int card = static_cast<int>(each.card.suit()) << rank_count | 1 << each.card.rank();
    const std::uint16_t place = salt.draw(
        static_cast<std::uint16_t>(moment + (giving ? static_cast<int>(each.receiver) : 0)),
        static_cast<std::uint16_t>(each.stop ? 0 : card));
    // As in the lanes, of 16 bits, and the last of equals. One number needs no branch.
    const auto score = static_cast<std::int16_t>(each.score + noise_table[noisy ? place : 0]);
    top = std::max(top, score * 64 + static_cast<int>(index));
  }
  return choices.items[static_cast<std::size_t>(top & 63)];
}

Pick choose(const Model& model, const ImaginedRound& table, const Noise& noise) {
  if (table.phase == Phase::contract) {
    return {.contract = thumb_call(table.play.hands[table.turn()], table.open)};
  }
  const CardSet cards = Pickable(table).distinct();
  if (cards.size() == 1 && table.phase == Phase::play) return {.card = cards.first()};
  return top_choice(table, weigh(model, table), noise);
}

Chances chances_of(const Choices& choices, Fidelity fidelity) {
  Chances chances{};
  const int top = std::ranges::max(choices.all(), {}, &Pick::score).score;
  double total = 0;
  for (std::size_t index = 0; index < choices.size; ++index) {
    chances[index] = decay((top - choices.items[index].score) * fidelity.sharpness /
                           (100 * score_unit / decay_steps));
    total += chances[index];
  }
  const double scale = (1 - fidelity.slips) / total;
  const double floor = fidelity.slips / static_cast<double>(choices.size);
  for (std::size_t index = 0; index < choices.size; ++index) {
    chances[index] = chances[index] * scale + floor;
  }
  return chances;
}

}  // namespace tric::ai
