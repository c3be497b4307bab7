#pragma once

#include "tool/features/reasoning/reasoning_panel.hpp"
#include "tool/features/review/review_dialog.hpp"
#include "tool/features/table/players_dialog.hpp"
#include "tool/features/table/workbench.hpp"
#include "tool/features/timeline/timeline_panel.hpp"
#include "tool/panels/legal_panel.hpp"
#include "tool/panels/screen.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The table, the mask, the reasoning and the beliefs, over the timeline.
class TableScreen : public Screen {
 public:
  explicit TableScreen(Workspace& workspace);
  void draw(ui::Rect area) override;

 private:
  // table_screen.cpp
  void draw_table(ui::Rect area);
  Text table_prompt() const;
  void draw_corners();
  void draw_sampled_deal_controls();
  void draw_panels(ui::Rect area);

  // table_screen_actions.cpp
  void draw_actions(ui::Rect& row);
  void draw_more_menu(ui::Rect rect);
  void read_keys();
  void copy_record(bool as_position);
  void go_to_mistake(bool forward);
  void review();
  void set_quick(bool quick);

  Workspace& workspace_;
  Session& session_;
  Workbench bench_;
  TableView table_;
  LegalPanel legal_;
  ReasoningPanel reasoning_{bench_};
  TimelinePanel timeline_{bench_};
  PlayersDialog players_{session_};
  ReviewDialog review_{bench_};
  bool quick_ = false;
};

}  // namespace tric
