#pragma once

#include "tool/features/hosting/classroom.hpp"
#include "tool/panels/player_picker.hpp"

// Each draw() is true once the dialog is to close.
namespace tric {

// The rules, the length and the computers of the matches to come.
class TermsDialog {
 public:
  explicit TermsDialog(const RoomOptions& options)
      : setup_(options.setup), bot_(options.bot), humans_(options.humans) {}
  bool draw(ReadOnly<Classroom> classroom);

 private:
  Setup setup_;
  PlayerPicker bot_;
  int humans_;
};

// One guest's seat and coach, and their removal.
class PupilDialog {
 public:
  explicit PupilDialog(const GuestInfo& guest)
      : guest_(guest.id), table_(guest.chair ? guest.chair->table : 1) {}
  bool draw(ReadOnly<Classroom> classroom);

 private:
  bool draw_seats(ui::Flow& flow, ReadOnly<Classroom> classroom, const GuestInfo& guest);

  GuestId guest_;
  int table_;  // whose seats are on offer
};

// Before the room is closed for good.
bool draw_closing_dialog(ReadOnly<Classroom> classroom);

}  // namespace tric
