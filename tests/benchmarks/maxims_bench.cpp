// Finds maxims, and measures those of the table.
//
//   maxims_bench label SEED MATCHES [other] >LABELS   the standard game, or other rules
//   maxims_bench measure <LABELS                      each maxim's reliability and worth
//   maxims_bench figures <LABELS >engine/ideas/maxim_figures.inc
//   maxims_bench propose OCCASION COUNT [afresh] <LABELS   beside the table's maxims, or with none

#include <cstdio>
#include <iostream>

#include "engine/fit/maxim_search.hpp"
#include "engine/fit/maxim_trial.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "tests/support/random_rules.hpp"

namespace tric {
namespace {

// Each of the other games, and as often as all three any house rules and quotas.
RuleSet other_rules(std::uint64_t seed) {
  const std::size_t pick = 1 + seed % 6;
  return pick < all_games.size() ? rules_of(all_games[pick]) : test::random_rules(seed);
}

void label(std::uint64_t seed, int matches, bool other) {
  for (; matches > 0; --matches, ++seed) {
    for (const ai::Label& each : ai::label_match(other ? other_rules(seed) : RuleSet(), seed)) {
      std::cout << to_line(each) << '\n';
    }
    std::cout.flush();
  }
}

ai::MaximTrial trial_on_input() {
  ai::MaximTrial trial;
  for (std::string line; std::getline(std::cin, line);) trial.add(ai::label_from_line(line));
  return trial;
}

void measure() {
  const ai::MaximTrial trial = trial_on_input();
  std::printf("%-22s %11s %6s %6s\n", "maxim", "reliability", "weight", "worth");
  for (const Maxim& maxim : all_maxims()) {
    const ai::Showing shown = trial.showings(maxim).front();
    std::printf("%-22s %10.1f%% %6.0f %6.3f  %s: %s\n", std::string(maxim.keyword).c_str(),
                100 * shown.reliability(), shown.weight(), trial.worth(maxim),
                std::string(keyword(maxim.precept.occasion)).c_str(),
                ai::to_string(maxim.precept).c_str());
  }
}

Occasion occasion_named(const std::string& word) {
  std::string words;
  for (const Occasion occasion : all_occasions) {
    if (keyword(occasion) == word) return occasion;
    words.append(" ").append(keyword(occasion));
  }
  throw Error(verbatim("an occasion is one of" + words));
}

void propose(Occasion occasion, int count, bool afresh) {
  std::vector<ai::Label> labels;
  for (std::string line; std::getline(std::cin, line);) labels.push_back(ai::label_from_line(line));
  std::vector<Precept> list;
  for (const Maxim* maxim : maxims_for(occasion)) {
    if (!afresh) list.push_back(maxim->precept);
  }
  for (int tried = 0; tried < count; ++tried) {
    const std::optional<ai::Proposal> found =
        ai::propose_precept(occasion, list, labels, static_cast<std::uint64_t>(tried));
    if (!found) continue;
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(found->place), found->precept);
    std::printf("after %zu: %.0f%% reliable, gains %.3f: %s\n", found->place,
                100 * found->reliability, found->gain, ai::to_string(found->precept).c_str());
    std::fflush(stdout);
  }
}

bool run(const std::vector<std::string>& words) {
  const auto is = [&](const char* name, const char* last) {
    return words.size() >= 3 && words[0] == name &&
           (words.size() == 3 || (words.size() == 4 && words[3] == last));
  };
  if (is("label", "other")) {
    label(parse_seed(words[1]), parse_number(words[2]), words.size() == 4);
  } else if (is("propose", "afresh")) {
    propose(occasion_named(words[1]), parse_number(words[2]), words.size() == 4);
  } else if (words == std::vector<std::string>{"measure"}) {
    measure();
  } else if (words == std::vector<std::string>{"figures"}) {
    std::cout << trial_on_input().figures();
  } else {
    return false;
  }
  return true;
}

}  // namespace
}  // namespace tric

int main(int count, char** words) {
  std::ios::sync_with_stdio(false);
  try {
    if (tric::run({words + 1, words + count})) return 0;
    std::cerr << "usage: maxims_bench label SEED MATCHES [other] | measure | figures | "
                 "propose OCCASION COUNT [afresh]\n";
    return 2;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
