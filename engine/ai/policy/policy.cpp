#include "engine/ai/policy/policy.hpp"

#include <cstring>
#include <limits>

#include "engine/ai/policy/decay.hpp"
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
constexpr auto noise_table = [] {
  std::array<int, 256> table{};
  for (std::size_t index = 0; index < table.size(); ++index) {
    const double quantile = (static_cast<double>(index) + 0.5) / static_cast<double>(table.size());
    table[index] = static_cast<int>(-natural_log(-natural_log(quantile)) * score_unit);
  }
  return table;
}();

// The hidden units, held in vector registers.
class UnitSum {
 public:
  explicit UnitSum(const Row* rows) : rows_(rows) {}

  void add(std::size_t row) {
#pragma GCC unroll 16
    for (std::size_t part = 0; part < parts; ++part) {
      Part weights;
      std::memcpy(&weights, rows_[row].weights.data() + part * part_size, sizeof weights);
      units_[part] += weights;
    }
  }
  int score() const {
    Part net{};
#pragma GCC unroll 16
    for (std::size_t part = 0; part < parts; ++part) {
      const Part active = units_[part] > 0 ? units_[part] : 0;
      net += part < parts / 2 ? active : -active;
    }
    std::array<std::int16_t, part_size> lanes{};
    std::memcpy(lanes.data(), &net, sizeof net);
    int total = 0;
    for (const std::int16_t lane : lanes) total += lane;
    return total;
  }

 private:
  static constexpr std::size_t part_size = 16;
  static constexpr std::size_t parts = hidden_units / part_size;
  using Part = std::int16_t __attribute__((vector_size(2 * part_size)));

  const Row* rows_;
  Part units_[parts]{};
};

template <typename Visit>
void score_choices(const Model& model, const ImaginedRound& table, CardSet cards, Visit visit) {
  const UnitSum blank(&model.rows[static_cast<std::size_t>(head_of(table)) * rows_per_head]);
  describe_choices(table, cards, blank, [&](Pick choice, const UnitSum& sum) {
    choice.score = sum.score();
    visit(choice);
  });
}

