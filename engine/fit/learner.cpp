#include "engine/fit/learner.hpp"

#include <cmath>
#include <numeric>

#include "engine/ai/policy/features.hpp"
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

struct RowList {
  std::array<std::uint16_t, 26> rows{};
  std::size_t size = 0;

  void add(std::size_t row) { rows[size++] = static_cast<std::uint16_t>(row); }
  std::span<const std::uint16_t> all() const { return {rows.data(), size}; }
};

// Adds to the slopes of each choice's rows, by how much a higher score for it would gain.
TRIC_FAST_PATH void add_slopes(const Model& model, const ImaginedRound& table, const Chances& gains,
                               std::vector<RowInTraining>& rows) {
  const std::size_t first_row = static_cast<std::size_t>(head_of(table)) * rows_per_head;
  std::size_t index = 0;
  const auto add = [&](const Pick& /*choice*/, const RowList& list) {
    const auto gain = static_cast<float>(gains[index++]);
    if (gain == 0) return;
    std::array<std::int16_t, hidden_units> sum{};
    for (const std::size_t row : list.all()) {
      const Row& added = model.rows[first_row + row];
      for (std::size_t unit = 0; unit < hidden_units; ++unit) {
        sum[unit] = static_cast<std::int16_t>(sum[unit] + added.weights[unit]);
      }
    }
    std::array<float, hidden_units> slope{};
    for (std::size_t unit = 0; unit < hidden_units; ++unit) {
      slope[unit] = static_cast<float>(sum[unit] > 0) * (unit < hidden_units / 2 ? gain : -gain);
    }
    for (const std::size_t row : list.all()) {
      RowInTraining& trained = rows[first_row + row];
      trained.touched = true;
      for (std::size_t unit = 0; unit < hidden_units; ++unit) trained.slope[unit] += slope[unit];
    }
  };
  describe_choices(table, Pickable(table).distinct(), RowList{}, add);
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
    Row rounded;
    for (std::size_t unit = 0; unit < hidden_units; ++unit) {
      const float moved = row.weights[unit] * kept + size * row.slope[unit];
      row.weights[unit] = std::min(std::max(moved, -largest_weight), largest_weight);
      // The cast rounds toward zero, so it is given a number above zero.
      const auto raised = static_cast<int>(row.weights[unit] * score_unit + 128.5F);
      rounded.weights[unit] = static_cast<std::int16_t>(raised - 128);
    }
    model.rows[index] = rounded;
    row.slope = {};
    row.touched = false;
  }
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
    for (std::size_t row = 0; row < feature::role_and_step.end(); ++row) {
      rows_[head * rows_per_head + row].weights.fill(0.05F);
      rows_[head * rows_per_head + row].touched = true;
    }
  }
  take_step(rows_, 0, model_);
}

void Learner::practise(int rounds, double progress) {
  const double temperature = first_temperature + (last_temperature - first_temperature) * progress;
  for (int round = 0; round < rounds; ++round) practise_round(temperature);
  take_step(rows_, static_cast<float>(first_rate * (1 - progress)), model_);
}

void Learner::practise_round(double temperature) {
  const RuleSet rules = practice_rules(rng_);
  const Deal deal = shuffled_deal(rng_);
  ImaginedRound table = dealt_table(deal, balance_, rules);
  table.open = random_open_contracts(rng_, rules);
  // The play-out that followed the last choice is also that of the top choice here.
  std::optional<PerSeat<int>> foreseen;
  while (table.phase != Phase::over) {
    if (table.phase == Phase::contract) {
      const PerSeat<CardSet>& seen =
          table.sees_only_first_six() ? deal.first_six : table.play.hands;
      table.apply(Move::call(thumb_call(seen[table.caller], table.open)));
      continue;
    }
    const Choices choices = weigh(model_, table);
    std::size_t top = 0;
    for (std::size_t index = 1; index < choices.size; ++index) {
      if (choices.items[index].score >= choices.items[top].score) top = index;
    }
    Outcomes outcomes;
    outcomes[top] = foreseen;
    if (choices.size > 1) study(table, choices, temperature, outcomes);
    const Chances chances = chances_of(choices, practice_fidelity);
    std::size_t index = 0;
    for (double luck = rng_.unit(); index + 1 < choices.size && luck >= chances[index]; ++index) {
      luck -= chances[index];
    }
    table.make(choices.items[index]);
    foreseen = outcomes[index];
  }
  balance_ = next_balance(table);
}

// The gradient of the expected points plus `temperature` times the entropy.
void Learner::study(const ImaginedRound& table, const Choices& choices, double temperature,
                    Outcomes& outcomes) {
  Chances shares = chances_of(choices, {});
  int tried = 0;
  for (std::size_t index = 0; index < choices.size; ++index) {
    if (shares[index] < least_chance) {
      shares[index] = rng_.unit() * least_chance < shares[index] ? least_chance : 0;
    }
    tried += static_cast<int>(shares[index] > 0);
  }
  if (tried < 2) return;
  Chances gains{};
  double total = 0;
  double mean = 0;
  for (std::size_t index = 0; index < choices.size; ++index) {
    if (shares[index] == 0) continue;
    std::optional<PerSeat<int>>& taken = outcomes[index];
    if (!taken) {
      ImaginedRound after = table;
      after.make(choices.items[index]);
      play_out(model_, after, {});
      taken = after.play.taken;
    }
    const Seat seat = table.turn();
    gains[index] =
        points((*taken)[seat], role_of(seat, table.caller), table.play.contract, table.play.rules) -
        temperature * choices.items[index].score / score_unit;
    total += shares[index];
    mean += shares[index] * gains[index];
  }
  for (std::size_t index = 0; index < choices.size; ++index) {
    gains[index] = shares[index] * (gains[index] - mean / total);
  }
  add_slopes(model_, table, gains, rows_);
}

}  // namespace tric::ai
