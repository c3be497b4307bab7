#include "engine/ai/pupil/pupil.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

#include "engine/ai/policy/thumb.hpp"
#include "engine/ai/turn.hpp"
#include "engine/cards/rng.hpp"
#include "engine/ideas/fact_words.hpp"
#include "engine/ideas/maxim.hpp"

namespace tric {
namespace {

// The view of a player who remembers no earlier trick.
PlayerView forgetting(PlayerView view) {
  const Trick trick = view.tricks().back();
  view.leader = trick.leader;
  view.plays.assign(trick.begin(), trick.end());
  return view;
}

// Adds every way to complete `chosen` from `rest`. Of equal cards it takes the lowest.
void add_discards(const Situation& now, CardSet chosen, CardSet rest, std::vector<Move>& moves) {
  if (chosen.size() == kitty_size) return moves.push_back(Move::discard(chosen));
  for (const Card card : CardSet(rest)) {
    rest.remove(card);
    if (chosen.contains(now.equals(card) & CardSet::below(card))) {
      add_discards(now, chosen | CardSet::of(card), rest, moves);
    }
  }
}

std::vector<Move> moves_in(const Situation& now) {
  std::vector<Move> moves = now.view.legal.list();
  if (now.view.phase == Phase::discard) add_discards(now, {}, now.view.legal.cards, moves);
  return moves;
}

bool picks_out(const Maxim& maxim) {
  return maxim.precept.stance == Stance::choose && !maxim.precept.conditions.empty();
}

void give_reason(Decision& decision, const Situation& now, const Maxim* maxim) {
  if (maxim == nullptr) {
    decision.why = now.view.contract == Contract::no_tricks || now.occasion == Occasion::call
                       ? msg("No maxim settles this one, so the highest cards decide.")
                       : msg("No maxim settles this one, so the lowest card goes.");
    return;
  }
  const Text facts = facts_behind(now, maxim->precept, decision.move);
  if (!reliability(*maxim, now.view.rules)) {
    decision.why = joined({msg("A habit from the standard game:"), maxim->text, facts});
    return;
  }
  decision.idea = maxim->idea;
  decision.maxim = maxim->keyword;
  decision.why = joined({title(maxim->idea), joined({maxim->text, facts})}, ". ");
}

Decision advised(const PlayerView& view, const std::vector<Idea>& without) {
  const Situation now(view);
  const std::vector<Move> moves = moves_in(now);
  const std::vector<Facts> facts = now.facts_of(moves);
  std::vector<std::size_t> open(moves.size());
  std::iota(open.begin(), open.end(), 0);
  std::vector<const Maxim*> dropped_by(moves.size());
  // The last that picks moves out or, if all only warn or sort, the last of those.
  const Maxim* deciding = nullptr;
  for (const Maxim* maxim : maxims_for(now.occasion)) {
    if (open.size() == 1) break;
    if (std::ranges::count(without, maxim->idea) > 0) continue;
    const std::size_t before = open.size();
    for (const std::size_t place : open) dropped_by[place] = maxim;
    maxim->precept.sift(open, facts);
    for (const std::size_t place : open) dropped_by[place] = nullptr;
    if (open.size() < before &&
        (deciding == nullptr || picks_out(*maxim) || !picks_out(*deciding))) {
      deciding = maxim;
    }
  }
  const auto habit = [&](std::size_t place) { return habit_of(view, moves[place]); };
  Decision decision{.move = moves[std::ranges::max(open, {}, habit)]};
  give_reason(decision, now, deciding);
  decision.candidates.push_back(
      {.move = decision.move, .note = decision.idea ? title(*decision.idea) : Text()});
  for (std::size_t place = 0; view.phase != Phase::discard && place < moves.size(); ++place) {
    if (moves[place] == decision.move) continue;
    Candidate& other = decision.candidates.emplace_back(Candidate{.move = moves[place]});
    if (dropped_by[place] != nullptr)
      other.note = msg("against: {0}", title(dropped_by[place]->idea));
  }
  return decision;
}

}  // namespace

Decision Pupil::decide(const PlayerView& view, const Thinking& /*thinking*/) {
  require_turn(view);
  Decision decision = view.legal.forced()
                          ? forced_decision(view)
                          : advised(spec_.counts ? view : forgetting(view), spec_.without);
  decision.player = to_string(spec_);
  decision.seed = view.seed;
  decision.version = pupil_version();
  return decision;
}

int habit_of(const PlayerView& view, const Move& move) {
  if (move.kind == Move::Kind::call) return ai::rank_sum(view.hand & trumps(move.contract));
  if (move.kind == Move::Kind::stop) return INT_MIN;
  const Contract contract = view.contract.value_or(Contract::no_trump);
  const int height = ai::rank_sum(move.cards) + rank_count * (move.cards & trumps(contract)).size();
  return contract == Contract::no_tricks ? height : -height;
}

std::uint32_t pupil_version() {
  static const std::uint32_t version = [] {
    std::uint64_t hash = 0;
    const auto mix = [&](auto value) { hash = mix_seed(hash, static_cast<std::uint64_t>(value)); };
    for (const Maxim& maxim : all_maxims()) {
      const Precept& precept = maxim.precept;
      mix(precept.occasion);
      mix(precept.stance);
      for (const Condition& condition : precept.conditions) {
        mix(condition.fact);
        mix(condition.least);
        mix(condition.most);
      }
      if (precept.sorting) mix(precept.sorting->of(static_cast<int>(precept.sorting->fact) + 1));
    }
    return static_cast<std::uint32_t>(hash) | 1U;
  }();
  return version;
}

}  // namespace tric
