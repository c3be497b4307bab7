// expert_bench [ROUNDS [EFFORT]]
// Three experts play from a fixed seed, on one thread. It prints each decision with its values, and
// last the milliseconds spent deciding. tests/web compares the native program with the browser's.
#include <iomanip>
#include <iostream>
#include <stop_token>
#include <string>

#include "engine/ai/player_spec.hpp"
#include "engine/notation/spelling.hpp"
#include "tool/bots/match_loop.hpp"

int main(int count, char** arguments) {
  using namespace tric;
  const int rounds = count > 1 ? std::stoi(arguments[1]) : 1;
  PlayerSpec spec;
  spec.effort = count > 2 ? std::stoi(arguments[2]) : 1;
  const std::unique_ptr<Player> expert = make_player(spec);
  History history;
  std::stop_source enough;
  double ms = 0;
  int deals = 0;
  std::cout << std::fixed << std::setprecision(4);
  const auto print = [&](const StepMade& made) {
    if (made.decision == nullptr) {
      if (++deals > rounds) enough.request_stop();
      return;
    }
    ms += made.ms;
    std::cout << to_string(made.decision->move);
    for (const Candidate& candidate : made.decision->candidates) {
      std::cout << ' ' << candidate.value.value_or(0);
    }
    std::cout << '\n';
  };
  play_match(history, {{expert.get(), expert.get(), expert.get()}}, 853, print, enough.get_token());
  std::cout << "ms " << ms << '\n' << std::flush;
}
