#include "engine/ai/policy_player.hpp"

#include <algorithm>
#include <map>

#include "engine/ai/belief/knowledge.hpp"
#include "engine/ai/search/entrants.hpp"
#include "engine/ai/search/search.hpp"
#include "engine/ai/turn.hpp"
#include "engine/ideas/equal_moves.hpp"

namespace tric {
namespace {

// The policy's view of the moves at one table.
class MoveScores {
 public:
  MoveScores(const ai::Model& model, const ai::ImaginedRound& table)
      : model_(model), table_(table) {}

  PolicyScore of(const Move& move) {
    if (table_.phase != Phase::contract) return of_picks({}, move);
    return {.move = move, .chance = move == favourite() ? 1.0 : 0.0};
  }

  Move favourite() {
    if (table_.phase == Phase::contract) return move_for(choose(model_, table_, {}), table_.phase);
    if (table_.phase != Phase::discard) return move_for(top_after({}), table_.phase);
    CardSet cards;
    while (cards.size() < kitty_size) cards.add(top_after(cards).card);
    return Move::discard(cards);
  }

 private:
  struct Weighed {
    ai::Choices choices;
    ai::Chances chances;
    ai::Pick top;
  };

  // Many discards begin with the same cards.
  const Weighed& after(CardSet discarded) {
    const auto [entry, is_new] = weighed_.try_emplace(discarded.bits());
    if (is_new) {
      ai::ImaginedRound table = table_;
      if (discarded.any()) table.apply(Move::discard(discarded));
      const ai::Choices choices = weigh(model_, table);
      entry->second = {choices, chances_of(choices, {}), top_choice(table, choices, {})};
    }
    return entry->second;
  }
  ai::Pick top_after(CardSet discarded) { return after(discarded).top; }

  // A discard is four picks, in any order: their chances add up, and the best order has the score.
  PolicyScore of_picks(CardSet discarded, const Move& move) {
    const Weighed& now = after(discarded);
    PolicyScore found{move};
    for (std::size_t index = 0; index < now.choices.size; ++index) {
      const ai::Pick& pick = now.choices.items[index];
      PolicyScore rest{move, 0, 1};
      if (move_for(pick, table_.phase) != move) {
        if (table_.phase != Phase::discard || !move.cards.contains(pick.card)) continue;
        const CardSet card = CardSet::of(pick.card);
        rest = of_picks(discarded | card, Move::discard(move.cards - card));
        if (!rest.score) continue;
      }
      const double score =
          *rest.score + static_cast<double>(pick.score - now.top.score) / ai::score_unit;
      found.score = std::max(found.score.value_or(score), score);
      found.chance += now.chances[index] * rest.chance;
    }
    return found;
  }

  const ai::Model& model_;
  const ai::ImaginedRound& table_;
  std::map<std::uint64_t, Weighed> weighed_;
};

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
  return MoveScores(model, table).of(move);
}

std::vector<PolicyScore> policy_scores(const ai::Model& model, const ai::ImaginedRound& table) {
  MoveScores scores(model, table);
  std::vector<PolicyScore> found{scores.of(scores.favourite())};
  const auto add = [&](const Move& move) {
    if (move != found.front().move) found.push_back(scores.of(move));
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
