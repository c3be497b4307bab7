#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/player_view.hpp"
#include "engine/ideas/facts.hpp"

namespace tric::ai {

// A decision with the expert's figures: what maxims are found from, and measured on.
struct Label {
  struct Option {
    Move move;
    float loss = 0;    // against the best
    float margin = 0;  // half the width of that loss's 95% range
  };

  PlayerView view;
  bool by_novice = false;
  std::size_t made = 0;  // the place of the move that was made
  double best_value = 0;
  std::vector<Option> options;  // the expert's candidates, the best first

  // How many decisions of its phase it stands for, since only a share of them are labelled.
  double stands_for() const;
  // The places of the twelve least bad that lose at least 0.3 points, beyond their margins.
  std::vector<std::size_t> clearly_worse() const;
  bool is_novices_mistake() const;
  std::vector<Facts> facts() const;
};

// Plays a match between a novice and two pupils, and labels every call and a share of the other
// decisions that leave a choice. The seed gives its length too.
std::vector<Label> label_match(const RuleSet& rules, std::uint64_t seed);
// There is one call to a round.
int rounds_in(const std::vector<Label>& labels);

std::string to_line(const Label& label);
// Throws Error for a line that to_line() did not write.
Label label_from_line(std::string_view line);

}  // namespace tric::ai
