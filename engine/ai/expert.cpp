#include "engine/ai/expert.hpp"

#include <algorithm>

#include "engine/ai/analysis.hpp"
#include "engine/ai/search/search.hpp"
#include "engine/ai/turn.hpp"

namespace tric {
namespace {

constexpr std::size_t club_deals = 12;

Decision answer(const ai::Model& model, const PlayerView& view, const ai::RaceRules& rules,
                ai::Budget budget, const std::string& player, const Thinking& thinking) {
  require_turn(view);
  if (!view.legal.forced()) return search(model, view, rules, budget, player, thinking);
  Decision decision = forced_decision(view);
  decision.player = player;
  return decision;
}

}  // namespace

ai::Inferences inferences_of(const PlayerSpec& spec) {
  if (spec.kind == PlayerSpec::Kind::club) return {};
  return ai::Inferences::from_bits(ai::every_inference.bits() & ~spec.ignored.bits());
}

Decision Expert::decide(const PlayerView& view, const Thinking& thinking) {
  const int effort = spec_.effort.value_or(spec_.ms ? max_effort : default_effort);
  return answer(model_ ? *model_ : ai::fitted_model(), view,
                {.inferences = inferences_of(spec_), .for_the_match = spec_.for_the_match},
                {effort, spec_.ms}, to_string(spec_), thinking);
}

std::uint32_t club_version() {
  return static_cast<std::uint32_t>(mix_seed(ai::version_with(ai::fitted_model()), club_deals)) |
         1U;
}

// It is too quick to need stopping, and a stopped search could not be repeated.
Decision Club::decide(const PlayerView& view, const Thinking& /*thinking*/) {
  Decision decision = answer(ai::fitted_model(), view, {.inferences = {}, .most_deals = club_deals},
                             {max_effort}, "club", {});
  if (decision.deals > 0) decision.version = club_version();
  return decision;
}

Decision analyse(const PlayerView& view, const AnalysisRequest& request, const Thinking& thinking) {
  require_turn(view);
  for (const Move& move : request.include) require_legal(view, move);
  const int effort = std::clamp(request.effort, 1, max_effort);
  return search(ai::fitted_model(), view,
                {.required = request.include, .thorough = request.thorough}, {effort},
                to_string(PlayerSpec{.effort = effort, .for_the_match = false}), thinking);
}

}  // namespace tric
