// Measures the explanations on matches between three computer players of one kind.
//
//   ideas_bench PLAYER MATCHES SEED [GAME]
//
// The figures go to standard output, and every mistake with its explanation to standard error.

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "engine/ai/player_spec.hpp"
#include "engine/notation/words.hpp"
#include "engine/review/example.hpp"
#include "engine/review/explain.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/error.hpp"
#include "tool/bots/match_loop.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

struct IdeaTally {
  int mistakes = 0;
  double loss = 0;  // of every move that was not fine
};

class Measurement {
 public:
  void add(const History& history) {
    Match match(history.setup());
    for (const Step& step : history.path()) {
      if (match.turn() && !match.legal().forced()) add(match, std::get<Move>(step));
      match.apply(step);
    }
    rounds_ += static_cast<int>(match.results().size());
  }

  void print() {
    std::vector<std::pair<std::string, IdeaTally>> rows(by_idea_.begin(), by_idea_.end());
    std::ranges::sort(rows, std::ranges::greater(), [](auto& row) { return row.second.loss; });
    std::printf("%-18s %9s %14s\n", "idea", "mistakes", "of the loss");
    for (const auto& [idea, tally] : rows) {
      std::printf("%-18s %8.1f%% %13.1f%%\n", idea.c_str(), 100.0 * tally.mistakes / mistakes_,
                  100 * tally.loss / loss_);
    }
    std::printf("\n%d mistakes and blunders in %d rounds; %.2f points lost a player a round\n",
                mistakes_, rounds_, loss_ / (seat_count * rounds_));
    std::printf("with an idea: %.1f%%\n", 100 - 100.0 * by_idea_["none"].mistakes / mistakes_);
    std::printf("the same with another seed: %.1f%%\n", 100.0 * repeated_ / mistakes_);
    std::printf("with an example: %d of %d in the play\n", examples_, in_play_);
    std::ranges::sort(ms_);
    std::printf("processor time for one: median %.0f ms, longest %.0f ms\n", ms_.at(ms_.size() / 2),
                ms_.back());
  }

 private:
  void add(const Match& match, const Move& move) {
    PlayerView view = view_of(match, match.turn().value());
    const double start = thread_seconds();
    const Explanation told = explain_move(view, move).value();
    const double spent = thread_seconds() - start;
    const Verdict verdict = verdict_for(told.loss, told.margin);
    if (verdict == Verdict::fine) return;
    IdeaTally& tally = by_idea_[std::string(told.idea ? keyword(*told.idea) : "none")];
    tally.loss += told.loss;
    loss_ += told.loss;
    ms_.push_back(1000 * spent);
    if (verdict < Verdict::mistake) return;
    ++tally.mistakes;
    ++mistakes_;
    in_play_ += static_cast<int>(view.phase == Phase::play);
    examples_ += static_cast<int>(example_of(view, told).has_value());
    ++view.seed;
    repeated_ += static_cast<int>(explain_move(view, move).value().idea == told.idea);
    show(view, told);
  }

  static void show(const PlayerView& view, const Explanation& told) {
    std::cerr << (view.contract ? keyword(*view.contract) : "no call") << ", hand "
              << to_string(view.hand) << ", table";
    const Trick trick = view.tricks().back();
    for (const Card card : trick) std::cerr << ' ' << to_string(card);
    std::cerr << ": " << to_string(told.best) << ", not " << to_string(told.move) << "\n  "
              << Voice{.symbols = true}(told.why()) << '\n';
  }

  std::map<std::string, IdeaTally> by_idea_;
  std::vector<double> ms_;
  double loss_ = 0;
  int rounds_ = 0;
  int mistakes_ = 0;
  int repeated_ = 0;
  int in_play_ = 0;
  int examples_ = 0;
};

RuleSet rules_named(const std::string& name) {
  for (const Game game : all_games) {
    if (keyword(game) == name) return rules_of(game);
  }
  throw Error(verbatim(name + " is not a game"));
}

void measure(const std::vector<std::string>& words) {
  const std::unique_ptr<Player> player = make_player(parse_player(words[0]));
  const int matches = parse_number(words[1]);
  const std::uint64_t seed = parse_seed(words[2]);
  const RuleSet rules = words.size() > 3 ? rules_named(words[3]) : RuleSet();
  Measurement measurement;
  for (int match = 0; match < matches; ++match) {
    History history(Setup{.rules = rules});
    play_match(history, {{player.get(), player.get(), player.get()}},
               seed + static_cast<std::uint64_t>(match));
    measurement.add(history);
  }
  measurement.print();
}

}  // namespace
}  // namespace tric

int main(int count, char** words) {
  if (count != 4 && count != 5) {
    std::cerr << "usage: ideas_bench PLAYER MATCHES SEED [GAME]\n";
    return 2;
  }
  try {
    tric::measure({words + 1, words + count});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
