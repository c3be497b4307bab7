#include "engine/ai/policy/model.hpp"

#include <algorithm>
#include <span>

#include "engine/ai/policy/feature_table.hpp"
#include "engine/rules/scoring.hpp"

namespace tric::ai {
namespace {

// In a file each figure has two bytes.
template <typename Tables>
auto tables_of(Tables& figures) {
  using Table = std::span<std::remove_reference_t<decltype(figures.plan[0])>>;
  return std::array<Table, 3>{figures.plan, figures.call_odds, figures.exchange_odds};
}

}  // namespace

std::size_t Figures::plan_index(ContractSet open, int calls) {
  const auto no_trump = static_cast<int>(open.contains(Contract::no_trump));
  const auto no_tricks = static_cast<int>(open.contains(Contract::no_tricks));
  const int suits = open.size() - no_trump - no_tricks;
  const int index =
      ((suits * 2 + no_trump) * 2 + no_tricks) * 6 + std::clamp(calls, 0, std::min(open.size(), 5));
  return static_cast<std::size_t>(index);
}

double Figures::later_worth(ContractSet open, int calls, const RuleSet& rules) const {
  // A call then uses nothing up, or one suit, which is as good as any other.
  if (rules.contains(HouseRule::repeat_contracts) || rules.contains(HouseRule::suits_only))
    return 0;
  const double standard = plan[plan_index(open, calls)] / 100.0;
  if (!open.contains(Contract::no_tricks)) return standard;
  // Other quotas change what No tricks scores beside the rest, for as often as it will be called.
  const auto bonus = [](const RuleSet& under) {
    return points(0, Role::caller, Contract::no_tricks, under) -
           points(0, Role::caller, Contract::no_trump, under);
  };
  const double share = static_cast<double>(std::min(calls, open.size())) / open.size();
  return standard + share * (bonus(rules) - bonus(RuleSet()));
}

std::size_t Figures::call_index(Contract contract, int open, Card card) {
  const int height = static_cast<int>(card.rank() > 4) + static_cast<int>(card.rank() >= jack);
  const int card_class = trumps(contract).contains(card) ? card_classes - 1 : height;
  const int index =
      (kind_of(contract) * 6 + std::clamp(open, 1, 6) - 1) * card_classes + card_class;
  return static_cast<std::size_t>(index);
}

std::size_t Figures::exchange_index(int exchanges, Card card) {
  const int index = (std::clamp(exchanges, 1, most_exchanges) - 1) * rank_count + card.rank();
  return static_cast<std::size_t>(index);
}

// In a file a row is a byte of 0 if it is blank, as most are; or else 1 and a byte for each weight.
Model read_model(const WeightsFile& file) {
  Model model{.rows = std::vector<Row>(std::size_t{head_count} * rows_per_head),
              .mark = check_sum(file.figures) ^ check_sum(file.policy)};
  std::string_view figures = file.figures;
  for (const std::span<int> table : tables_of(model.figures)) {
    for (int& figure : table) figure = static_cast<std::int16_t>(take_number(figures, 2));
  }
  std::string_view policy = file.policy;
  for (std::size_t index = 0; index < model.rows.size(); ++index) {
    if (index % rows_per_head == feature::blank || take_number(policy, 1) == 0) continue;
    Row::Weights weights{};
    std::ranges::copy(take_bytes(policy, hidden_units), weights.begin());
    model.rows[index] = Row(weights);
  }
  if (!figures.empty() || !policy.empty()) throw Error(weights_of_another_version());
  return model;
}

const Model& fitted_model() {
  static const Model model = read_model(built_in_weights());
  return model;
}

std::string weights_with(const Model& model) {
  std::string figures;
  for (const std::span<const int> table : tables_of(model.figures)) {
    for (const int figure : table) append_number(figures, static_cast<std::uint16_t>(figure), 2);
  }
  std::string policy;
  for (std::size_t index = 0; index < model.rows.size(); ++index) {
    if (index % rows_per_head == feature::blank) continue;
    const Row& row = model.rows[index];
    const bool blank = row == Row{};
    policy += static_cast<char>(!blank);
    if (blank) continue;
    for (const std::int8_t weight : row.weights()) policy += static_cast<char>(weight);
  }
  return write_weights({built_in_weights().ordering, figures, policy});
}

}  // namespace tric::ai
