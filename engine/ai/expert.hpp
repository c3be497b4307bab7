#pragma once

#include <optional>
#include <utility>

#include "engine/ai/player_spec.hpp"
#include "engine/ai/policy/model.hpp"

namespace tric {

// What the search of an expert or a club player reads into the others' choices.
ai::Inferences inferences_of(const PlayerSpec& spec);

// The full search, for as long as its spec says.
class Expert final : public Player {
 public:
  // Without a model of its own it uses the built-in one.
  explicit Expert(PlayerSpec spec, std::optional<ai::Model> model = {})
      : spec_(std::move(spec)), model_(std::move(model)) {}
  Decision decide(const PlayerView& view, const Thinking& thinking) override;

 private:
  PlayerSpec spec_;
  std::optional<ai::Model> model_;
};

// What the club player's decisions record: it can change while the expert does not.
std::uint32_t club_version();

// The same search on a handful of deals, with nothing read into the others' choices.
class Club final : public Player {
 public:
  Decision decide(const PlayerView& view, const Thinking& thinking) override;
};

}  // namespace tric
