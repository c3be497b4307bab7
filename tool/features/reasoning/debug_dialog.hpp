#pragma once

#include "tool/features/table/workbench.hpp"
#include "tool/panels/player_picker.hpp"

namespace tric {

// "Agrees: 4♥". The opinion must have an answer.
Text opinion_verdict(const SecondOpinion& opinion);

// Text that a program wrote, under a title, scrolling, with a link that copies it.
void draw_listing(const std::string& id, ui::Rect area, const Text& title, const std::string& body);

// The decision at the place shown beside a second answer, with the view sent and the bots' logs.
class DebugDialog {
 public:
  explicit DebugDialog(Workbench& bench) : bench_(bench) {}

  void open();
  void draw();

 private:
  void draw_side(const std::string& id, ui::Rect area, const Text& title,
                 const Answer& answer) const;

  Workbench& bench_;
  bool open_ = false;
  PlayerPicker picker_{PlayerSpec{PlayerSpec::Kind::novice}};
  Text problem_;
};

}  // namespace tric
