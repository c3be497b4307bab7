#include "tool/features/debugging/breakpoint.hpp"

#include "engine/ideas/loss.hpp"
#include "engine/review/explain.hpp"
#include "engine/text/error.hpp"

namespace tric {

bool Judgement::answers(Breakpoint::Kind kind) const {
  if (kind == Breakpoint::Kind::disagreement) return second.has_value();
  return grading && (kind == Breakpoint::Kind::loss || grading->is_error || shown);
}

void Judgement::complete(Breakpoint::Kind kind, const PlayerView& view, const Move& move,
                         Player* player, const std::stop_token& stop) {
  if (answers(kind)) return;
  if (kind == Breakpoint::Kind::disagreement) {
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

Text Judgement::cause(const Breakpoint& breakpoint, Seat seat, const Move& move) const {
  if (breakpoint.kind == Breakpoint::Kind::disagreement) {
    if (!second->move) return second->fault;
    if (second->move == move) return {};
    return msg("{0} chooses {1}, and the second player {2}.", seat, label(move),
               label(*second->move));
  }
  if (breakpoint.kind == Breakpoint::Kind::loss) {
    if (grading->loss <= breakpoint.loss) return {};
    return msg("{0} chooses {1}, which loses {2} against {3}.", seat, label(move),
               shown_loss(grading->loss), label(grading->best));
  }
  if (grading->missed == breakpoint.idea) {
    return msg("{0} misses an idea: {1}", seat, title(breakpoint.idea));
  }
  if (grading->is_error || *shown != breakpoint.idea) return {};
  return msg("{0} can use an idea: {1}", seat, title(breakpoint.idea));
}

}  // namespace tric
