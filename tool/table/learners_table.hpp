#pragma once

#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"
#include "tool/table/table_study.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// What lies beside the cards at the learner's table.
class LearnersTable {
 public:
  LearnersTable(ReadOnly<Workspace> workspace, ReadOnly<TableStudy> study)
      : workspace_(workspace), study_(study) {}

  // A remark of the coach takes the place of the notes and the guidance.
  std::vector<ui::Panel> panels(ui::Panel notes, ui::Panel remark);
  // In place of the whole screen, if a past decision is being looked at.
  bool draw_moment(ui::Rect area);
  void draw_review() const;

 private:
  void draw_count(ui::Flow& flow);
  void draw_guidance(ui::Flow& flow);

  ReadOnly<Workspace> workspace_;
  ReadOnly<TableStudy> study_;
  ReadOnly<Session> session_ = workspace_.part(&Workspace::session);
  ReadOnly<Gate> gate_ = session_.part(&Session::gate);
  ReadOnly<Debriefer> debriefer_ = study_.part(&TableStudy::debriefer);
  TableView recalled_;
};

}  // namespace tric
