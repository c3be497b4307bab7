#include "engine/ai/pupil/pupil.hpp"

#include <algorithm>

#include "engine/ai/pupil/maxim.hpp"
#include "engine/ai/random_player.hpp"
#include "engine/ai/turn.hpp"

namespace tric {
namespace pupil {
namespace {

Maxims maxims_for(const Situation& now) {
  const PlayerView& view = now.view;
  if (view.phase == Phase::contract) return calling();
  if (view.phase == Phase::exchange) return giving();
  const bool playing = view.phase == Phase::play;
  if (view.contract == Contract::no_tricks) {
    if (!playing) return discarding_in_no_tricks();
    return now.trick.empty() ? leading_in_no_tricks() : following_in_no_tricks();
  }
  if (!playing) return now.trump_cards.any() ? discarding_with_trumps() : throwing();
  if (now.trick.empty()) return leading();
  return now.follows_suit() ? following_suit() : throwing();
}

// Its `why` does not name the idea yet.
std::optional<Decision> first_advice(const Situation& now, const std::vector<Idea>& without) {
  for (const Maxim& maxim : maxims_for(now)) {
    if (std::ranges::count(without, maxim.idea) > 0) continue;
    if (MaybeAdvice advice = maxim.advise(now)) {
      return Decision{.move = advice->move, .why = std::move(advice->why), .idea = maxim.idea};
    }
  }
  return std::nullopt;
}

// The idea is that of the first card, and each suit that loses cards gives its first reason.
std::optional<Decision> advised_discard(Situation now, const std::vector<Idea>& without) {
  CardSet chosen;
  std::optional<Idea> idea;
  std::vector<Text> reasons;
  while (chosen.size() < kitty_size) {
    const std::optional<Decision> one = first_advice(now, without);
    if (!one) return std::nullopt;
    const Card card = one->move.card();
    if (!idea) idea = one->idea;
    if (chosen.in(card.suit()).empty()) reasons.push_back(one->why);
    chosen.add(card);
    now.hand.remove(card);
    now.choice.remove(card);
  }
  return Decision{.move = Move::discard(chosen), .why = joined(reasons), .idea = idea};
}

// The view of a player who remembers no earlier trick.
PlayerView forgetting(PlayerView view) {
  const Trick trick = view.tricks().back();
  view.leader = trick.leader;
  view.plays.assign(trick.begin(), trick.end());
  return view;
}

Decision advised(const PlayerView& view, const std::vector<Idea>& without) {
  const Situation now(view);
  std::optional<Decision> decision =
      view.phase == Phase::discard ? advised_discard(now, without) : first_advice(now, without);
  if (!decision) return random_decision(view);
  const Text name = title(decision->idea.value());
  decision->why = joined({name, decision->why}, ". ");
  decision->candidates.push_back({.move = decision->move, .note = name});
  for (const Move& move : view.legal.list()) {
    if (move != decision->move) decision->candidates.push_back({.move = move});
  }
  return *decision;
}

}  // namespace
}  // namespace pupil

Decision Pupil::decide(const PlayerView& view, const Thinking& /*thinking*/) {
  require_turn(view);
  Decision decision =
      view.legal.forced()
          ? forced_decision(view)
          : pupil::advised(spec_.counts ? view : pupil::forgetting(view), spec_.without);
  decision.player = to_string(spec_);
  decision.seed = view.seed;
  return decision;
}

std::vector<Idea> pupil_ideas() {
  using namespace pupil;
  std::vector<Idea> used;
  for (const Maxims maxims :
       {calling(), giving(), discarding_with_trumps(), throwing(), leading(), following_suit(),
        leading_in_no_tricks(), following_in_no_tricks(), discarding_in_no_tricks()}) {
    for (const Maxim& maxim : maxims) used.push_back(maxim.idea);
  }
  std::vector<Idea> ideas(all_ideas().begin(), all_ideas().end());
  std::erase_if(ideas, [&](Idea idea) { return std::ranges::count(used, idea) == 0; });
  return ideas;
}

}  // namespace tric
