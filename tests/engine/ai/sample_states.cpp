#include "tests/engine/ai/sample_states.hpp"

#include "engine/notation/record_reader.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {

void each_random_state(std::uint64_t seed, RuleSet rules,
                       const std::function<void(const Match&)>& visit) {
  Rng rng(seed);
  for (Match match(Setup{.rounds = 3, .rules = rules}); match.phase() != Phase::over;) {
    if (match.turn()) visit(match);
    match.apply(random_step(match, rng));
  }
}

PlayerView view_after(std::string_view record) {
  const Match match = read_record(record).history.end();
  return view_of(match, match.turn().value());
}

std::string second_round(std::string_view moves) {
  return R"(round 2
dealer east
balance south +3 west -3 east 0
hand south AS KS QS 2H 3H 9D  JS 8S 4S AH 7H KD 4D AC 9C 6C
hand west  TS 7S 2S KH JH 9H  6H 4H AD JD 8D 6D 2D KC TC 7C
hand east  9S 6S 5S 3S QH TH  8H 5H QD TD 7D 5D 3D QC JC 8C
)" + std::string(moves);
}

}  // namespace tric::test
