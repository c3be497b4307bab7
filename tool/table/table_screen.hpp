#pragma once

#include "tool/features/follow/follow_panel.hpp"
#include "tool/features/notes/note_panel.hpp"
#include "tool/features/reasoning/deals_view.hpp"
#include "tool/features/reasoning/reasoning_panel.hpp"
#include "tool/features/review/review_dialog.hpp"
#include "tool/features/timeline/timeline_panel.hpp"
#include "tool/panels/legal_panel.hpp"
#include "tool/panels/screen.hpp"
#include "tool/panels/table_view.hpp"
#include "tool/panels/why_panel.hpp"
#include "tool/table/learners_table.hpp"
#include "tool/table/players_dialog.hpp"
#include "tool/table/table_study.hpp"

namespace tric {

// The match on the table. With it go the timeline, the mask, the reasoning and the beliefs; or only
// what a learner needs; or a caption for a class.
class TableScreen {
 public:
  TableScreen(ReadOnly<Workspace> workspace, ReadOnly<TableStudy> study)
      : workspace_(workspace), study_(study) {}
  void draw(ui::Rect area);
  void offer(ui::Menu& file);

 private:
  bool calm() const { return workspace_->settings.on(Setting::learners_table) && !following(); }
  bool following() const { return follower_->round() != nullptr && !workspace_->presenting; }
  bool plain() const { return calm() || workspace_->presenting; }

  ui::Panel remark_panel(Figures figures);
  std::vector<ui::Panel> study_panels();
  std::vector<ui::Panel> class_panels();
  bool folded(std::string_view id) const;
  ui::Panel foldable(ui::Panel panel) const;
  void draw_reasoning(ui::Flow& flow);
  void draw_actions(ui::Row& row);

  SeenTable table_shown();
  TableScene scene_of(SeenTable& table);
  Text table_prompt() const;
  void draw_left_corner(ui::Row& row);
  void draw_right_corner(ui::Row& row);
  void ask_for_hint() const;
  void take(const TableAction& action, const SeenTable& table);

  ui::Menu more_menu();
  void read_studying_keys();
  void read_presenting_keys();

  ReadOnly<Workspace> workspace_;
  ReadOnly<TableStudy> study_;
  ReadOnly<Session> session_ = workspace_.part(&Workspace::session);
  ReadOnly<Gate> gate_ = session_.part(&Session::gate);
  ReadOnly<LivePlay> play_ = session_.part(&Session::play);
  ReadOnly<Reviewer> reviewer_ = session_.part(&Session::reviewer);
  ReadOnly<Analyst> analyst_ = study_.part(&TableStudy::analyst);
  ReadOnly<Coach> coach_ = study_.part(&TableStudy::coach);
  ReadOnly<Follower> follower_ = study_.part(&TableStudy::follower);

  TableView table_;
  Seat nearest_ = Seat::south;
  LegalPanel legal_;
  FollowPanel follow_{follower_};  // in its place, at a real table
  ReasoningPanel reasoning_{session_, analyst_, study_.part(&TableStudy::deals),
                            study_.part(&TableStudy::second_opinion), coach_};
  DealsView deals_{session_, analyst_, study_.part(&TableStudy::deals)};
  DebuggingView debugging_{workspace_, study_.part(&TableStudy::debugging),
                           study_.part(&TableStudy::second_opinion)};
  NotePanel notes_{workspace_, study_.part(&TableStudy::notebook)};
  TimelinePanel timeline_{session_};
  LearnersTable learners_{workspace_, study_};
  PlayersDialog players_{play_};
  ReviewDialog review_{workspace_};
};

}  // namespace tric
