#include "engine/ai/policy/policy.hpp"

#include <cstring>
#include <limits>

#include "engine/ai/policy/features.hpp"
#include "engine/cards/fast_path.hpp"

namespace tric::ai {
namespace {

// The library's exp and log may differ in the last bit between machines; these series do not.
constexpr double natural_log(double x) {
  constexpr double log_of_two = 0.6931471805599453;
  double total = 0;
  for (; x > 1.5; x /= 2) total += log_of_two;
  for (; x < 0.75; x *= 2) total -= log_of_two;
  const double ratio = (x - 1) / (x + 1);
  double power = ratio;
  for (int odd = 1; odd < 20; odd += 2, power *= ratio * ratio) total += 2 * power / odd;
  return total;
}

// The top score plus a random one of these is a draw by the scores' chances (Gumbel's trick).
constexpr auto whim_table = [] {
  std::array<int, 256> table{};
  for (std::size_t index = 0; index < table.size(); ++index) {
    const double quantile = (static_cast<double>(index) + 0.5) / static_cast<double>(table.size());
    table[index] = static_cast<int>(-natural_log(-natural_log(quantile)) * score_unit);
  }
  return table;
}();

// exp(-index / 32).
constexpr int decay_steps = 32;
constexpr auto decay_table = [] {
  std::array<double, 16 * decay_steps> table{1};
  for (std::size_t index = 1; index < table.size(); ++index) {
    table[index] = table[index - 1] * 0.9692332344763441;
  }
  return table;
}();

// The hidden units, held in vector registers.
class UnitSum {
 public:
  explicit UnitSum(const Row* rows) : rows_(rows) {}

  void add(std::size_t row) {
    Half half;
    std::memcpy(&half, rows_[row].weights.data(), sizeof half);
    raising_ += half;
    std::memcpy(&half, rows_[row].weights.data() + half_size, sizeof half);
    lowering_ += half;
  }
  int score() const {
    const Half net = (raising_ > 0 ? raising_ : 0) - (lowering_ > 0 ? lowering_ : 0);
    std::array<std::int16_t, half_size> units{};
    std::memcpy(units.data(), &net, sizeof net);
    int total = 0;
    for (const std::int16_t unit : units) total += unit;
    return total;
  }

 private:
  static constexpr std::size_t half_size = hidden_units / 2;
  using Half = std::int16_t __attribute__((vector_size(2 * half_size)));

  const Row* rows_;
  Half raising_{};
  Half lowering_{};
};

template <typename Visit>
void score_choices(const Model& model, const Table& table, CardSet cards, Visit visit) {
  const UnitSum blank(&model.rows[static_cast<std::size_t>(head_of(table)) * rows_per_head]);
  describe_choices(table, cards, blank, [&](Choice choice, const UnitSum& sum) {
    choice.score = sum.score();
    visit(choice);
  });
}

void fill_choices(const Model& model, const Table& table, CardSet cards, Choices& choices) {
  choices.size = 0;
  score_choices(model, table, cards,
                [&](const Choice& choice) { choices.items[choices.size++] = choice; });
}

Choice top_choice(const Model& model, const Table& table, const Whim& whim) {
  const CardSet cards = Options(table).distinct();
  if (cards.size() == 1 && table.phase == Phase::play) return {.card = cards.first()};
  const Seat seat = table.turn();
  const bool whimsical = whim.seats.contains(seat);
  const int moment = table.play.hands[seat].size() + table.allowance.left[seat];
  const std::uint64_t salt = Rng(whim.seed + static_cast<std::uint64_t>(moment)).next();
  // The score above the choice in one number, so that keeping the best needs no branch.
  constexpr int codes = 512;
  int top = std::numeric_limits<int>::min();
  score_choices(model, table, cards, [&](const Choice& choice) {
    const int code = choice.card.index() | static_cast<int>(choice.receiver) << 6 |
                     static_cast<int>(choice.stop) << 8;
    int score = choice.score;
    if (whimsical) {
      const std::uint64_t hash = salt * static_cast<std::uint64_t>(2 * code + 1);
      score += whim_table[((hash ^ hash >> 32U) * 0x9e37'79b9'7f4a'7c15) >> 56U];
    }
    top = std::max(top, score * codes + code);
  });
  return {Card::from_index(top & 63), static_cast<Seat>(top >> 6 & 3), (top >> 8 & 1) != 0};
}

void fill_chances(const Choices& choices, Fidelity fidelity, Chances& chances) {
  int top = std::numeric_limits<int>::min();
  for (const Choice& choice : choices.all()) top = std::max(top, choice.score);
  double total = 0;
  for (std::size_t index = 0; index < choices.size; ++index) {
    const int drop =
        (top - choices.items[index].score) * fidelity.sharpness / (100 * score_unit / decay_steps);
    chances[index] = decay_table[std::min(static_cast<std::size_t>(drop), decay_table.size() - 1)];
    total += chances[index];
  }
  const double scale = (1 - fidelity.slips) / total;
  const double floor = fidelity.slips / static_cast<double>(choices.size);
  for (std::size_t index = 0; index < choices.size; ++index) {
    chances[index] = chances[index] * scale + floor;
  }
}

}  // namespace

TRIC_FAST_PATH Choices weigh(const Model& model, const Table& table) {
  Choices choices;
  fill_choices(model, table, Options(table).distinct(), choices);
  return choices;
}

TRIC_FAST_PATH Choice choose(const Model& model, const Table& table, const Whim& whim) {
  return top_choice(model, table, whim);
}

Chances chances_of(const Choices& choices, Fidelity fidelity) {
  Chances chances{};
  fill_chances(choices, fidelity, chances);
  return chances;
}

TRIC_FAST_PATH void play_out(const Model& model, Table& table, const Whim& whim) {
  while (table.phase != Phase::over) table.make(top_choice(model, table, whim));
}

TRIC_FAST_PATH double chance_of_plays(const Model& model, Table table, std::span<const Card> plays,
                                      Seat viewer, Fidelity fidelity) {
  double chance = 1;
  Choices choices;
  Chances chances{};
  for (const Card card : plays) {
    if (table.play.turn() != viewer) {
      const Options options(table);
      const CardSet distinct = options.distinct();
      // Equal cards share the chance of their run, and the runs come in the order of their cards.
      const CardSet so_far = distinct & CardSet((std::uint64_t{2} << card.index()) - 1);
      chance /= options.equal_to(so_far.last()).size();
      if (distinct.size() > 1) {
        fill_choices(model, table, distinct, choices);
        fill_chances(choices, fidelity, chances);
        chance *= chances[static_cast<std::size_t>(so_far.size() - 1)];
      }
    }
    table.play_card(card);
  }
  return chance;
}

}  // namespace tric::ai
