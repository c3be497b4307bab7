#pragma once

#include "tool/features/reasoning/belief_panel.hpp"
#include "tool/features/reasoning/deal_study.hpp"
#include "tool/features/reasoning/debug_panel.hpp"
#include "tool/session/coach.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// Every candidate for the move to be made, with its figures, the choice and why.
class ReasoningPanel {
 public:
  ReasoningPanel(ReadOnly<Session> session, ReadOnly<Analyst> analyst, ReadOnly<DealStudy> deals,
                 ReadOnly<SecondOpinion> opinion, ReadOnly<Coach> coach)
      : debug(session, analyst, opinion),
        session_(session),
        analyst_(analyst),
        deals_(deals),
        opinion_(opinion),
        coach_(coach) {}

  void draw(ui::Flow& flow);
  void draw_beliefs(ui::Flow& flow);
  void open_deals() const;

  DebugPanel debug;

 private:
  Text source(const Decision& decision) const;
  const Decision* second() const;
  // To set against the best.
  std::optional<Move> rival() const;
  void draw_words(ui::Flow& flow, const Decision& decision) const;
  void draw_nothing(ui::Flow& flow);
  void draw_links(ui::Row& row, const Decision& decision);

  ReadOnly<Session> session_;
  ReadOnly<Analyst> analyst_;
  ReadOnly<DealStudy> deals_;
  ReadOnly<SecondOpinion> opinion_;
  ReadOnly<Coach> coach_;
  Believer believer_ = Believer::bot;
};

}  // namespace tric
