#pragma once

#include <functional>

#include "tool/features/reasoning/debug_dialog.hpp"
#include "tool/session/coach.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// Every candidate for the move to be made, with its figures, the choice and why.
class ReasoningPanel {
 public:
  ReasoningPanel(ReadOnly<Session> session, ReadOnly<Analyst> analyst,
                 ReadOnly<SecondOpinion> opinion, ReadOnly<Coach> coach)
      : session_(session),
        analyst_(analyst),
        opinion_(opinion),
        coach_(coach),
        debug_(session, analyst, opinion) {}

  void draw(ui::Flow& flow);
  // Takes the belief map's place while there is a second opinion.
  void draw_second_opinion(ui::Flow& flow, const std::function<void()>& next_difference);
  void draw_dialogs() { debug_.draw(); }

 private:
  Text source(const Decision& decision) const;
  void draw_nothing(ui::Flow& flow);
  void draw_links(ui::Row& row, const Decision& decision);

  ReadOnly<Session> session_;
  ReadOnly<Analyst> analyst_;
  ReadOnly<SecondOpinion> opinion_;
  ReadOnly<Coach> coach_;
  DebugDialog debug_;
};

}  // namespace tric
