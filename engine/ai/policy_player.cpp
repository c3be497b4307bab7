#include "engine/ai/policy_player.hpp"

#include <algorithm>

#include "engine/ai/belief/knowledge.hpp"
#include "engine/ai/search/entrants.hpp"
#include "engine/ai/search/search.hpp"
#include "engine/ai/turn.hpp"
#include "engine/ideas/equal_moves.hpp"

namespace tric {
namespace {

// A discard is four picks, in any order: their chances add up, and the best order has the score.
PolicyScore score_of_picks(const ai::Model& model, const ai::ImaginedRound& table,
                           const Move& move) {
  const ai::Choices choices = weigh(model, table);
  const ai::Chances chances = chances_of(choices, {});
  const int top = std::ranges::max(choices.all(), {}, &ai::Pick::score).score;
  PolicyScore found{move};
  for (std::size_t index = 0; index < choices.size; ++index) {
    const ai::Pick& pick = choices.items[index];
    PolicyScore rest{move, 0, 1};
    if (move_for(pick, table.phase) != move) {
      if (table.phase != Phase::discard || !move.cards.contains(pick.card)) continue;
      ai::ImaginedRound after = table;
      after.make(pick);
      rest = score_of_picks(model, after, Move::discard(move.cards - CardSet::of(pick.card)));
      if (!rest.score) continue;
    }
    const double score = *rest.score + static_cast<double>(pick.score - top) / ai::score_unit;
    found.score = std::max(found.score.value_or(score), score);
    found.chance += chances[index] * rest.chance;
  }
  return found;
}

Move favourite_move(const ai::Model& model, ai::ImaginedRound table) {
  if (table.phase != Phase::discard) return move_for(choose(model, table, {}), table.phase);
  while (table.phase == Phase::discard) table.make(choose(model, table, {}));
  return Move::discard(table.discards);
}

// The policy scores one card of each run, but a decision lists every legal move.
void add_equal_moves(const PlayerView& view, std::vector<Candidate>& candidates) {
  if (view.phase == Phase::discard) return;
  for (const Move& move : view.legal.list()) {
    if (std::ranges::count(candidates, move, &Candidate::move) > 0) continue;
    const auto twin = std::ranges::find_if(
        candidates, [&](const Candidate& other) { return are_equal(view, other.move, move); });
    const Text note = twin != candidates.end() ? msg("the same as {0}", label(twin->move))
                                               : msg("prior {0}", Percent{0});
    candidates.push_back({.move = move, .note = note});
  }
}

}  // namespace

PolicyScore policy_score(const ai::Model& model, const ai::ImaginedRound& table, const Move& move) {
  if (table.phase != Phase::contract) return score_of_picks(model, table, move);
  return {.move = move, .chance = move == favourite_move(model, table) ? 1.0 : 0.0};
}

std::vector<PolicyScore> policy_scores(const ai::Model& model, const ai::ImaginedRound& table) {
  std::vector<PolicyScore> found{policy_score(model, table, favourite_move(model, table))};
  const auto add = [&](const Move& move) {
    if (move != found.front().move) found.push_back(policy_score(model, table, move));
  };
  if (table.phase == Phase::contract) {
    for (const Move& move : table.legal().list()) add(move);
  } else {
    for (const ai::Entrant& entrant : entrants_at(model, table)) add(entrant.move);
  }
  std::ranges::stable_sort(found.begin() + 1, found.end(), std::greater(), &PolicyScore::chance);
  return found;
}

std::vector<PolicyScore> policy_scores(const PlayerView& view) {
  require_turn(view);
  return policy_scores(ai::fitted_model(), ai::Knowledge(view).now);
}

Decision PolicyPlayer::decide(const PlayerView& view, const Thinking& /*thinking*/) {
  require_turn(view);
  Decision decision{.seed = view.seed};
  if (view.legal.forced()) {
    decision = forced_decision(view);
  } else {
    const std::vector<PolicyScore> scores = policy_scores(view);
    decision.move = scores.front().move;
    decision.why = view.phase == Phase::contract
                       ? msg("The policy calls by a rule of thumb, with no search.")
                       : msg("The policy scores this highest, with no search.");
    for (const PolicyScore& each : scores) {
      decision.candidates.push_back(
          {.move = each.move, .note = msg("prior {0}", Percent{each.chance})});
    }
    add_equal_moves(view, decision.candidates);
  }
  decision.player = "policy";
  decision.version = ai::version_with(ai::fitted_model());
  return decision;
}

}  // namespace tric
