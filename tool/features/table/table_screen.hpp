#pragma once

#include "tool/features/follow/follow_panel.hpp"
#include "tool/features/notes/note_panel.hpp"
#include "tool/features/reasoning/reasoning_panel.hpp"
#include "tool/features/review/review_dialog.hpp"
#include "tool/features/table/folds.hpp"
#include "tool/features/table/players_dialog.hpp"
#include "tool/features/table/table_study.hpp"
#include "tool/features/timeline/timeline_panel.hpp"
#include "tool/panels/legal_panel.hpp"
#include "tool/panels/screen.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The table, the mask, the reasoning and the beliefs, over the timeline; or else the
// learner's table, or the match in front of a class.
class TableScreen {
 public:
  TableScreen(ReadOnly<Workspace> workspace, ReadOnly<TableStudy> study)
      : workspace_(workspace), study_(study) {}
  ui::Size least_size(ui::Size room) const;
  void draw(ui::Rect area);
  void offer(ui::Menu& file);

 private:
  // table_screen.cpp
  bool calm() const { return workspace_->settings.on(Setting::learners_table) && !following(); }
  bool following() const { return follower_->round() != nullptr && !workspace_->presenting; }
  void draw_table(ui::Rect area);
  Text table_prompt() const;
  void draw_corners();
  void draw_sampled_deal_controls();

  // full_window.cpp
  bool folded(Fold fold) const;
  float panel_height(Fold fold) const;
  float timeline_height(float width, bool low) const;
  float height_under_table(float width) const;
  void draw_full_window(ui::Rect area);
  void draw_stacked_window(ui::Rect area);
  void draw_panel_column(ui::Rect area);
  void draw_panel(Fold fold, ui::Rect area);
  void draw_timeline(ui::Rect area);

  // presented_match.cpp
  void draw_presented(ui::Rect area);
  void present(TableScene& scene) const;
  void read_presenting_keys();

  // learners_side.cpp
  void draw_learners_side(ui::Rect area);
  void draw_guidance(ui::Rect area);
  void offer_practice(ui::Rect area, ui::Rect& row);

  // table_menus.cpp
  ui::Menu more_menu();
  void offer_playing(ui::Menu& menu);
  void offer_teaching(ui::Menu& menu);
  void offer_debugging(ui::Menu& menu);

  // table_guests.cpp
  void draw_strips(ui::Rect& area);
  void dress(TableScene& scene) const;
  void draw_dialogs();
  float note_height(float width) const;  // 0 without a note
  void draw_note(ui::Rect area);
  std::string note_here() const;
  std::vector<TimelineMark> marks() const;

  // table_screen_actions.cpp
  void draw_actions(ui::Rect& row);
  void read_playing_keys();
  void read_studying_keys();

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
  Folds folds_{workspace_.part(&Workspace::settings)};
  LegalPanel legal_;
  FollowPanel follow_{follower_};  // in its place, at a real table
  ReasoningPanel reasoning_{session_, analyst_, study_.part(&TableStudy::second_opinion), coach_};
  DebuggingView debugging_{workspace_, study_.part(&TableStudy::debugging),
                           study_.part(&TableStudy::second_opinion)};
  NotePanel notes_{workspace_, study_.part(&TableStudy::notebook)};
  TimelinePanel timeline_{session_};
  PlayersDialog players_{play_};
  ReviewDialog review_{workspace_};
};

}  // namespace tric
