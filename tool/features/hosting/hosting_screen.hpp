#pragma once

#include <optional>

#include "tool/features/hosting/ask_class_view.hpp"
#include "tool/features/hosting/class_dialogs.hpp"
#include "tool/features/hosting/invitation.hpp"

namespace tric {

// Host a table: the invitation, every table at a glance, and their results.
class HostingScreen {
 public:
  HostingScreen(ReadOnly<Workspace> workspace, ReadOnly<Classroom> classroom)
      : workspace_(workspace), classroom_(classroom) {}
  void draw(ui::Rect area);

 private:
  enum class Page : std::uint8_t { tables, invitation, results };

  std::vector<ui::Panel> panels();
  void draw_controls(ui::Flow& flow);
  ui::Menu more_menu();
  void draw_tables(ui::Flow& flow);
  void draw_table(ui::Flow& flow, const TableInfo& table);
  void draw_sitter(ui::Rect line, const TableInfo& table, Seat seat);
  void draw_unseated(ui::Flow& flow);

  ReadOnly<Workspace> workspace_;
  ReadOnly<Classroom> classroom_;
  OpeningForm opening_;
  AskClassView asking_{classroom_.part(&Classroom::asking)};
  Page page_ = Page::tables;
  bool same_deals_ = false;
  std::optional<TermsDialog> terms_;
  std::optional<PupilDialog> pupil_;
  bool closing_ = false;
};

}  // namespace tric