Pick top_choice(const Model& model, const ImaginedRound& table, const Noise& noise) {
  const CardSet cards = Pickable(table).distinct();
  if (cards.size() == 1 && table.phase == Phase::play) return {.card = cards.first()};
  const Seat seat = table.turn();
  if (table.phase == Phase::contract) {
    return {.contract = thumb_call(table.play.hands[seat], table.open)};
  }
  const bool noisy = noise.seats.contains(seat);
  const int moment = table.play.hands[seat].size() + table.allowance.left[seat];
  const std::uint64_t salt = Rng(noise.seed + static_cast<std::uint64_t>(moment)).next();
  // The score above the choice in one number, so that keeping the best needs no branch.
  constexpr int codes = 512;
  int top = std::numeric_limits<int>::min();
  score_choices(model, table, cards, [&](const Pick& choice) {
    const int code = choice.card.index() | static_cast<int>(choice.receiver) << 6 |
                     static_cast<int>(choice.stop) << 8;
    int score = choice.score;
    if (noisy) {
      const std::uint64_t hash = salt * (2 * static_cast<std::uint64_t>(code) + 1);
      score += noise_table[((hash ^ hash >> 32U) * 0x9e37'79b9'7f4a'7c15) >> 56U];
    }
    top = std::max(top, score * codes + code);
  });
  return {Card::from_index(top & 63), static_cast<Seat>(top >> 6 & 3), (top >> 8 & 1) != 0};
}

// Of a choice that scores so much less than the top one, beside that.
double odds_of(int behind, Fidelity fidelity) {
  return decay(behind * fidelity.sharpness / (100 * score_unit / decay_steps));
}

// Real opponents are not the policy, so no card of theirs is taken as proof.
constexpr Fidelity keen_fidelity{.sharpness = 50, .slips = 0.03};
constexpr Fidelity loose_fidelity{.sharpness = 25, .slips = 0.05};
constexpr double thumb_share = 0.8;

// The chance that the rules of thumb pick one of these cards.
double thumb_chance(const ImaginedRound& table, CardSet cards) {
  const Glance glance = glance_at(table);
  int top = std::numeric_limits<int>::min();
  CardSet best;
  for (const Card card : table.play.legal()) {
    const int rating = glance.rate(card).rating;
    if (rating > top) best = {};
    if (rating >= top) best.add(card);
    top = std::max(top, rating);
  }
  return static_cast<double>((best & cards).size()) / best.size();
}

// A chance for each kind of player.
struct Styles {
  double keen = 0;
  double loose = 0;
  double plain = 0;

  double total() const { return keen + loose + plain; }
  void operator*=(const Styles& other) {
    keen *= other.keen;
    loose *= other.loose;
    plain *= other.plain;
  }
};

// That this run of equal cards is played. `distinct` has the lowest card of each.
Styles chances_of_run(const Model& model, const ImaginedRound& table, CardSet distinct,
                      CardSet run) {
  std::array<int, hand_size> scores{};
  std::size_t count = 0;
  int own = 0;
  score_choices(model, table, distinct, [&](const Pick& choice) {
    scores[count++] = choice.score;
    if (run.contains(choice.card)) own = choice.score;
  });
  const std::span<const int> all(scores.data(), count);
  const int top = std::ranges::max(all);
  const auto chance = [&](Fidelity fidelity) {
    double total = 0;
    for (const int score : all) total += odds_of(top - score, fidelity);
    return odds_of(top - own, fidelity) * (1 - fidelity.slips) / total +
           fidelity.slips / static_cast<double>(count);
  };
  const double loose = chance(loose_fidelity);
  return {chance(keen_fidelity), loose,
          (1 - thumb_share) * loose + thumb_share * thumb_chance(table, run)};
}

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

TRIC_FAST_PATH Choices weigh(const Model& model, const ImaginedRound& table) {
  Choices choices;
  score_choices(model, table, Pickable(table).distinct(),
                [&](const Pick& choice) { choices.items[choices.size++] = choice; });
  return choices;
}

TRIC_FAST_PATH Pick choose(const Model& model, const ImaginedRound& table, const Noise& noise) {
  return top_choice(model, table, noise);
}

Chances chances_of(const Choices& choices, Fidelity fidelity) {
  Chances chances{};
  const int top = std::ranges::max(choices.all(), {}, &Pick::score).score;
  double total = 0;
  for (std::size_t index = 0; index < choices.size; ++index) {
    chances[index] = odds_of(top - choices.items[index].score, fidelity);
    total += chances[index];
  }
  const double scale = (1 - fidelity.slips) / total;
  const double floor = fidelity.slips / static_cast<double>(choices.size);
  for (std::size_t index = 0; index < choices.size; ++index) {
    chances[index] = chances[index] * scale + floor;
  }
  return chances;
}

TRIC_FAST_PATH void play_out(const Model& model, ImaginedRound& table, const Noise& noise,
                             FinishedTricks& tricks) {
  while (table.phase < Phase::play) table.make(choose(model, table, noise));
  // Most of the time goes here, where the compiler knows the phase.
  while (table.phase == Phase::play) {
    const Card card = top_choice(model, table, noise).card;
    tricks.note(table.play.trick, card);
    table.play_card(card);
  }
}

void play_out(const Model& model, ImaginedRound& table, const Noise& noise) {
  FinishedTricks unread;
  play_out(model, table, noise, unread);
}

TRIC_FAST_PATH double chance_of_plays(const Model& model, ImaginedRound table,
                                      std::span<const Card> plays, Seat viewer) {
  double among_equals = 1;
  constexpr Styles met{.keen = 0.4, .loose = 0.35, .plain = 0.25};
  PerSeat<Styles> styles{{met, met, met}};
  for (const Card card : plays) {
    const Seat seat = table.play.turn();
    if (seat != viewer) {
      const Pickable options(table);
      const CardSet distinct = options.distinct();
      // Equal cards share the chance of their run, and the runs come in the order of their cards.
      const CardSet so_far = distinct & CardSet((std::uint64_t{2} << card.index()) - 1);
      const CardSet run = options.equal_to(so_far.last());
      among_equals *= run.size();
      if (distinct.size() > 1) styles[seat] *= chances_of_run(model, table, distinct, run);
    }
    table.play_card(card);
  }
  return styles[left_of(viewer)].total() * styles[right_of(viewer)].total() / among_equals;
}

}  // namespace tric::ai
