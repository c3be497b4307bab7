// Compares tric's solver with the plain one on seeded deals. docs/figures.md gives the method.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

#include "engine/notation/words.hpp"
#include "engine/solver/solver.hpp"
#include "engine/text/error.hpp"
#include "tests/engine/solver/plain_solver.hpp"

namespace tric::test {
namespace {

struct Cost {
  double ms = 0;  // of processor time
  double nodes = 0;
};

struct Comparison {
  Cost plain;
  Cost own;

  void add(const Comparison& more) {
    plain = {plain.ms + more.plain.ms, plain.nodes + more.plain.nodes};
    own = {own.ms + more.own.ms, own.nodes + more.own.nodes};
  }
  double time_ratio() const { return plain.ms / own.ms; }
  double node_ratio() const { return plain.nodes / std::max(own.nodes, 1.0); }
};

struct Trial {
  Contract contract;
  int cards;  // in a hand
  int deals;  // in a set
};

template <typename AnySolver>
Cost cost_of(AnySolver solver, const CardPlay& play, Seat seat, int& tricks) {
  const std::clock_t start = std::clock();
  tricks = solver.tricks(play, seat);
  return {static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC,
          static_cast<double>(solver.nodes())};
}

Comparison compare(const Trial& trial, Rng& rng) {
  CardPlay play{.trick = {.leader = static_cast<Seat>(rng.below(seat_count))},
                .contract = trial.contract};
  CardSet pack = CardSet::pack();
  for (const Seat each : all_seats) play.hands[each] = rng.draw(pack, trial.cards);
  const auto seat = static_cast<Seat>(rng.below(seat_count));
  int plain = 0;
  int own = 0;
  const Comparison found{cost_of(PlainSolver(), play, seat, plain),
                         cost_of(Solver(), play, seat, own)};
  if (plain != own) throw Error(verbatim("the solvers disagree"));
  return found;
}

// The ratio at each of some shares of the way from the least to the most.
void print_ratios(const char* name, const std::vector<Comparison>& all,
                  const std::vector<double>& shares) {
  std::printf("  %-41s", name);
  for (const auto ratio : {&Comparison::time_ratio, &Comparison::node_ratio}) {
    std::vector<double> ratios;
    ratios.reserve(all.size());
    for (const Comparison& one : all) ratios.push_back((one.*ratio)());
    std::ranges::sort(ratios);
    std::printf(ratio == &Comparison::time_ratio ? "time" : "   nodes");
    for (const double share : shares) {
      std::printf(" %.0f",
                  ratios[static_cast<std::size_t>(share * static_cast<double>(all.size() - 1))]);
    }
  }
  std::printf("\n");
}

void run_trial(const Trial& trial, int first_set, int set_count) {
  std::vector<Comparison> deals;
  std::vector<Comparison> sets;
  Comparison total;
  for (int set = first_set; set < first_set + set_count; ++set) {
    Rng rng(mix_seed(static_cast<std::uint64_t>(set), static_cast<std::uint64_t>(trial.contract)));
    sets.emplace_back();
    for (int deal = 0; deal < trial.deals; ++deal) {
      sets.back().add(deals.emplace_back(compare(trial, rng)));
    }
    total.add(sets.back());
  }
  const auto count = static_cast<double>(deals.size());
  std::printf("%s, hands of %d, %d sets of %d deals\n",
              std::string(keyword(trial.contract)).c_str(), trial.cards, set_count, trial.deals);
  std::printf("  a deal: plain %.0f ms, %.0f nodes; tric %.1f ms, %.0f nodes\n",
              total.plain.ms / count, total.plain.nodes / count, total.own.ms / count,
              total.own.nodes / count);
  print_ratios("ratio of the totals", {total}, {0});
  print_ratios("of a set: least, median, most", sets, {0, 0.5, 1});
  print_ratios("of a deal: 10th, 50th, 90th percentile", deals, {0.1, 0.5, 0.9});
  std::fflush(stdout);
}

}  // namespace
}  // namespace tric::test

int main(int argc, char** argv) {
  using namespace tric;
  try {
    const auto argument = [&](int index, int usual) {
      return index < argc ? static_cast<int>(parse_number(argv[index], 1, 1'000'000)) : usual;
    };
    // The plain solver would take too long over whole deals in No tricks.
    for (const test::Trial trial : {test::Trial{Contract::spades, hand_size, 10},
                                    {Contract::no_trump, hand_size, 6},
                                    {Contract::no_tricks, 14, 6}}) {
      test::run_trial(trial, argument(2, 1), argument(1, 5));
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "solver_bench [SETS [FIRST_SET]]: %s\n", error.what());
    return 1;
  }
}
