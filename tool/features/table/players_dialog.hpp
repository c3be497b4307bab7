#pragma once

#include "tool/panels/player_picker.hpp"
#include "tool/session/session.hpp"

namespace tric {

// Changes who plays a seat in the middle of a match. It opens by itself when a bot has failed.
class PlayersDialog {
 public:
  explicit PlayersDialog(Session& session) : session_(session) {}

  void open();
  void draw();

 private:
  void accept();

  Session& session_;
  bool open_ = false;
  PerSeat<PlayerPicker> pickers_{{PlayerPicker(), PlayerPicker(), PlayerPicker()}};
  Text problem_;
};

}  // namespace tric
