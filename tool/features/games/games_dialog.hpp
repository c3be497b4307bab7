#pragma once

#include <optional>
#include <string>

#include "tool/panels/player_picker.hpp"
#include "tool/session/new_match.hpp"

namespace tric {

// The Games window, which sets up a new match.
class GamesDialog {
 public:
  void open(const NewMatch& choices);
  // Call in every frame. Gives the choices when the user starts the match.
  std::optional<NewMatch> draw();

 private:
  // True when Enter was pressed in a field.
  bool draw_seats(ui::Rect area);
  void draw_house_rules(ui::Rect area);
  std::optional<NewMatch> accept();

  bool open_ = false;
  NewMatch choices_;
  PerSeat<PlayerPicker> pickers_{{PlayerPicker(), PlayerPicker(), PlayerPicker()}};
  std::string seed_;
  Text problem_;
};

}  // namespace tric
