#include "engine/fit/learner.hpp"

#include <cmath>
#include <numeric>

#include "engine/ai/policy/table_lanes.hpp"
#include "engine/ai/policy/thumb.hpp"
#include "engine/cards/fast_path.hpp"
#include "engine/fit/self_play.hpp"

namespace tric::ai {
namespace {

// The points by which a choice must be better to be e times as likely, at the start and the end.
constexpr double first_temperature = 0.08;
constexpr double last_temperature = 0.025;
constexpr double first_rate = 0.005;
constexpr float slope_floor = 0.1F;  // keeps rarely seen features from taking wild steps
constexpr float weight_decay = 0.03F;
constexpr double first_spread = 0.2;
// A choice less likely than this is played out only now and then, and then counts for more.
constexpr double least_chance = 0.12;
constexpr Fidelity practice_fidelity{.slips = 0.04};
constexpr float largest_weight = 127.0F / score_unit;

// Of one choice, in one head.
using RowList = std::array<std::size_t, 26>;

void add_slope(const Model& model, const RowList& list, float gain,
               std::vector<RowInTraining>& rows) {
  std::array<std::int16_t, hidden_units> sum{};
  for (const std::size_t row : list) {
    const Row::Weights added = model.rows[row].weights();
    for (std::size_t unit = 0; unit < hidden_units; ++unit) {
      sum[unit] = static_cast<std::int16_t>(sum[unit] + added[unit]);
    }
  }
  std::array<float, hidden_units> slope{};
  for (std::size_t unit = 0; unit < hidden_units; ++unit) {
    slope[unit] = static_cast<float>(sum[unit] > 0) * (unit < hidden_units / 2 ? gain : -gain);
  }
  for (const std::size_t row : list) {
    if (row % rows_per_head == feature::blank) continue;
    RowInTraining& trained = rows[row];
    trained.touched = true;
#pragma GCC unroll 8
    for (std::size_t unit = 0; unit < hidden_units; ++unit) trained.slope[unit] += slope[unit];
  }
}

// Adds to the slopes of each choice's rows, by how much a higher score for it would gain. The lanes
// are as many on every processor, since the order of the sums depends on them.
TRIC_FAST_PATH void add_slopes(const Model& model, std::span<const ImaginedRound* const> tables,
                               std::span<const Chances> gains, std::vector<RowInTraining>& rows) {
  for (std::size_t first = 0; first < tables.size();) {
    TableLanes<Lanes8> some(tables, first);
    first = some.end;
    Features<Lanes8> features(some.round, some.phase);
    for (SetLanes<Lanes8> cards = some.round.distinct(); !YesLanes(cards.any()).empty();) {
      const CardLanes<Lanes8> card = features.take_card(cards);
      for (const std::size_t lane : YesLanes(is_some(card.bit))) {
        const auto gain =
            static_cast<float>(gains[some.lanes[lane].table][some.lanes[lane].choice++]);
        if (gain == 0) continue;
        const std::size_t head = lane_of(some.phase.head, lane) * std::size_t{rows_per_head};
        RowList list;
        std::size_t size = 0;
        const auto add = [&](std::span<const Lanes8> facts) {
          for (const Lanes8& fact : facts) list[size++] = head + lane_of(fact, lane);
        };
        add(features.situation);
        add(features.of_trick);
        add(features.of_suit[lane_of(card.suit, lane)]);
        add(features.of_card);
        add_slope(model, list, gain, rows);
      }
    }
  }
}

// Summed in lanes, which the compiler may then do side by side.
float mean_square(const std::array<float, hidden_units>& values) {
  std::array<float, 8> lanes{};
  for (std::size_t first = 0; first < hidden_units; first += lanes.size()) {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
      lanes[lane] += values[first + lane] * values[first + lane];
    }
  }
  return std::accumulate(lanes.begin(), lanes.end(), 0.0F) / hidden_units;
}

// RMSProp, with one step size a row.
TRIC_FAST_PATH void take_step(std::vector<RowInTraining>& rows, float rate, Model& model) {
  for (std::size_t index = 0; index < rows.size(); ++index) {
    RowInTraining& row = rows[index];
    if (!row.touched) continue;
    const float square = mean_square(row.slope);
    row.usual_square += (square - row.usual_square) * (row.usual_square == 0 ? 1 : 0.02F);
    const float size = rate / (std::sqrt(row.usual_square) + slope_floor);
    const float kept = 1 - rate * weight_decay;
    Row::Weights rounded{};
    for (std::size_t unit = 0; unit < hidden_units; ++unit) {
      const float moved = row.weights[unit] * kept + size * row.slope[unit];
      row.weights[unit] = std::min(std::max(moved, -largest_weight), largest_weight);
      // The cast rounds toward zero, so it is given a number above zero.
      const auto raised = static_cast<int>(row.weights[unit] * score_unit + 128.5F);
      rounded[unit] = static_cast<std::int8_t>(raised - 128);
    }
    model.rows[index] = Row(rounded);
    row.slope = {};
    row.touched = false;
  }
}

// The gradient of the expected points plus `temperature` times the entropy.
template <typename Outcomes>
Chances gains_of(const ImaginedRound& table, const Choices& choices, const Chances& shares,
                 const Outcomes& outcomes, double temperature) {
  const Seat seat = table.turn();
  Chances gains{};
  double total = 0;
  double mean = 0;
  for (std::size_t index = 0; index < choices.size; ++index) {
    if (shares[index] == 0) continue;
    gains[index] = points(outcomes[index].value()[seat], role_of(seat, table.caller),
                          table.play.contract, table.play.rules) -
                   temperature * choices.items[index].score / score_unit;
    total += shares[index];
    mean += shares[index] * gains[index];
  }
  for (std::size_t index = 0; index < choices.size && total > 0; ++index) {
    gains[index] = shares[index] * (gains[index] - mean / total);
  }
  return gains;
}

}  // namespace

