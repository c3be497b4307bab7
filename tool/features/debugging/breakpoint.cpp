#include "tool/features/debugging/breakpoint.hpp"

#include <algorithm>

#include "engine/ideas/loss.hpp"
#include "engine/review/explain.hpp"
#include "engine/text/error.hpp"

namespace tric {

bool Breakpoint::has(Clause::Kind kind) const {
  return std::ranges::count(conditions, kind, &Clause::kind) > 0;
}

std::optional<Breakpoint> breakpoint_for(const std::vector<Trait>& traits,
                                         const std::string& player) {
  using Kind = Clause::Kind;
  std::vector<Clause> all;
  for (const Trait& trait : traits) {
    // A narrower trait comes after the one that it implies, and takes its place.
    const auto replace = [&all](Kind wider, const Clause& narrower) {
      std::erase_if(all, [wider](const Clause& one) { return one.kind == wider; });
      all.push_back(narrower);
    };
    switch (trait.kind) {
      case Trait::Kind::trumps: all.push_back({.kind = Kind::contract}); break;
      case Trait::Kind::contract:
        replace(Kind::contract,
                {.kind = Kind::contract, .contract = static_cast<Contract>(trait.value)});
        break;
      case Trait::Kind::phase: all.push_back({Kind::phase, static_cast<Phase>(trait.value)}); break;
      case Trait::Kind::place:
        replace(Kind::phase, {.kind = Kind::place, .place = trait.value});
        break;
      case Trait::Kind::cant_follow: replace(Kind::phase, {Kind::cant_follow}); break;
      case Trait::Kind::why: all.push_back({.kind = Kind::words, .words = trait.words}); break;
      case Trait::Kind::idea:
        all.push_back({.kind = Kind::idea, .idea = static_cast<Idea>(trait.value)});
        all.push_back({.kind = Kind::loss, .loss = verdict_lines.front()});
        break;
      case Trait::Kind::impossible_beliefs: all.push_back({Kind::impossible_beliefs}); break;
      case Trait::Kind::poor_beliefs: break;
    }
  }
  if (all.empty()) return std::nullopt;
  all.push_back({.kind = Kind::player, .words = player});
  return Breakpoint{std::move(all)};
}

bool Judgement::answers(Clause::Kind kind) const {
  if (kind == Clause::Kind::disagreement) return second.has_value();
  return grading && (kind == Clause::Kind::loss || grading->is_error || shown);
}

void Judgement::complete(Clause::Kind kind, const PlayerView& view, const Move& move,
                         Player* player, const std::stop_token& stop) {
  if (answers(kind)) return;
  if (kind == Clause::Kind::disagreement) {
    try {
      second = {player->decide(view, {.stop = stop}).move};
    } catch (const Error& error) {
      second = {std::nullopt, error.text()};
    }
    return;
  }
  if (!grading) {
    const std::optional<Explanation> told = explain_move(view, move, {stop});
    if (!told) return;
    const bool erred = is_error(told->loss, told->margin);
    grading = {told->loss, told->best, erred, erred ? told->idea : std::nullopt};
  }
  if (answers(kind)) return;
  if (const std::optional<Explanation> told = explain_hint(view, {stop})) shown.emplace(told->idea);
}

Text Judgement::cause(const Clause& condition, Seat seat, const Move& move) const {
  if (condition.kind == Clause::Kind::disagreement) {
    if (!second->move) return second->fault;
    if (second->move == move) return {};
    return msg("{0} chooses {1}, and the second player {2}.", seat, label(move),
               label(*second->move));
  }
  if (condition.kind == Clause::Kind::loss) {
    if (grading->loss <= condition.loss) return {};
    return msg("{0} chooses {1}, which loses {2} against {3}.", seat, label(move),
               shown_loss(grading->loss), label(grading->best));
  }
  if (grading->missed == condition.idea) {
    return msg("{0} misses an idea: {1}", seat, title(condition.idea));
  }
  if (grading->is_error || *shown != condition.idea) return {};
  return msg("{0} can use an idea: {1}", seat, title(condition.idea));
}

}  // namespace tric
