#pragma once

#include "tool/features/hosting/classroom.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// Where to listen, while nothing is hosted.
class OpeningForm {
 public:
  void draw(ui::Flow& flow, ReadOnly<Workspace> workspace, ReadOnly<Classroom> classroom);

 private:
  std::string port_ = std::to_string(default_port);
  int last_port_ = 0;  // of the stored room, once the field has been given it
  bool afresh_ = false;
};

// The QR code and the short address. `large` is for a projector.
void draw_invitation(ui::Flow& flow, const Classroom& classroom, bool large);

}  // namespace tric
