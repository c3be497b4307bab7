#pragma once

#include "tool/features/debugging/audit_shelf.hpp"
#include "tool/features/debugging/audit_tour.hpp"
#include "tool/features/debugging/breakpoints.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// The dialog of the kept audits, and the strip that walks a group.
class AuditView {
 public:
  AuditView(ReadOnly<Session> session, ReadOnly<AuditShelf> shelf, ReadOnly<AuditTour> tour,
            ReadOnly<Breakpoints> breakpoints)
      : session_(session), shelf_(shelf), tour_(tour), breakpoints_(breakpoints) {}

  void open();
  // The tour must be under way. With `brief`, it leaves out what was found.
  void draw_strip(ui::Row& row, bool brief);
  void draw_dialog();

 private:
  void draw_choice(ui::Flow& flow) const;
  void draw_groups(ui::Flow& flow);
  void draw_actions(ui::Row& row) const;
  const AuditGroup* chosen() const;

  ReadOnly<Session> session_;
  ReadOnly<AuditShelf> shelf_;
  ReadOnly<AuditTour> tour_;
  ReadOnly<Breakpoints> breakpoints_;
  Text chosen_;  // a group's name
};

}  // namespace tric
