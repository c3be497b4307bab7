// Measures the explanations, and the pupil's calls, as the review grades them.
//
//   ideas_bench mistakes MATCHES SEED [GAME]   a novice's, against two pupils
//   ideas_bench calls HANDS SEED ROUNDS        the pupil's first call of a match
//
// The figures go to standard output, and every mistake with its explanation to standard error.

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <map>

#include "engine/ai/novice.hpp"
#include "engine/ai/pupil/pupil.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/notation/words.hpp"
#include "engine/review/example.hpp"
#include "engine/review/explain.hpp"
#include "engine/text/error.hpp"
#include "tool/bots/match_loop.hpp"

namespace tric {
namespace {

bool is_mistake(const Explanation& told) {
  return verdict_for(told.loss, told.margin) >= Verdict::mistake;
}

void show(const PlayerView& view, const Explanation& told) {
  const Maxim* maxim = told.maxim != nullptr ? told.maxim : told.exception;
  std::cerr << keyword(view.phase) << ' ' << (view.contract ? keyword(*view.contract) : "") << ", "
            << keyword(view.seat) << ' ' << to_string(view.hand) << ", table";
  const Trick trick = view.tricks().back();
  for (const Card card : trick) std::cerr << ' ' << to_string(card);
  std::cerr << " [" << (maxim != nullptr ? maxim->keyword : "") << "]\n  "
            << Voice{.symbols = true}(told.why()) << '\n';
}

struct MistakeTally {
  int mistakes = 0;
  int cited = 0;
  int exceptions = 0;
  double reliabilities = 0;  // of those cited

  void add(const PlayerView& view, const Explanation& told) {
    ++mistakes;
    exceptions += int{told.exception != nullptr};
    if (told.maxim == nullptr) return;
    ++cited;
    reliabilities += reliability(*told.maxim, view.rules).value();
  }
  void print(std::string_view name) const {
    std::printf("%-9s %8d %6.1f%% %9.1f%% %10.1f%%\n", std::string(name).c_str(), mistakes,
                100.0 * cited / mistakes, 100.0 * exceptions / mistakes,
                100 * reliabilities / std::max(cited, 1));
  }
};

// Six matches of 3 rounds to each of 18, so that the two kinds have as many rounds.
void measure_mistakes(int matches, std::uint64_t seed, const RuleSet& rules) {
  Novice novice;
  Pupil pupil;
  std::map<Phase, MistakeTally> by_phase;
  MistakeTally all;
  int examples = 0;
  for (; matches > 0; --matches, ++seed) {
    const Seat seat = left_of(Seat::south, static_cast<int>(seed % seat_count));
    PerSeat<Player*> players{{&pupil, &pupil, &pupil}};
    players[seat] = &novice;
    History history(Setup{.rounds = seed % 7 == 0 ? 18 : 3, .rules = rules});
    play_match(history, players, seed);
    Match match(history.setup());
    for (const Step& step : history.path()) {
      if (match.turn() == seat && !match.legal().forced()) {
        const PlayerView view = view_of(match, seat);
        if (const Explanation told = explain_move(view, std::get<Move>(step)).value();
            is_mistake(told)) {
          by_phase[view.phase].add(view, told);
          all.add(view, told);
          examples += int{example_of(view, told).has_value()};
          show(view, told);
        }
      }
      match.apply(step);
    }
  }
  std::printf("phase     mistakes   cited exceptions reliability\n");
  for (const auto& [phase, tally] : by_phase) tally.print(keyword(phase));
  all.print("all");
  std::printf("with an example: %d of %d in the play\n", examples, by_phase[Phase::play].mistakes);
}

void measure_calls(int hands, std::uint64_t seed, int rounds) {
  int mistakes = 0;
  for (int hand = 0; hand < hands; ++hand, ++seed) {
    Match match(Setup{.rounds = rounds});
    match.apply(seeded_deal(seed, 1));
    const PlayerView view = view_of(match, match.turn().value());
    const Explanation told = explain_move(view, Pupil().decide(view, {}).move).value();
    if (!is_mistake(told)) continue;
    ++mistakes;
    show(view, told);
  }
  std::printf("a mistake or a blunder on %d of %d hands\n", mistakes, hands);
}

RuleSet rules_named(const std::string& name) {
  for (const Game game : all_games) {
    if (keyword(game) == name) return rules_of(game);
  }
  throw Error(verbatim(name + " is not a game"));
}

bool measure(const std::vector<std::string>& words) {
  if (words.size() != 3 && words.size() != 4) return false;
  const int count = parse_number(words[1]);
  const std::uint64_t seed = parse_seed(words[2]);
  if (words[0] == "mistakes") {
    measure_mistakes(count, seed, words.size() > 3 ? rules_named(words[3]) : RuleSet());
  } else if (words[0] == "calls" && words.size() > 3) {
    measure_calls(count, seed, parse_number(words[3]));
  } else {
    return false;
  }
  return true;
}

}  // namespace
}  // namespace tric

int main(int count, char** words) {
  try {
    if (tric::measure({words + 1, words + count})) return 0;
    std::cerr << "usage: ideas_bench mistakes MATCHES SEED [GAME] | calls HANDS SEED ROUNDS\n";
    return 2;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
