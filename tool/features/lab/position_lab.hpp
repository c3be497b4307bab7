#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/solver/solve_all.hpp"
#include "engine/study/position_draft.hpp"
#include "tool/session/background.hpp"

namespace tric {

// The Rule lab's position, with its exact values worked out in the background. An edit drops the
// old values at once, so whatever values there are belong to the position shown.
class PositionLab {
 public:
  struct Values {
    Solution now;
    std::optional<Solution> before;  // with the house rule last toggled as it was
  };

  PositionLab();

  const PositionDraft& draft() const { return draft_; }
  const std::optional<Match>& match() const { return match_; }  // none while it has problems
  // If `change` throws, nothing changes.
  void edit(const std::function<void(PositionDraft&)>& change);
  bool can_undo() const { return !earlier_.empty(); }
  void undo();

  // The house rule that is being compared, on against off.
  void toggle(HouseRule rule);
  std::optional<HouseRule> toggled() const { return toggled_; }
  // The legal cards with that rule as it was; with no such rule, those of now.
  CardSet legal_before() const;

  void poll() { values_.poll(); }
  bool solving() const { return values_.busy(); }
  const std::optional<Values>& values() const { return values_.latest(); }
  const std::optional<Text>& failure() const { return values_.failure(); }

 private:
  void refresh();
  CardPlay play_before() const;

  PositionDraft draft_;
  std::vector<PositionDraft> earlier_;
  std::optional<Match> match_;
  std::optional<HouseRule> toggled_;
  Background<Values> values_;
};

// The other four act before the first card is played, and so never in a position.
constexpr bool acts_in_play(HouseRule rule) {
  return rule == HouseRule::free_trumping || rule == HouseRule::overtrump;
}

// What the last toggle did to the mask, and then to the values once they are known.
std::vector<Text> toggle_effects(const PositionLab& lab);

}  // namespace tric
