#include "engine/study/proof.hpp"

#include <algorithm>

#include "engine/ai/analysis.hpp"
#include "engine/ai/player_spec.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/review/explain.hpp"

namespace tric::mining {
namespace {

// By who solves it: a player with the four tips, one who knows the maxims, or neither.
Difficulty difficulty_of(const Puzzle& puzzle) {
  const PlayerView view = puzzle.view();
  if (puzzle.exception != nullptr) return Difficulty::hard;
  if (puzzle.is_right(answer_of("novice", view))) return Difficulty::easy;
  return puzzle.is_right(answer_of("pupil", view)) ? Difficulty::medium : Difficulty::hard;
}

}  // namespace

Move answer_of(const char* player, const PlayerView& view) {
  return make_player(parse_player(player))->decide(view, {}).move;
}

std::optional<Lead> lead_in(const PlayerView& view, int effort, const std::stop_token& stop) {
  const int factor = view.phase == Phase::play ? 1 : 3;
  const Decision decision = analyse(
      view, {.effort = factor * effort, .thorough = effort > screening_effort}, {.stop = stop});
  std::optional<Lead> lead;
  for (const Candidate& candidate : decision.candidates) {
    if (are_equal(view, candidate.move, decision.move)) continue;
    const double gap = decision.candidates.front().value.value() - candidate.value.value();
    if (!lead) lead = {decision.move, {}, gap, gap};
    lead->rivals.push_back(candidate.move);
    // A move that was dropped early has a wide range, but is behind the runner-up.
    if (gap < 2 * clear_gap) {
      lead->sure_gap = std::min(lead->sure_gap, gap - candidate.gap_margin.value());
    }
  }
  return lead;
}

Ruling ruling_on(const Situation& now, const Move& move, const Move& other) {
  const std::vector<Facts> facts = now.facts_of(std::array{move, other});
  for (const Maxim* maxim : maxims_for(now.occasion)) {
    const int lead = maxim->precept.merit(facts[0]) - maxim->precept.merit(facts[1]);
    if (lead != 0 && reliability(*maxim, now.view.rules)) return {maxim, lead > 0};
  }
  return {};
}

std::vector<Moral> morals_of(const PlayerView& view, const Lead& lead, std::vector<Move> favoured) {
  const Situation now(view);
  const Move by_the_book = answer_of("pupil", view);
  const Ruling on_the_answer = ruling_on(now, lead.best, by_the_book);
  if (on_the_answer.maxim != nullptr && !on_the_answer.in_favour)
    return {{on_the_answer, by_the_book}};
  favoured.push_back(answer_of("novice", view));
  favoured.insert(favoured.end(), lead.rivals.begin(), lead.rivals.end());
  // The search weighs only the likeliest discards, so add those that are one card off.
  for (const Card out : view.phase == Phase::discard ? lead.best.cards : CardSet()) {
    for (const Card in : view.hand - lead.best.cards) {
      favoured.push_back(Move::discard(lead.best.cards ^ CardSet{out, in}));
    }
  }
  std::vector<Moral> morals;
  for (const Move& move : favoured) {
    if (const Ruling ruling = ruling_on(now, lead.best, move); ruling.in_favour)
      morals.push_back({ruling, move});
  }
  return morals;
}

std::optional<Puzzle> puzzle_with_gap(const History& round, double gap,
                                      const MiningOptions& options,
                                      const std::vector<Move>& favoured) {
  Puzzle puzzle{.history = round};
  const PlayerView view = puzzle.view();
  PlayerView fresh = view;
  fresh.seed = mix_seed(mix_seed(view.seed, options.seed), 3);
  const std::optional<Lead> lead = lead_in(fresh, options.effort, options.stop);
  if (!lead || lead->sure_gap < gap) return std::nullopt;
  const std::vector<Moral> morals = morals_of(view, *lead, favoured);
  if (morals.empty()) return std::nullopt;
  // With the view's own seed, so that it is the explanation that a learner will get.
  const Move tempting = morals.front().tempting;
  const std::optional<Explanation> told = explain_pair(view, lead->best, tempting, {options.stop});
  if (!told || told->best != lead->best) return std::nullopt;
  const bool by_a_maxim = morals.front().ruling.in_favour;
  const Maxim* named = by_a_maxim ? told->maxim : told->exception;
  if (named == nullptr) return std::nullopt;
  (by_a_maxim ? puzzle.maxim : puzzle.exception) = named;
  puzzle.task = {equal_moves(view, lead->best), {tempting}};
  puzzle.idea = named->idea;
  puzzle.difficulty = difficulty_of(puzzle);
  return puzzle;
}

}  // namespace tric::mining
