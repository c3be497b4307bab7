#pragma once

#include "tool/panels/player_picker.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/session/live_play.hpp"

namespace tric {

// Changes who plays a seat in the middle of a match. It opens by itself when a bot has failed.
class PlayersDialog {
 public:
  explicit PlayersDialog(ReadOnly<LivePlay> play) : play_(play) {}

  void open();
  void draw();

 private:
  void draw_body(ui::Flow& flow, const std::optional<EmptySeat>& empty);
  void cancel();
  void accept();

  ReadOnly<LivePlay> play_;
  bool open_ = false;
  PerSeat<PlayerPicker> pickers_{{PlayerPicker(), PlayerPicker(), PlayerPicker()}};
  Text problem_;
};

}  // namespace tric
