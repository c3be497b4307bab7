#pragma once

#include <functional>

#include "tool/features/reasoning/analyst.hpp"
#include "tool/panels/player_picker.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/session/second_opinion.hpp"

namespace tric {

// A bot's log, the view that it was sent, and a second player's answer. That player's values and
// beliefs stand in the panels of the first's.
class DebugPanel {
 public:
  DebugPanel(ReadOnly<Session> session, ReadOnly<Analyst> analyst, ReadOnly<SecondOpinion> opinion)
      : session_(session), analyst_(analyst), opinion_(opinion) {}

  void open();
  // It comes by itself once a bot has written something in this match, unless it was closed there.
  bool shown() const;
  ui::Panel panel(std::function<void()> next_difference);

 private:
  enum class Page : std::uint8_t { log, opinion, view };

  Page draw_tabs(ui::Row& row);
  void draw_controls(ui::Row& row);
  void draw_answer(ui::Flow& flow) const;
  std::string listing(Page page) const;

  ReadOnly<Session> session_;
  ReadOnly<Analyst> analyst_;
  ReadOnly<SecondOpinion> opinion_;
  PlayerPicker picker_{PlayerSpec{PlayerSpec::Kind::novice}};
  Text problem_;
  Page page_ = Page::log;
  bool wants_sight_ = false;
  int closed_in_ = -1;  // an opening
};

}  // namespace tric
