#include <algorithm>
#include <cmath>

#include "engine/ai/policy/play_out.hpp"
#include "engine/ai/policy/thumb.hpp"
#include "engine/fit/fit.hpp"
#include "engine/fit/self_play.hpp"

namespace tric::ai {
namespace {

constexpr int deals_for_a_call = 200;
constexpr unsigned contract_sets = 1U << all_contracts.size();

int in_hundredths(double value) { return static_cast<int>(std::lround(value * 100)); }

// Six cards, and the points that each contract would bring with them.
struct CallSample {
  CardSet first_six;
  std::array<double, all_contracts.size()> points{};
};

// The balance that some round leaves.
PerSeat<int> sample_balance(const Model& model, PerSeat<int> balance, Rng& rng) {
  const Deal deal = shuffled_deal(rng);
  ImaginedRound table = dealt_table(deal, balance, {});
  table.apply(Move::call(thumb_call(deal.first_six[table.caller], random_open_contracts(rng, {}))));
  return next_balance(play_out_one(model, {table}).table);
}

std::vector<CallSample> sample_calls(const Model& model, int count, Rng& rng) {
  std::vector<CallSample> samples(static_cast<std::size_t>(count));
  PerSeat<int> balance;
  for (CallSample& sample : samples) {
    balance = sample_balance(model, balance, rng);
    CardSet unseen = CardSet::pack();
    sample.first_six = rng.draw(unseen, first_seen);
    std::vector<PlayOut> rounds;
    for (int dealt = 0; dealt < deals_for_a_call; ++dealt) {
      CardSet rest = unseen;
      Deal deal;
      deal.hands[Seat::south] = sample.first_six | rng.draw(rest, hand_size - first_seen);
      deal.hands[Seat::west] = rng.draw(rest, hand_size);
      deal.hands[Seat::east] = rng.draw(rest, hand_size);
      for (const Contract contract : all_contracts) {
        rounds.push_back({.table = dealt_table(deal, balance, {}), .move = Move::call(contract)});
      }
    }
    play_out(model, rounds);
    for (const PlayOut& round : rounds) {
      const ImaginedRound& table = round.table;
      sample.points[static_cast<std::size_t>(table.play.contract)] +=
          static_cast<double>(table.points_of(table.caller)) / deals_for_a_call;
    }
  }
  return samples;
}

struct BestCall {
  Contract contract = Contract::spades;
  double points = -1e9;
};

BestCall best_call(const Figures& figures, const CallSample& sample, ContractSet open, int calls) {
  BestCall best;
  for (const Contract contract : all_contracts) {
    if (!open.contains(contract)) continue;
    ContractSet rest = open;
    rest.remove(contract);
    const double points = sample.points[static_cast<std::size_t>(contract)] +
                          figures.plan[Figures::plan_index(rest, calls - 1)] / 100.0;
    if (points > best.points) best = {contract, points};
  }
  return best;
}

// Backward induction. Sets of contracts that differ only in their suits share an entry.
void fit_plan(const std::vector<CallSample>& samples, Figures& figures) {
  for (int calls = 1; calls < static_cast<int>(all_contracts.size()); ++calls) {
    std::vector<double> total(figures.plan.size());
    std::vector<int> count(figures.plan.size());
    for (unsigned bits = 1; bits < contract_sets; ++bits) {
      const ContractSet open = ContractSet::from_bits(bits);
      if (open.size() < calls) continue;
      const std::size_t index = Figures::plan_index(open, calls);
      for (const CallSample& sample : samples) {
        total[index] += best_call(figures, sample, open, calls).points;
        ++count[index];
      }
    }
    for (std::size_t index = 0; index < total.size(); ++index) {
      if (count[index] > 0) figures.plan[index] = in_hundredths(total[index] / count[index]);
    }
  }
}

void fit_call_odds(const std::vector<CallSample>& samples, Figures& figures) {
  // Each count starts with one average case, so that a small fit still gives sane odds.
  std::vector<double> seen(figures.call_odds.size(), first_seen);
  std::vector<double> cases(figures.call_odds.size(), CardSet::pack().size());
  for (unsigned bits = 1; bits < contract_sets; ++bits) {
    const ContractSet open = ContractSet::from_bits(bits);
    for (const CallSample& sample : samples) {
      const Contract call = best_call(figures, sample, open, open.size()).contract;
      for (const Card card : CardSet::pack()) {
        const std::size_t index = Figures::call_index(call, open.size(), card);
        seen[index] += sample.first_six.contains(card) ? 1 : 0;
        cases[index] += 1;
      }
    }
  }
  for (std::size_t index = 0; index < seen.size(); ++index) {
    const double among_six = seen[index] / cases[index];
    const double dealt = among_six + (1 - among_six) * 10 / 46;
    figures.call_odds[index] = in_hundredths(dealt / (1 - dealt) * 36 / hand_size);
  }
}

void fit_exchange_odds(const Model& model, int rounds, Rng& rng, Figures& figures) {
  std::vector<double> with_giver(figures.exchange_odds.size(), 1);
  std::vector<double> with_receiver = with_giver;
  for (int round = 0; round < rounds; ++round) {
    const Deal deal = shuffled_deal(rng);
    const auto giver = static_cast<Seat>(rng.below(seat_count));
    const Seat receiver = left_of(giver, 1 + rng.below(2));
    PerSeat<int> balance;
    balance[giver] = 1 + rng.below(Figures::most_exchanges);
    balance[receiver] = -balance[giver];
    // With this rule the kitty stays out of the count.
    ImaginedRound table = dealt_table(deal, balance, {HouseRule::discard_first});
    table.apply(Move::call(thumb_call(deal.first_six[table.caller], ContractSet::from_bits(15))));
    while (table.phase != Phase::discard) table.make(choose(model, table, {}));
    const int made = table.allowance.left[receiver] - balance[receiver];
    if (made == 0) continue;
    for (const Card card : CardSet::pack() - trumps(table.play.contract)) {
      const std::size_t index = Figures::exchange_index(made, card);
      if (table.play.hands[giver].contains(card)) ++with_giver[index];
      if (table.play.hands[receiver].contains(card)) ++with_receiver[index];
    }
  }
  for (std::size_t index = 0; index < with_giver.size(); ++index) {
    figures.exchange_odds[index] = in_hundredths(with_giver[index] / with_receiver[index]);
  }
}

}  // namespace

Figures fit_figures(const Model& model, int calls, std::uint64_t seed) {
  Rng rng(seed);
  Figures figures;
  const std::vector<CallSample> samples = sample_calls(model, calls, rng);
  fit_plan(samples, figures);
  fit_call_odds(samples, figures);
  fit_exchange_odds(model, 50 * calls, rng, figures);
  return figures;
}

}  // namespace tric::ai
