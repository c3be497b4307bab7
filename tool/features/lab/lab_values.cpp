#include "tool/features/lab/lab_values.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "engine/ai/analysis.hpp"
#include "engine/solver/solve_all.hpp"

namespace tric {
namespace {

using ValuesPost = Background<std::vector<Text>>::Post;

std::string range_words(int least, int most) {
  return least == most ? std::to_string(least) : std::to_string(least) + "–" + std::to_string(most);
}

// Cards of equal worth share a line, the best first.
std::vector<Text> exact_lines(const Solution& solution, Contract contract) {
  std::map<std::pair<int, int>, CardSet> by_tricks;
  for (const CardValue& value : solution.cards) {
    by_tricks[{value.tricks.least, value.tricks.most}].add(value.card);
  }
  std::vector<Text> lines;
  lines.reserve(by_tricks.size() + 1);
  for (const auto& [range, cards] : by_tricks) {
    lines.push_back(make_text("{0} → {1}", "", {cards, range_words(range.first, range.second)}));
  }
  if (contract != Contract::no_tricks) std::ranges::reverse(lines);
  std::vector<Text> seats;
  for (const Seat seat : all_seats) {
    const TrickRange& tricks = solution.tricks[seat];
    seats.push_back(make_text("{0}\u00a0{1}", "", {seat, range_words(tricks.least, tricks.most)}));
  }
  lines.push_back(msg("Each against the other two: {0}", joined(seats, ", ")));
  return lines;
}

void post_exact(const CardPlay& play, const std::stop_token& stop, const ValuesPost& post) {
  // Two of these can run at once, and the window needs a core too.
  SolveAllOptions options{.stop = stop, .max_bytes = default_solver_bytes / 2, .threads = 1};
  options.progress = [&](const Solution& so_far) { post(exact_lines(so_far, play.contract)); };
  post(exact_lines(solve_all(play, options), play.contract));
}

void post_expected(const PlayerView& view, const std::stop_token& stop, const ValuesPost& post) {
  const Decision decision = analyse(view, {.thorough = true}, {.stop = stop});
  std::vector<Text> lines;
  for (const Candidate& candidate : decision.candidates) {
    if (lines.size() == all_contracts.size()) break;
    lines.push_back(make_text("{0}: {1} ± {2}", "",
                              {label(candidate.move), Points{candidate.value.value_or(0)},
                               Decimal{candidate.margin.value_or(0)}}));
  }
  post(std::move(lines));
}

}  // namespace

void LabValues::set(const std::optional<Match>& match) {
  if (match == match_) return;
  match_ = match;
  work_.cancel();
  due_ = match && match->turn();
}

void LabValues::update(bool wanted) {
  if (wanted && std::exchange(due_, false)) {
    work_.start([match = *match_](const std::stop_token& stop, const ValuesPost& post) {
      if (match.phase() == Phase::play)
        return post_exact(match.whole_round().card_play(), stop, post);
      post_expected(view_of(match, *match.turn()), stop, post);
    });
  }
  work_.poll();
}

std::vector<Text> LabValues::lines() const {
  if (work_.failure()) return {*work_.failure()};
  return work_.latest().value_or(std::vector<Text>());
}

}  // namespace tric
