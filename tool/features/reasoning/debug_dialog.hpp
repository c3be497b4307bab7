#pragma once

#include "tool/features/reasoning/analyst.hpp"
#include "tool/panels/player_picker.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/session/second_opinion.hpp"

namespace tric {

// "Agrees: 4♥". The opinion must have an answer.
Text opinion_verdict(const SecondOpinion& opinion);
// Empty unless Run again can't be expected to repeat the stored decision.
Text version_remark(const SecondOpinion& opinion);

// Text that a program wrote, under a title, scrolling, with a link that copies it.
void draw_listing(ui::Flow& flow, const std::string& id, const Text& title,
                  const std::string& body);

// The decision at the place shown beside a second answer, with the view sent and the bots' logs.
class DebugDialog {
 public:
  DebugDialog(ReadOnly<Session> session, ReadOnly<Analyst> analyst, ReadOnly<SecondOpinion> opinion)
      : session_(session), analyst_(analyst), opinion_(opinion) {}

  void open();
  void draw();

 private:
  void draw_controls(ui::Row& row);
  void draw_body(ui::Flow& flow);
  void draw_side(ui::Flow& flow, const std::string& id, const Text& title,
                 const Answer& answer) const;

  ReadOnly<Session> session_;
  ReadOnly<Analyst> analyst_;
  ReadOnly<SecondOpinion> opinion_;
  bool open_ = false;
  PlayerPicker picker_{PlayerSpec{PlayerSpec::Kind::novice}};
  Text problem_;
};

}  // namespace tric
