#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/rule_set.hpp"
#include "engine/weights/weights_file.hpp"

namespace tric::ai {

inline constexpr int hidden_units = 64;
// A score of this much more makes a choice e times as likely.
inline constexpr int score_unit = 64;

// What one feature adds to each hidden unit. A choice scores the first half of the units less the
// second half, where a unit below zero counts as zero. All in integers, so alike on every machine.
// A weight has a byte, so a row is one line of the processor's cache.
class alignas(64) Row {
 public:
  // A word has a unit of the first half above one of the second, which is raised by this much so
  // that it has no sign.
  static constexpr int raised = 128;
  using Words = std::array<std::uint16_t, hidden_units / 2>;
  using Weights = std::array<std::int8_t, hidden_units>;

  constexpr Row() { words_.fill(raised); }
  constexpr explicit Row(const Weights& weights) {
    for (std::size_t unit = 0; unit < words_.size(); ++unit) {
      words_[unit] =
          static_cast<std::uint16_t>(weights[unit] * 256 + weights[words_.size() + unit] + raised);
    }
  }

  constexpr const Words& words() const { return words_; }
  constexpr Weights weights() const {
    Weights found{};
    for (std::size_t unit = 0; unit < words_.size(); ++unit) {
      found[unit] = static_cast<std::int8_t>(words_[unit] >> 8U);
      found[words_.size() + unit] = static_cast<std::int8_t>((words_[unit] & 255) - raised);
    }
    return found;
  }
  bool operator==(const Row&) const = default;

 private:
  Words words_{};
};

// Small tables, in hundredths.
struct Figures {
  static constexpr int card_classes = 4;    // low, middling, high, trump
  static constexpr int most_exchanges = 4;  // more count as this many

  // The points that some calls to come are worth, with these contracts open.
  std::array<int, 5 * 2 * 2 * 6> plan{};
  static std::size_t plan_index(ContractSet open, int calls);
  // The plan under any rules, in points, but for an amount that does not depend on `open`.
  double later_worth(ContractSet open, int calls, const RuleSet& rules) const;
  // How a call from among `open` contracts multiplies the odds that the caller was dealt a card.
  std::array<int, 3 * 6 * card_classes> call_odds{};
  static std::size_t call_index(Contract contract, int open, Card card);
  // The odds that a plain card is with the giver rather than the receiver, after some exchanges.
  std::array<int, most_exchanges * rank_count> exchange_odds{};
  static std::size_t exchange_index(int exchanges, Card card);

  bool operator==(const Figures&) const = default;
};

// All that `tric fit` learns.
struct Model {
  std::vector<Row> rows;  // for each head, for each feature
  Figures figures;
  std::uint64_t mark = 0;  // tells the models of different files apart

  bool operator==(const Model&) const = default;
};

// Throws Error unless the file's parts have the sizes that this version needs.
Model read_model(const WeightsFile& file);
// The built-in one.
const Model& fitted_model();
// A weights file that has this model, and is otherwise the built-in one.
std::string weights_with(const Model& model);

}  // namespace tric::ai
