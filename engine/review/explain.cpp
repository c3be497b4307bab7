#include "engine/review/explain.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ai/analysis.hpp"
#include "engine/ai/expert.hpp"
#include "engine/ai/search/reasons.hpp"
#include "engine/ai/search/search.hpp"
#include "engine/ai/turn.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/ideas/telling.hpp"
#include "engine/text/voice.hpp"

namespace tric {
namespace {

// Neither search has the deals that a player saw, or it would always agree with the expert.
PlayerView for_choosing(PlayerView view) {
  view.seed = mix_seed(view.seed, 1);
  return view;
}

// The top of many noisy figures is partly luck, so its lead is measured on fresh deals.
PlayerView for_measuring(const PlayerView& seen) {
  PlayerView view = for_choosing(seen);
  view.seed = mix_seed(view.seed, 2);
  return view;
}

int effort_times(int factor, const ExplainOptions& options) {
  return std::min(factor * std::clamp(options.effort, 1, max_effort), max_effort);
}

// By how many points the choice may fall short of the best. Four times the effort halves it.
double tolerance_for(const ExplainOptions& options) {
  return std::min(0.13, 0.1 * std::sqrt(double{default_review_effort} / effort_times(1, options)));
}

Decision choice_in(const PlayerView& view, const ExplainOptions& options,
                   std::optional<double> tolerance) {
  require_turn(view);
  const int effort = effort_times(view.phase == Phase::play ? 1 : 3, options);
  return search(ai::fitted_model(), for_choosing(view), {.tolerance = tolerance},
                {tolerance ? (effort + 1) / 2 : effort}, {}, {.stop = options.stop});
}

ideas::Estimate gap_to_first(const Decision& decision, const Candidate& candidate) {
  return {decision.candidates.front().value.value_or(0) - candidate.value.value_or(0),
          candidate.gap_margin.value_or(0)};
}

// The first candidate that `wanted` takes, of those that are not equal to the choice; or null.
template <typename Wanted>
const Candidate* first_rival(const PlayerView& view, const Decision& decision, Wanted wanted) {
  const auto found = std::ranges::find_if(decision.candidates, [&](const Candidate& candidate) {
    return !are_equal(view, candidate.move, decision.move) && wanted(candidate);
  });
  return found == decision.candidates.end() ? nullptr : &*found;
}

const Candidate* runner_up(const PlayerView& view, const Decision& decision) {
  return first_rival(view, decision, [](const Candidate& /*any*/) { return true; });
}

// Whether more deals would hardly change the verdict, and the gap is known well enough to be told.
bool is_settled(const ideas::Estimate& gap, const ExplainOptions& options) {
  const double loss = std::abs(gap.mean);
  const double wanted = loss < verdict_lines.front() ? 2 : 0.6 + 0.9 * loss;
  return gap.margin < wanted * tolerance_for(options) &&
         std::ranges::none_of(verdict_lines,
                              [&](double line) { return std::abs(loss - line) < gap.margin; });
}

Explanation as_the_best(const PlayerView& view, const Move& move) {
  const Text reason = msg("Nothing is better than {0}.", ideas::mention(move));
  return view.legal.forced() ? ideas::without_rival(view, move)
                             : Explanation{.best = move,
                                           .move = move,
                                           .reason = reason,
                                           .plain_reason = reason,
                                           .named = move.cards};
}

// The decision's move and `rival` on the very deals that its search tried them on, which brings
// back the ledger. None unless that gives the gap that it has, as after a change of version.
std::optional<Explanation> retraced(PlayerView view, const Decision& decision,
                                    const Candidate& rival, const std::stop_token& stop) {
  const int deals = std::min({decision.deals, decision.candidates.front().deals, rival.deals});
  if (deals <= 0 || made_by_another_version(decision)) return std::nullopt;
  view.seed = decision.seed;
  ai::Race race(ai::fitted_model(), view,
                {.inferences = inferences_of(parse_player(decision.player)),
                 .required = {decision.move, rival.move},
                 .most_deals = std::min(static_cast<std::size_t>(deals), ai::most_trials),
                 .required_only = true});
  while (!race.finished() && !stop.stop_requested()) race.advance();
  Explanation told = reason_between(race, race.runners()[0], race.runners()[1]);
  if (std::abs(told.loss - gap_to_first(decision, rival).mean) > 0.005) return std::nullopt;
  return told;
}

Explanation in_own_words(const Decision& decision, Explanation told) {
  told.idea.reset();  // `why` has its title
  told.reason = told.plain_reason = decision.why;
  return told;
}

// The rival that `why` names is the runner-up, or a move that would be an error.
Explanation as_it_was_told(const PlayerView& view, const Decision& decision,
                           const std::stop_token& stop) {
  const Candidate* second = runner_up(view, decision);
  const Voice english;
  for (const Candidate& rival : decision.candidates) {
    const ideas::Estimate gap = gap_to_first(decision, rival);
    if (&rival != second && !is_error(gap.mean, gap.margin)) continue;
    std::optional<Explanation> told = retraced(view, decision, rival, stop);
    if (!told || !english(decision.why).starts_with(english(told->why()))) continue;
    if (&rival != second) ideas::add_level(*told, second->move, gap_to_first(decision, *second));
    return told->why() == decision.why ? *told : in_own_words(decision, *told);
  }
  return in_own_words(decision, {.best = decision.move, .move = decision.move});
}

Explanation by_its_values(const Decision& decision, const Candidate& rival) {
  const ideas::Estimate gap = gap_to_first(decision, rival);
  Explanation told{.best = decision.move,
                   .move = rival.move,
                   .loss = std::max(gap.mean, 0.0),
                   .margin = gap.margin};
  if (gap.mean < 0) return in_own_words(decision, told);
  if (!is_error(gap.mean, gap.margin)) {
    ideas::add_level(told, rival.move, gap);
    return told;
  }
  told.plain_reason = msg("Prefer {0} to {1}.", ideas::mention(told.best, told.move),
                          ideas::mention(told.move, told.best));
  told.reason =
      joined({told.plain_reason, msg("That is worth about {0} points.", shown_loss(told.loss))});
  return told;
}

}  // namespace

std::optional<Explanation> explain_decision(const PlayerView& view, const Decision& decision,
                                            const std::optional<Move>& other,
                                            const ExplainOptions& options) {
  std::optional<Explanation> told;
  if (!other || are_equal(view, *other, decision.move)) {
    told = as_it_was_told(view, decision, options.stop);
  } else {
    const auto rival = std::ranges::find(decision.candidates, *other, &Candidate::move);
    if (rival == decision.candidates.end() || !rival->value ||
        decision.candidates.front().move != decision.move) {
      return explain_pair(view, decision.move, *other, options);
    }
    told = retraced(view, decision, *rival, options.stop);
    if (!told) told = by_its_values(decision, *rival);
  }
  return options.stop.stop_requested() ? std::nullopt : told;
}

std::optional<Explanation> explain_pair(const PlayerView& view, const Move& one, const Move& other,
                                        const ExplainOptions& options) {
  require_turn(view);
  for (const Move& move : {one, other}) require_legal(view, move);
  const PlayerView fresh = for_measuring(view);
  ai::Race race(ai::fitted_model(), fresh,
                {.required = {one, other},
                 .thorough = true,
                 .most_deals = ai::most_trials,
                 .required_only = true});
  int next_look = 1;
  for (int effort = 1; effort <= effort_times(2, options) && !race.finished(); ++effort) {
    ai::run_to(race, effort);
    if (options.stop.stop_requested()) return std::nullopt;
    if (effort < next_look) continue;
    if (is_settled(race.gap(race.runners()[0], race.runners()[1]), options)) break;
    next_look += 1 + effort / 4;
  }
  const std::vector<ai::Runner>& runners = race.runners();
  const std::size_t ahead = race.gap(runners[0], runners[1]).mean < 0 ? 1 : 0;
  Explanation told = reason_between(race, runners[ahead], runners[1 - ahead]);
  if (one != other) return told;
  Explanation alone = ideas::without_rival(view, one);
  if (equal_moves(view, one).size() != view.legal.list().size()) alone = as_the_best(view, one);
  alone.ledger = std::move(told.ledger);
  alone.deals = told.deals;
  return alone;
}

std::optional<Explanation> explain_move(const PlayerView& view, const Move& move,
                                        const ExplainOptions& options) {
  require_turn(view);
  require_legal(view, move);
  const Decision choice = choice_in(view, options, tolerance_for(options));
  if (options.stop.stop_requested()) return std::nullopt;
  if (are_equal(view, choice.move, move)) return as_the_best(view, move);
  std::optional<Explanation> told = explain_pair(view, choice.move, move, options);
  if (!told) return std::nullopt;
  // Other deals might have picked another best move.
  const double of_choice = 0.7 * tolerance_for(options);
  told->margin = std::sqrt(told->margin * told->margin + of_choice * of_choice);
  if (told->loss > 0 && told->move == move) return told;
  Explanation cleared = as_the_best(view, move);
  cleared.margin = told->margin;
  return cleared;
}

std::optional<Explanation> explain_best(const PlayerView& view, const ExplainOptions& options) {
  const Decision choice = choice_in(view, options, std::nullopt);
  const Candidate* second = runner_up(view, choice);
  return explain_pair(view, choice.move, second != nullptr ? second->move : choice.move, options);
}

std::optional<Explanation> explain_hint(const PlayerView& view, const ExplainOptions& options) {
  // The moves further back matter too, so the search does not end when the choice is clear.
  const Decision choice = choice_in(view, options, std::nullopt);
  const Candidate* second = runner_up(view, choice);
  const Candidate* error = first_rival(view, choice, [&](const Candidate& candidate) {
    const ideas::Estimate gap = gap_to_first(choice, candidate);
    return is_error(gap.mean, gap.margin);
  });
  const Candidate* rival = error != nullptr ? error : second;
  std::optional<Explanation> told =
      explain_pair(view, choice.move, rival != nullptr ? rival->move : choice.move, options);
  if (told && rival != second && told->best == choice.move) {
    ideas::add_level(*told, second->move, gap_to_first(choice, *second));
  }
  return told;
}

}  // namespace tric
