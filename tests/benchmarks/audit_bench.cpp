// audit_bench [MATCHES [SEED]]: whether an audit leads to each planted bug. See docs/figures.md.
// audit_bench ranges: how often the range of a change holds 0 between audits of one player.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>

#include "engine/notation/words.hpp"
#include "engine/solver/parallel.hpp"
#include "tests/tool/bots/planted_bugs.hpp"

namespace tric::test {
namespace {

void print_groups(const AuditResult& result, FaultyNovice& faulty) {
  int rank = 0;
  for (const std::size_t index : result.leading) {
    int examples = 0;
    int bitten = 0;
    for (const AuditExample& example : result.examples) {
      if (example.group != index) continue;
      ++examples;
      bitten += faulty.is_bitten(example) ? 1 : 0;
    }
    const LossGroup& group = result.groups[index];
    std::cout << "  " << ++rank << ". " << bitten << " of " << examples
              << " examples: " << Voice()(group.name()) << " (" << group.members.size() << ", "
              << group.loss << ")\n";
  }
}

void measure(const PlantedBug& bug, int matches, std::uint64_t seed) {
  AuditPlan plan = audit_of(bug);
  plan.matches = matches;
  plan.seed = seed;
  plan.threads = thread_count(0);
  FaultyNovice faulty(bug);
  const AuditResult alone = run_audit(plan);
  plan.versus = parse_player("novice");
  const AuditResult versus = run_audit(plan);
  std::cout << bug.name << ": changes " << versus.graded << " of " << versus.decisions
            << " decisions, and is in "
            << std::ranges::count_if(alone.examples,
                                     [&](const AuditExample& one) { return faulty.is_bitten(one); })
            << " of " << alone.examples.size() << " examples\n";
  print_groups(alone, faulty);
  std::cout << " versus the clean one, " << versus.examples.size() << " examples\n";
  print_groups(versus, faulty);
  std::cout << std::endl;
}

void measure_ranges() {
  std::vector<AuditResult> audits;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    audits.push_back(run_audit({.player = parse_player("novice"),
                                .matches = 6,
                                .seed = seed,
                                .threads = thread_count(0),
                                .effort = 1,
                                .worst = 0}));
  }
  for (const bool grouped : {false, true}) {
    int held = 0;
    int tried = 0;
    for (const AuditResult& one : audits) {
      std::vector<std::vector<Trait>> groups(grouped ? 0 : 1);
      for (const std::size_t index : one.leading) {
        if (grouped) groups.push_back(one.groups[index].traits);
      }
      for (const AuditResult& other : audits) {
        for (const std::vector<Trait>& traits : groups) {
          if (&one == &other) continue;
          const Price first = one.figures.price_of(traits);
          const Price second = other.figures.price_of(traits);
          held += std::abs(first.cost - second.cost) <= ci95_between(first, second) ? 1 : 0;
          ++tried;
        }
      }
    }
    std::cout << (grouped ? "the groups that one showed: " : "in all: ") << held << " of " << tried
              << '\n';
  }
}

}  // namespace
}  // namespace tric::test

int main(int count, char** arguments) try {
  using namespace tric;
  if (count > 1 && std::string(arguments[1]) == "ranges") {
    test::measure_ranges();
    return 0;
  }
  const int matches = count > 1 ? parse_number(arguments[1]) : 12;
  const std::uint64_t seed = count > 2 ? parse_seed(arguments[2]) : 1;
  std::cout.precision(2);
  test::measure({"no bug", [](const PlayerView&) { return std::optional<Move>(); }}, matches, seed);
  for (const test::PlantedBug& bug : test::planted_bugs) test::measure(bug, matches, seed);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
