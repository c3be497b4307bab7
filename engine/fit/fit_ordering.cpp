#include "engine/fit/fit_ordering.hpp"

#include <cmath>
#include <utility>

#include "engine/cards/fast_path.hpp"
#include "engine/solver/playable.hpp"
#include "engine/solver/search.hpp"

namespace tric::solving {
namespace {

constexpr std::size_t fit_table_bytes = std::size_t{64} << 20U;
constexpr float weight_unit = 1.0F / 24;
constexpr float weight_limit = 44 * weight_unit;

using Rows = std::vector<std::uint8_t>;
static_assert(feature::end <= 256);

struct TriedCard {
  Rows rows;
  float nodes = 0;
  bool succeeds = false;
};

struct SampledTurn {
  std::size_t network = 0;
  Rows rows;
  std::vector<TriedCard> cards;
};

// Tries every card of a turn, each on an empty table. None if the turn is too dear to measure.
std::optional<SampledTurn> measure_turn(SharedSearch& work, const Node& node, int need,
                                        Bits known) {
  constexpr std::uint64_t dearest = 6000;
  const Playable choice(node.kind, node.rules, node.layout, node.played, node.place);
  const Features features(node.kind, node.layout, node.played, node.place);
  SampledTurn turn{network_index(node.kind, node.place, node.layout.solo), {}, {}};
  features.of_turn(need, [&](int row) { turn.rows.push_back(static_cast<std::uint8_t>(row)); });
  const bool solo = node.place == node.layout.solo;
  std::uint64_t budget = dearest;
  for (Bits rest = choice.tops(), top = known; rest != 0; rest &= ~top, top = highest(rest)) {
    work.table.clear();
    work.meter.limit({{}, budget});
    const std::uint64_t before = work.meter.nodes();
    const bool succeeds = Search(work).reaches(node, need, top) == solo;
    const std::uint64_t nodes = work.meter.nodes() - before;
    if (top == known && !succeeds) return std::nullopt;
    // A card that costs far more than the best is bad, whether it succeeds or not. The pair's
    // failures are by far the dearer, so more of their cost is measured.
    if (succeeds) budget = std::min(budget, (solo ? 3 : 12) * nodes + 30);
    TriedCard card{{}, static_cast<float>(nodes + 2), succeeds};
    const auto add = [&](int row) { card.rows.push_back(static_cast<std::uint8_t>(row)); };
    features.of_suit(lane_of(top), add);
    features.of_card(lane_of(top), top, choice.run(top), add);
    turn.cards.push_back(std::move(card));
  }
  return turn;
}

Node random_start(Kind kind, int cards, Rng& rng) {
  constexpr std::array contracts{Contract::spades, Contract::no_trump, Contract::no_tricks};
  CardPlay play;
  play.contract = contracts[static_cast<std::size_t>(kind)];
  CardSet pack = CardSet::pack();
  for (const Seat seat : all_seats) play.hands[seat] = rng.draw(pack, cards);
  return node_of(play, static_cast<Seat>(rng.below(seat_count)));
}

// Samples the turns that real searches meet, the costly ones more often.
void sample_turns(Kind kind, int cards, std::size_t total, const Ordering& ordering, Rng& rng,
                  std::vector<SampledTurn>& turns) {
  constexpr std::uint64_t nodes_a_deal = 300'000;
  SharedSearch work{ProofTable(fit_table_bytes), ordering};
  SharedSearch measurer{ProofTable(fit_table_bytes), ordering};
  work.watcher = [&](const Node& node, int need, Bits card, std::uint64_t nodes) {
    const int weight = node.place == node.layout.solo ? 1 : 3;
    const int chance = weight * static_cast<int>(std::min<std::uint64_t>(nodes, 60));
    if (nodes > 20'000 || rng.below(3000) >= chance || turns.size() >= total) return;
    if (auto turn = measure_turn(measurer, node, need, card)) turns.push_back(std::move(*turn));
  };
  while (turns.size() < total) {
    const Node node = random_start(kind, cards, rng);
    work.table.clear();
    work.meter.limit({{}, nodes_a_deal});
    int need = kind == Kind::no_tricks ? cards / 2 : cards / 3;
    const std::optional<bool> first = Search(work).reaches(node, need);
    if (!first) continue;
    do need += *first ? 1 : -1;
    while (Search(work).reaches(node, need) == first);
  }
}

// The networks in floating point, while they learn.
class Learner {
 public:
  explicit Learner(Rng& rng) : weights_(std::tuple_size_v<Ordering> * feature::end) {
    for (Units& row : weights_) {
      for (float& weight : row) weight = static_cast<float>(rng.unit() - 0.5) * 0.2F;
    }
  }

  // One step down the logarithm of the nodes that the turn is expected to cost, when cards are
  // drawn with odds of e to their score until one succeeds.
  void learn(const SampledTurn& turn, float rate) {
    Units* const network = &weights_[turn.network * feature::end];
    const std::size_t size = turn.cards.size();
    const Units shared = sum(network, turn.rows, {});
    std::array<Units, hand_size> sums;
    std::array<float, hand_size> odds{};
    for (std::size_t i = 0; i < size; ++i) {
      sums[i] = sum(network, turn.cards[i].rows, shared);
      for (std::size_t u = 0; u < hidden_units; ++u)
        odds[i] += sign(u) * std::max(sums[i][u], 0.0F);
    }
    const float top = *std::max_element(odds.begin(), odds.begin() + size);
    for (std::size_t i = 0; i < size; ++i) odds[i] = std::exp(std::max(odds[i] - top, -20.0F));

    const std::array<float, hand_size> slopes = cost_slopes(turn, odds);
    Units shared_step{};
    for (std::size_t i = 0; i < size; ++i) {
      Units step{};
      for (std::size_t u = 0; u < hidden_units; ++u) {
        step[u] = sums[i][u] > 0 ? rate * slopes[i] * sign(u) : 0;
        shared_step[u] += step[u];
      }
      descend(network, turn.cards[i].rows, step, rate);
    }
    descend(network, turn.rows, shared_step, rate);
  }

  void write(Kind kind, Ordering& ordering) const {
    const std::size_t first = network_index(kind, 0, 0);
    for (std::size_t network = first; network < first + networks_a_kind; ++network) {
      for (std::size_t row = 0; row < feature::end; ++row) {
        for (std::size_t u = 0; u < hidden_units; ++u) {
          const float weight = weights_[network * feature::end + row][u] / weight_unit;
          ordering[network][row].set(u, static_cast<int>(std::lround(weight)));
        }
      }
    }
  }

 private:
  using Units = std::array<float, hidden_units>;

  static float sign(std::size_t unit) { return unit < hidden_units / 2 ? 1 : -1; }
  static Units sum(const Units* network, const Rows& rows, Units total) {
    for (const std::uint8_t row : rows) {
      for (std::size_t u = 0; u < hidden_units; ++u) total[u] += network[row][u];
    }
    return total;
  }
  static void descend(Units* network, const Rows& rows, Units step, float rate) {
    const float kept = 1 - rate * 1e-3F;
    for (const std::uint8_t row : rows) {
      for (std::size_t u = 0; u < hidden_units; ++u) {
        const float weight = network[row][u] * kept - step[u];
        network[row][u] = std::min(std::max(weight, -weight_limit), weight_limit);
      }
    }
  }
  // A card that fails is paid for if it comes before all that succeed; of those, only the first.
  static std::array<float, hand_size> cost_slopes(const SampledTurn& turn,
                                                  const std::array<float, hand_size>& odds) {
    const std::size_t size = turn.cards.size();
    float succeeding = 0;
    for (std::size_t i = 0; i < size; ++i) succeeding += turn.cards[i].succeeds ? odds[i] : 0;
    std::array<float, hand_size> slopes{};
    float cost = 0;
    float shared_slope = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const TriedCard& card = turn.cards[i];
      const float rivals = card.succeeds ? succeeding : succeeding + odds[i];
      const float paid = card.nodes * odds[i] / rivals;
      cost += paid;
      slopes[i] = paid * succeeding / rivals;
      shared_slope += paid / rivals;
    }
    for (std::size_t i = 0; i < size; ++i) {
      slopes[i] = (slopes[i] - (turn.cards[i].succeeds ? odds[i] * shared_slope : 0)) / cost;
    }
    return slopes;
  }

  std::vector<Units> weights_;
};

TRIC_FAST_PATH void learn_turns(Learner& learner, const std::vector<SampledTurn>& turns, Rng& rng) {
  constexpr std::size_t passes = 12;
  const std::size_t steps = passes * turns.size();
  for (std::size_t step = 0; step < steps; ++step) {
    const float rate = 0.15F * static_cast<float>(steps - step) / static_cast<float>(steps);
    learner.learn(turns[static_cast<std::size_t>(rng.below(static_cast<int>(turns.size())))], rate);
  }
}

}  // namespace

void fit_ordering(Kind kind, const FitPlan& plan, Ordering& ordering) {
  Rng rng(mix_seed(plan.seed, static_cast<std::uint64_t>(kind)));
  Learner learner(rng);
  learner.write(kind, ordering);
  std::vector<SampledTurn> turns;
  for (const int cards : plan.hand_sizes) {
    sample_turns(kind, cards, turns.size() + static_cast<std::size_t>(plan.turns), ordering, rng,
                 turns);
    learn_turns(learner, turns, rng);
    learner.write(kind, ordering);
  }
}

}  // namespace tric::solving
