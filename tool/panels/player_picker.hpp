#pragma once

#include <string>

#include "engine/ai/player_spec.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

Text player_name(const PlayerSpec& player);

// A menu of the kinds of player, with a field for an outside bot's command or the expert's time.
class PlayerPicker {
 public:
  explicit PlayerPicker(const PlayerSpec& player = {});

  // True when Enter was pressed in the field.
  bool draw(const std::string& id, ui::Row& row, bool with_human = true);
  // Throws Error if what was typed names no player.
  PlayerSpec player() const;

 private:
  PlayerSpec::Kind kind_;
  std::string command_;
  std::string options_;
};

}  // namespace tric
