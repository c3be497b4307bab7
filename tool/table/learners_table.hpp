#pragma once

#include "tool/panels/read_only.hpp"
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

 private:
  void draw_count(ui::Flow& flow);
  void draw_guidance(ui::Flow& flow);
  void draw_ending(ui::Row& row);

  ReadOnly<Workspace> workspace_;
  ReadOnly<TableStudy> study_;
  ReadOnly<Session> session_ = workspace_.part(&Workspace::session);
  ReadOnly<Gate> gate_ = session_.part(&Session::gate);
};

}  // namespace tric