Learner::Learner(std::uint64_t seed) : rng_(seed), rows_(std::size_t{head_count} * rows_per_head) {
  model_.rows.resize(rows_.size());
  // A few random rows set the units apart. A row that is never met stays zero, and takes no room.
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const auto row = static_cast<int>(index % rows_per_head);
    if (row < feature::lengths.first || row >= feature::threats.first) continue;
    for (float& weight : rows_[index].weights) {
      weight = static_cast<float>((rng_.unit() - 0.5) * first_spread);
    }
  }
  for (std::size_t head = 0; head < head_count; ++head) {
    for (std::size_t row = feature::role_and_step.first; row < feature::role_and_step.end();
         ++row) {
      rows_[head * rows_per_head + row].weights.fill(0.05F);
      rows_[head * rows_per_head + row].touched = true;
    }
  }
  take_step(rows_, 0, model_);
}

void Learner::practise(int rounds, double progress) {
  const double temperature = first_temperature + (last_temperature - first_temperature) * progress;
  for (int left = rounds; left > 0; left -= int{batch_size}) {
    practise_batch(std::min(static_cast<std::size_t>(left), batch_size), temperature);
  }
  take_step(rows_, static_cast<float>(first_rate * (1 - progress)), model_);
}

// The rounds keep step, so that the policy can take them side by side.
void Learner::practise_batch(std::size_t rounds, double temperature) {
  const RuleSet rules = practice_rules(rng_);
  std::vector<Practice> batch;
  for (std::size_t index = 0; index < rounds; ++index) {
    const Deal deal = shuffled_deal(rng_);
    ImaginedRound table = dealt_table(deal, balances_[index], rules);
    table.open = random_open_contracts(rng_, rules);
    if (table.sees_only_first_six()) {
      table.apply(Move::call(thumb_call(deal.first_six[table.caller], table.open)));
    }
    batch.push_back({table});
  }
  for (const Phase until : {Phase::play, Phase::over}) {
    for (;;) {
      std::vector<Practice*> waiting;
      for (Practice& round : batch) {
        if (round.table.phase == Phase::contract) round.table.make(choose(model_, round.table, {}));
        if (round.table.phase < until) waiting.push_back(&round);
      }
      if (waiting.empty()) break;
      take_turns(waiting, temperature);
    }
  }
  for (std::size_t index = 0; index < rounds; ++index) {
    balances_[index] = next_balance(batch[index].table);
  }
}

void Learner::take_turns(std::span<Practice* const> rounds, double temperature) {
  std::vector<const ImaginedRound*> tables;
  for (const Practice* round : rounds) tables.push_back(&round->table);
  std::vector<Choices> weighed(rounds.size());
  weigh(model_, tables, weighed);

  std::vector<Study> studies(rounds.size());
  std::vector<PlayOut> trials;
  std::vector<std::optional<PerSeat<int>>*> outcomes;
  for (std::size_t number = 0; number < rounds.size(); ++number) {
    Study& study = studies[number] = plan_study(*rounds[number], weighed[number]);
    const ImaginedRound& table = *tables[number];
    for (std::size_t index = 0; index < weighed[number].size; ++index) {
      if (study.shares[index] == 0 || study.outcomes[index]) continue;
      trials.push_back(
          {.table = table, .move = move_for(weighed[number].items[index], table.phase)});
      outcomes.push_back(&study.outcomes[index]);
    }
  }
  play_out(model_, trials);
  for (std::size_t index = 0; index < trials.size(); ++index) {
    *outcomes[index] = trials[index].table.play.taken;
  }

  std::vector<Chances> gains;
  for (std::size_t number = 0; number < rounds.size(); ++number) {
    const Study& study = studies[number];
    gains.push_back(
        gains_of(*tables[number], weighed[number], study.shares, study.outcomes, temperature));
  }
  add_slopes(model_, tables, gains, rows_);

  for (std::size_t number = 0; number < rounds.size(); ++number) {
    const Choices& choices = weighed[number];
    const Chances chances = chances_of(choices, practice_fidelity);
    std::size_t index = 0;
    for (double luck = rng_.unit(); index + 1 < choices.size && luck >= chances[index]; ++index) {
      luck -= chances[index];
    }
    rounds[number]->table.make(choices.items[index]);
    rounds[number]->foreseen = studies[number].outcomes[index];
  }
}

Learner::Study Learner::plan_study(const Practice& round, const Choices& choices) {
  Study study{chances_of(choices, {})};
  std::size_t top = 0;
  int tried = 0;
  for (std::size_t index = 0; index < choices.size; ++index) {
    if (choices.items[index].score >= choices.items[top].score) top = index;
    double& share = study.shares[index];
    if (share < least_chance) share = rng_.unit() * least_chance < share ? least_chance : 0;
    tried += static_cast<int>(share > 0);
  }
  if (tried < 2) study.shares = {};
  study.outcomes[top] = round.foreseen;
  return study;
}

}  // namespace tric::ai
